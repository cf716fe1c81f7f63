import type { Element } from 'hast';
import { toString } from 'hast-util-to-string';
import { eachElement } from '../../src/model/walk.ts';

/** In characters. Longer lines are prose, and may wrap. */
const WIDEST = 100;

/** Notes how wide each block of code is, so that a map drawn in letters is shrunk and not wrapped. */
export function measureListings(chapter: Element): void {
  eachElement(chapter, (node) => {
    if (node.tagName !== 'pre') return;
    const width = toString(node)
      .split('\n')
      .reduce((most, line) => Math.max(most, line.length), 1);
    if (width <= WIDEST)
      node.properties.style = `--letters:${width};${node.properties.style ?? ''}`;
  });
}
