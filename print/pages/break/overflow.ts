import { OPAQUE } from '../measure/blocks.ts';

/** A place in a tree: before a node, or before a character of a text node. */
export interface Point {
  node: Node;
  offset: number;
}

const SHY = '\u00ad';
const LONGEST_WORD = 60;

/** Paged.js leaves 1000 px between a page's text and the column that takes its overflow. */
const HALF_GAP = 500;

/** Whatever lies to the right of this is off the page. */
export const edgeOf = (area: HTMLElement): number => area.getBoundingClientRect().right + HALF_GAP;

export const spills = (area: HTMLElement): boolean =>
  area.scrollWidth > area.clientWidth + HALF_GAP;

export const before = (node: Node): Point => ({ node, offset: 0 });

export const elementAt = ({ node }: Point): Element | null =>
  node instanceof Element ? node : node.parentElement;

/** From a point to the end of an ancestor. */
export function rangeFrom({ node, offset }: Point, ancestor: Node): Range {
  const range = new Range();
  range.selectNodeContents(ancestor);
  if (offset > 0) range.setStart(node, offset);
  else range.setStartBefore(node);
  return range;
}

/**
 * The first thing in `parent` that the browser has moved to the next column, which starts beyond
 * `edge`. The browser has weighed widows, orphans and `break-*: avoid` in choosing it.
 */
export function findOverflow(parent: Node, edge: number): Point | undefined {
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      const offset = overflowInText(node, edge);
      if (offset !== undefined) return { node, offset };
    } else if (node instanceof Element) {
      if ((node.getClientRects()[0]?.left ?? 0) > edge) return before(node);
      const within = node.matches(OPAQUE) ? undefined : findOverflow(node, edge);
      if (within) return within;
    }
  }
  return undefined;
}

const probe = new Range();

function overflowInText(text: Text, edge: number): number | undefined {
  const overflows = (end: number) => {
    probe.setStart(text, 0);
    probe.setEnd(text, end);
    return probe.getBoundingClientRect().right > edge;
  };
  if (!overflows(text.length)) return undefined;
  let [low, high] = [0, text.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (overflows(middle + 1)) high = middle;
    else low = middle + 1;
  }
  // Never between the halves of a surrogate pair.
  if (/[\udc00-\udfff]/.test(text.data.charAt(low))) low -= 1;
  if (text.data[low - 1] !== SHY && text.data[low] !== SHY) return low;
  // A word is not divided over the turn of a page.
  const start = text.data.slice(0, low).search(/[^\s—–]*$/);
  return low - start < LONGEST_WORD ? start : low;
}

/** Climbs out of every element that would be left empty, or a table left with only its head. */
export function outermost(point: Point, root: Node): Point {
  if (point.offset > 0) return point;
  let { node } = point;
  while (node.parentNode && node !== root) {
    let previous = node.previousSibling;
    while (previous instanceof Element && previous.matches('thead, caption, colgroup')) {
      previous = previous.previousSibling;
    }
    if (previous) break;
    node = node.parentNode;
  }
  return before(node);
}
