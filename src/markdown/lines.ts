import type { Root } from 'hast';
import { isWordBlock } from '../blocks/index.ts';
import { eachElement } from '../model/walk.ts';

const block = /^(p|h[1-6]|ul|ol|li|dl|table|tr|blockquote|pre|figure|details|[A-Z]\w*)$/;

/** Records each block's source line, so that a fault found on the printed page can cite it. */
export function markLines(tree: Root): void {
  eachElement(tree, ({ tagName, position, properties }) => {
    if (position && block.test(tagName) && !isWordBlock(tagName))
      properties.dataLine = position.start.line;
  });
}
