import { type BreakToken, Handler, type Layout, type Page } from 'pagedjs';
import { closeUp, leftAfter } from './endings.ts';
import { Floats } from './floats.ts';
import { refoldTable } from './fold-table.ts';
import { Notes } from './notes.ts';
import { inSource, originOf, recordOrigin } from './origins.ts';
import {
  before,
  edgeOf,
  elementAt,
  findOverflow,
  outermost,
  type Point,
  rangeFrom,
  spills,
} from './overflow.ts';
import { mendOversize, reduce } from './oversize.ts';
import { replaceBreakSearch } from './pagedjs.ts';
import { consume } from './remainder.ts';
import { divideRow } from './rows.ts';

/** The share of a page that may stay empty so that a table or a box is kept whole. */
const WORST_GAP = 0.25;
/** In characters: roughly a page, to copy before the first look for overflow. */
const FIRST_LOOK = 2200;

/**
 * Decides where each page ends. It replaces Paged.js's own search for a break token, which loses
 * and repeats text, with one rule: the page ends where the browser's own fragmentation ends it.
 */
export class Breaks extends Handler {
  readonly #floats = new Floats();
  #notes?: Notes;
  /** The source of the last node put on the page. */
  #latest?: Node;

  afterParsed(source: DocumentFragment): void {
    this.#notes = new Notes(source);
  }

  onPageLayout(wrapper: HTMLElement, _start: BreakToken, layout: Layout): void {
    layout.maxChars = FIRST_LOOK;
    replaceBreakSearch(layout, () => {
      if (wrapper.closest('.pagedjs_full_page')) return undefined;
      const left = this.#latest && leftAfter(this.#latest);
      if (left === 'little') return undefined;
      if (left === 'nothing') closeUp(wrapper, layout.element);
      const rest = this.#fit(wrapper, layout);
      if (rest) return layout.breakAt(rest.node, rest.offset);
      layout.maxChars += FIRST_LOOK / 3;
      return undefined;
    });
  }

  renderNode(copy: Node, source: Node): void {
    recordOrigin(copy, source);
    this.#latest = copy.hasChildNodes() ? lastWithin(source) : source;
    if (copy instanceof HTMLElement && copy.matches('[data-full][data-float]')) {
      this.#floats.hold(copy);
    }
  }

  onBreakToken(token: BreakToken): void {
    const { source, pages } = this.chunker;
    token.node = this.#floats.release(consume(source, token), source);
    // Paged.js takes two equal tokens for a loop, and one section can open many pages.
    token.offset = pages.length;
  }

  afterPageLayout(_element: HTMLElement, page: Page): void {
    this.#notes?.settle(page.area);
    // They would start Paged.js's own search if the page's size changed.
    page.removeListeners();
  }

  /** Cuts the page back until it fits. Returns where in the source the next page starts. */
  #fit(wrapper: HTMLElement, { element: area }: Layout): Point | undefined {
    const edge = edgeOf(area);
    let rest: Point | undefined;
    // A cut can change the layout of what is left, so the page is measured again after each.
    for (;;) {
      const call = this.#notes?.place(area, edge);
      const overflow = call ? before(call) : spills(area) && findOverflow(wrapper, edge);
      if (!overflow && mendOversize(wrapper, area)) continue;
      if (!overflow) return rest;
      let point = outermost(overflow, wrapper);

      if (point.node !== wrapper) {
        if (this.#floats.lift(point) || keepWidow(point)) continue;
        if (!rest && gapBelow(point, wrapper, area) > WORST_GAP && allow(wrapper, 'split'))
          continue;
        point = outermost(divideAbreast(point, area), wrapper);
      }
      if (point.node === wrapper) {
        if (allow(wrapper, 'split') || allow(wrapper, 'anything')) continue;
        const block = elementAt(overflow)?.closest<HTMLElement>('.chapter > *');
        if (block && reduce(block, 0.9)) continue;
        // Nothing fits. What is in the way stays, for the clipping check to name.
        return skip(overflow, wrapper) ?? rest;
      }
      rest = inSource(point);
      cut(point, wrapper);
    }
  }
}

/** Relaxes the page's rules about keeping things together. False if that was done before. */
function allow(wrapper: HTMLElement, what: 'split' | 'anything'): boolean {
  const name = `allow-${what}`;
  return !wrapper.classList.contains(name) && wrapper.classList.toggle(name);
}

/** Chromium cuts three lines into two and a widow. True if it has just been told not to. */
function keepWidow(point: Point): boolean {
  const block = elementAt(point)?.closest<HTMLElement>('p, li');
  if (!block || block.style.breakInside) return false;
  const [kept, over] = block.getClientRects();
  const line = parseFloat(getComputedStyle(block).lineHeight);
  if (!kept || !over || over.height > line * 1.5 || kept.height >= line * 3) return false;
  block.style.breakInside = 'avoid';
  return true;
}

/** The share of the text area that would be left empty. */
function gapBelow(point: Point, wrapper: HTMLElement, area: HTMLElement): number {
  const kept = rangeFrom(point, wrapper);
  kept.collapse(true);
  kept.setStart(wrapper, 0);
  const { bottom, height } = area.getBoundingClientRect();
  return (bottom - kept.getBoundingClientRect().bottom) / height;
}

/** Things that stand side by side each overflow at a place of their own. */
function divideAbreast(point: Point, area: HTMLElement): Point {
  const element = elementAt(point);
  const folded = element?.closest<HTMLElement>('.folded');
  if (element && folded && folded !== point.node) {
    return before(refoldTable(folded, element.closest('tr')));
  }
  const row = element?.closest<HTMLTableRowElement>('tr:not(tr *)');
  return row && row !== point.node ? before(divideRow(row, area)) : point;
}

function cut(point: Point, wrapper: HTMLElement): void {
  const ancestors = [];
  for (let { parentElement: up } = point.node; up && up !== wrapper; up = up.parentElement) {
    ancestors.push(up);
  }
  const midText = point.node instanceof Text || !elementAt(point)?.matches('[data-block], :has(*)');
  rangeFrom(point, wrapper).deleteContents();
  for (const ancestor of ancestors) ancestor.dataset.cut = '';
  const paragraph = midText ? ancestors.find((one) => one.matches('[data-block]')) : undefined;
  if (paragraph && getComputedStyle(paragraph).textAlign === 'justify') {
    paragraph.dataset.cut = 'justified';
  }
}

/** Ends the page after the node at `point` instead. */
function skip(point: Point, wrapper: HTMLElement): Point | undefined {
  let last: Node | null = point.node;
  while (last && last !== wrapper && !last.nextSibling) last = last.parentNode;
  if (!last?.nextSibling || last === wrapper) return undefined;
  const rest = before(originOf(last.nextSibling));
  cut(before(last.nextSibling), wrapper);
  return rest;
}

const lastWithin = (node: Node): Node => (node.lastChild ? lastWithin(node.lastChild) : node);
