import { OPAQUE } from '../measure/blocks.ts';
import { isCovered, mayCover } from './covered.ts';
import { isMarginless, type PageBox, PARTS } from '../pagedjs.ts';
import type { TextBlock, Piece, Proof } from '../report.ts';

type Bounds = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** In pixels: rounding, and a space that hangs at the end of a line. */
const SLACK = 2;

const probe = new Range();

/** What is gathered from one page. */
interface Reading {
  /** Each block's place in the proof, by its name. */
  indexes: Map<string, number>;
  pieces: Piece[];
  texts: [Text, Piece][];
  covers: Map<Element, DOMRect>;
  /** Some text is stroked or shadowed, and so drawn more than once. */
  overdrawn: boolean;
}

/** Where an element stands. */
interface Within {
  piece: Piece;
  bounds: Bounds;
  added: boolean;
  pictured: boolean;
}

/** Reads the finished pages: which text is on each, and whether any of it can't be seen. */
export function readProof(pages: PageBox[], blocks: Map<string, TextBlock>): Proof {
  const indexes = new Map([...blocks.keys()].map((name, index) => [name, index]));
  return {
    blocks: [...blocks.values()],
    pages: pages.map(({ element }) => {
      const reading: Reading = {
        indexes,
        pieces: [],
        texts: [],
        covers: new Map(),
        overdrawn: false,
      };
      const bounds = element.querySelector(PARTS.trim)?.getBoundingClientRect();
      const area = element.querySelector(PARTS.textAndNotes);
      const loose = { text: '' };
      if (bounds && area)
        read(area, { piece: loose, bounds, added: false, pictured: false }, reading);
      for (const [text, piece] of reading.covers.size > 0 ? reading.texts : []) {
        if (isCovered(text, reading.covers)) piece.covered ??= text.data;
      }
      return {
        pieces: [...reading.pieces, loose],
        full: isMarginless(element),
        drawn:
          reading.overdrawn || element.querySelector(`${OPAQUE}, input, img[src*='svg']`) !== null,
      };
    }),
  };
}

function read(parent: Element, within: Within, reading: Reading): void {
  const { piece, bounds } = within;
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      piece.text += node.data;
      if (!node.data.trim()) continue;
      reading.texts.push([node, piece]);
      if (within.pictured) piece.pictured = true;
      if (isClipped(node, bounds)) piece.clipped ??= clippedPart(node, bounds);
    } else if (node instanceof Element) {
      const style = getComputedStyle(node);
      if (mayCover(node, style)) reading.covers.set(node, node.getBoundingClientRect());
      if (node.matches(OPAQUE)) continue;
      reading.overdrawn ||= style.textShadow !== 'none' || style.webkitTextStrokeWidth !== '0px';
      const added = within.added || node.hasAttribute('data-added');
      const block = node.getAttribute('data-block');
      let own = piece;
      if (block !== null || added !== within.added) {
        own = added ? { text: '' } : { text: '', block: reading.indexes.get(block ?? '') };
        reading.pieces.push(own);
      }
      const pictured =
        within.pictured || style.filter !== 'none' || style.backgroundClip === 'text';
      read(node, { piece: own, bounds: clipOf(node, style, bounds), added, pictured }, reading);
    }
  }
}

function clipOf(element: Element, { overflow }: CSSStyleDeclaration, bounds: Bounds): Bounds {
  if (overflow === 'visible') return bounds;
  const box = element.getBoundingClientRect();
  return {
    left: Math.max(bounds.left, box.left),
    right: Math.min(bounds.right, box.right),
    top: Math.max(bounds.top, box.top),
    bottom: Math.min(bounds.bottom, box.bottom),
  };
}

function isClipped(text: Text, bounds: Bounds, start = 0, end = text.length): boolean {
  probe.setStart(text, start);
  probe.setEnd(text, end);
  return [...probe.getClientRects()].some(({ left, right, top, bottom, width, height }) => {
    // A font's box is taller than its letters.
    const air = height * 0.3;
    return (
      width > 0 &&
      (left < bounds.left - SLACK ||
        right > bounds.right + SLACK ||
        top + air < bounds.top ||
        bottom - air > bounds.bottom)
    );
  });
}

function clippedPart(text: Text, bounds: Bounds): string | undefined {
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    if (isClipped(text, bounds, index, index + word.length)) return text.data.slice(index);
  }
  return undefined;
}
