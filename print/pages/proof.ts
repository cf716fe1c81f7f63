import { OPAQUE } from './blocks.ts';
import type { Page } from './pagedjs.ts';
import type { Block, Piece, Proof } from './report.ts';

type Bounds = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** In pixels: rounding, and a space that hangs at the end of a line. */
const SLACK = 2;

const probe = new Range();

/** Reads the finished pages: which text is on each, and whether any of it can't be seen. */
export function readProof(pages: Page[], blocks: Block[]): Proof {
  return {
    blocks,
    pages: pages.map(({ element }) => {
      const pieces: Piece[] = [];
      const trim = element.querySelector('.pagedjs_pagebox');
      const area = element.querySelector('.pagedjs_area');
      const loose = { text: '' };
      if (trim && area) read(area, loose, trim.getBoundingClientRect(), pieces, false);
      return {
        pieces: [...pieces, loose],
        full: element.matches('.pagedjs_full_page'),
        drawn: element.querySelector(`${OPAQUE}, input, img[src*='svg']`) !== null,
      };
    }),
  };
}

function read(parent: Element, piece: Piece, bounds: Bounds, pieces: Piece[], added: boolean) {
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      piece.text += node.data;
      if (node.data.trim() && isClipped(node, bounds)) piece.clipped ??= clippedPart(node, bounds);
    } else if (node instanceof Element && !node.matches(OPAQUE)) {
      const extra = added || node.hasAttribute('data-added');
      const block = node.getAttribute('data-block');
      let own = piece;
      if (block !== null || extra !== added) {
        own = extra ? { text: '' } : { text: '', block: Number(block) };
        pieces.push(own);
      }
      read(node, own, within(node, bounds), pieces, extra);
    }
  }
}

function within(element: Element, bounds: Bounds): Bounds {
  const { overflowX, overflowY } = getComputedStyle(element);
  if (overflowX === 'visible' && overflowY === 'visible') return bounds;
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
