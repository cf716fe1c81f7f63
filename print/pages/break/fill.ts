import { has, marksOf } from '../marks.ts';
import { reachFoot } from './fillers.ts';
import { OPAQUE } from '../measure/blocks.ts';
import { type Flow, sectionOf, selfOrWithin, suitsPage, weightOf } from '../flow.ts';
import { recordSource } from '../origins.ts';
import { spills } from './overflow.ts';
import { type PageBox, setMarginless } from '../pagedjs.ts';
import { spaceBlock, type Spacing } from './spacing.ts';

/** In characters: a block that is longer is copied piece by piece, only as far as the page needs. */
const LONG = 4000;
/** What is side by side or in one paragraph can't be laid out from its beginning alone. */
const COPIED_WHOLE = `p, tr, thead, pre, span, .folded, .abreast, ${OPAQUE}`;

export interface Filling {
  flow: Flow;
  /** Blocks to pass over, which wait for the next page. */
  floated: Flow;
  /** The page ends before this block at the latest. */
  stop?: HTMLElement | undefined;
  spacing: Spacing;
}

export interface Filled {
  /** The index in the flow of the first block that was not reached. */
  next: number;
  /** The blocks that were passed over. */
  passed: HTMLElement[];
  /** What has a forced break before it, within the last block. */
  forced?: Node;
}

/**
 * Copies blocks to a page until it overflows or must end. `pageful` is about how many characters it
 * holds: looking for overflow takes a layout, so that isn't done before there may be some.
 */
export function fillPage(page: PageBox, filling: Filling, pageful: number): Filled {
  const { flow, floated, stop, spacing } = filling;
  const { wrapper, area, element } = page;
  const passed: HTMLElement[] = [];
  let untilLook = pageful;
  const overflows = (length: number, prepare?: () => void) => {
    if ((untilLook -= length) > 0) return false;
    untilLook = pageful / 3;
    prepare?.();
    return spills(area);
  };

  for (const [index, block] of flow.entries()) {
    const begun = wrapper.hasChildNodes();
    if (block === stop || (index > 0 && marksOf(block).breakBefore)) return { next: index, passed };
    if (floated.includes(block) || mustWait(block, page, passed)) {
      passed.push(block);
      continue;
    }

    const section = sectionFor(block, wrapper);
    const whole = isCopiedWhole(block);
    const copy = section.appendChild(block.cloneNode(whole) as HTMLElement);
    recordSource(copy, block);
    const full = has(section, 'full') || selfOrWithin(copy, '[data-full]').length > 0;
    if (full && !begun) setMarginless(element, true);

    const next = index + 1;
    const space = () => spaceBlock(copy, spacing);
    for (const piece of whole ? [] : copyPieces(block, copy)) {
      if (piece instanceof HTMLElement && marksOf(piece).breakBefore) {
        space();
        return { next, passed, forced: piece };
      }
      if (overflows(piece.textContent?.length ?? 0, space)) return { next, passed };
    }
    space();
    selfOrWithin(copy, '[data-place="cutout"][data-fill]').forEach(reachFoot);
    if (has(block, 'full')) return { next, passed };
    if (whole && !full && overflows(weightOf(block))) return { next, passed };
  }
  return { next: flow.length, passed };
}

/** A picture that takes a page waits for one that is empty, and on its side of a spread. */
function mustWait(block: HTMLElement, page: PageBox, passed: Flow): boolean {
  if (!(has(block, 'full') && has(block, 'float'))) return false;
  const queued = passed.some((other) => has(other, 'full'));
  return queued || page.wrapper.hasChildNodes() || !suitsPage(marksOf(block).half, page.position);
}

function sectionFor(block: HTMLElement, wrapper: HTMLElement): HTMLElement {
  const source = sectionOf(block);
  const last = wrapper.lastElementChild;
  if (last instanceof HTMLElement && marksOf(last).section === marksOf(source).section) return last;
  const section = wrapper.appendChild(source.cloneNode(false) as HTMLElement);
  if (!has(block, 'opens')) {
    section.removeAttribute('id');
    marksOf(section).resumed = '';
  }
  return section;
}

const isCopiedWhole = (element: HTMLElement) =>
  !element.querySelector('[data-break-before]') &&
  (element.matches(COPIED_WHOLE) || element.textContent.length < LONG);

function* copyPieces(source: Node, copy: Node): Generator<Node> {
  for (const child of source.childNodes) {
    const whole = !(child instanceof HTMLElement) || isCopiedWhole(child);
    const piece = copy.appendChild(child.cloneNode(whole));
    yield piece;
    if (!whole) yield* copyPieces(child, piece);
  }
}
