import { NEVER_LAST } from '../flow.ts';
import { marksOf } from '../marks.ts';
import { refoldTable } from '../measure/fold-table.ts';
import type { Notes } from './notes.ts';
import { blockAround, inSource, sourceOf } from '../origins.ts';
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
import type { PageBox } from '../pagedjs.ts';
import { divideRow } from './rows.ts';

/** Far more than any page has needed. Whatever is then still in the way, the loss check names. */
const MOST_CUTS = 200;

export interface PageEnd {
  /** The block on the page before or in which the page ends. It may have been cut away. */
  block: HTMLElement;
  /** Where it is divided, in the page's own copy of the whole block. */
  within: Point | undefined;
}

/**
 * Cuts a page back until it fits, by one rule: it ends where the browser's own fragmentation ends
 * it, or at `forced`. Returns nothing if all of it fits.
 */
export function endPage(page: PageBox, notes: Notes, forced?: Node): PageEnd | undefined {
  const { wrapper, area } = page;
  const edge = edgeOf(area);
  let end = forced && cut(before(forced), wrapper);
  // A cut can change the layout of what is left, so the page is measured again after each.
  for (let cuts = 0; cuts < MOST_CUTS; cuts++) {
    const call = notes.place(page, edge);
    const overflow = call
      ? before(call.closest('.folded, tr:not(.folded *, tr *)') ?? call)
      : spills(area) && findOverflow(wrapper, edge);
    if (!overflow && (mendOversize(wrapper, area) || keepColumnWidow(wrapper))) continue;
    if (!overflow) break;
    let point = outermost(overflow, wrapper);

    if (point.node !== wrapper) {
      if (keepWidow(elementAt(point)?.closest('p, li'))) continue;
      point = withHeadings(outermost(divideAbreast(point, area), wrapper), wrapper);
    }
    if (point.node === wrapper) {
      // The notes are what leaves no room, and are better set among the text.
      if (call || page.foot.hasChildNodes()) {
        notes.crowd(page);
        continue;
      }
      if (['boxes', 'tables', 'anything'].some((what) => allow(wrapper, what))) continue;
      const block = elementAt(overflow)?.closest<HTMLElement>('.chapter > *');
      if (block && reduce(block, 0.9)) continue;
      // Nothing fits. What is in the way stays, for the clipping check to name.
      const next = nodeAfter(overflow.node, wrapper);
      return next ? cut(before(next), wrapper) : end;
    }
    end = cut(point, wrapper);
  }
  return end;
}

/** Relaxes the page's rules about keeping things together. False if that was done before. */
export function allow(wrapper: HTMLElement, what: string): boolean {
  const name = `divide-${what}`;
  return !wrapper.classList.contains(name) && wrapper.classList.toggle(name);
}

/** Chromium cuts three lines into two and a widow. True if it has just been told not to. */
function keepWidow(block: HTMLElement | null | undefined): boolean {
  if (!block || block.style.breakInside) return false;
  const [kept, over] = block.getClientRects();
  if (!kept || !over) return false;
  const line = parseFloat(getComputedStyle(block).lineHeight);
  if (over.height > line * 1.5 || kept.height >= line * 3) return false;
  block.style.breakInside = 'avoid';
  return true;
}

const keepColumnWidow = (wrapper: HTMLElement) =>
  [...wrapper.querySelectorAll<HTMLElement>('.columns :is(p, li)')].some(keepWidow);

/** In columns, and before a block that spans them, Chromium leaves headings at the foot of a page. */
function withHeadings(point: Point, wrapper: HTMLElement): Point {
  if (!(point.node instanceof Element) || !sourceOf(point.node)) return point;
  let first = point.node;
  while (first.previousElementSibling?.matches(NEVER_LAST)) {
    first = first.previousElementSibling;
  }
  const earlier = outermost(before(first), wrapper);
  return earlier.node === wrapper ? point : earlier;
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

function cut(point: Point, wrapper: HTMLElement): PageEnd {
  const first = point.node.parentNode === wrapper ? point.node.firstChild : point.node;
  const block = blockAround(first ?? point.node);
  const end = { block, within: first === block ? undefined : inSource(point) };

  const ancestors = [];
  for (let { parentElement: up } = point.node; up && up !== wrapper; up = up.parentElement) {
    ancestors.push(up);
  }
  const midText = point.node instanceof Text || !elementAt(point)?.matches('[data-block], :has(*)');
  rangeFrom(point, wrapper).deleteContents();
  for (const ancestor of ancestors) marksOf(ancestor).cut = '';
  const paragraph = midText ? ancestors.find((one) => one.matches('[data-block]')) : undefined;
  if (paragraph && getComputedStyle(paragraph).textAlign === 'justify') {
    marksOf(paragraph).cut = 'justified';
  }
  return end;
}

function nodeAfter(node: Node, wrapper: HTMLElement): Node | undefined {
  if (node === wrapper || !node.parentNode) return undefined;
  return node.nextSibling ?? nodeAfter(node.parentNode, wrapper);
}
