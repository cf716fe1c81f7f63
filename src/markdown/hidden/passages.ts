import type { Element, ElementContent, Parents, RootContent } from 'hast';
import { blockNode } from '../../blocks/block.ts';
import { findAll } from '../../blocks/parts/elements.ts';
import { isSpace } from '../../model/walk.ts';

export const secretOf = ({ position }: ElementContent, children: ElementContent[]): Element => ({
  ...blockNode('Secret', {}, children),
  // A place of its own, by which later steps know it.
  position: position && { ...position },
});

/** Nothing may stand between a list and its items, or a table and its cells. */
export const isPart = ({ tagName }: Element): boolean =>
  /^(li|t[dhr]|t(head|body|foot))$/.test(tagName);

export function markPartSecret(part: Element): void {
  const holders = /^(li|t[dh])$/.test(part.tagName) ? [part] : findAll(part.children, /^t[dh]$/);
  for (const holder of holders) holder.children = [secretOf(holder, holder.children)];
}

const isNotes = (node: RootContent) => 'properties' in node && 'dataFootnotes' in node.properties;

/** Footnotes and imports go by themselves, with the last words that use them. */
const isContent = (node: RootContent): node is ElementContent =>
  !isNotes(node) && node.type !== 'mdxjsEsm';

/** Makes a secret of all that stands on these lines, which may begin or end within a block. */
export function markLinesSecret(parent: Parents, first: number, last: number): void {
  const children: RootContent[] = [];
  let run: Element | undefined;
  for (const node of parent.children) {
    const { start, end } = node.position ?? {};
    const isWithin = start && end ? first <= start.line && end.line <= last : run !== undefined;
    if (!isWithin || !isContent(node)) {
      run = undefined;
      if ('children' in node && !isNotes(node)) markLinesSecret(node, first, last);
    } else if (node.type === 'element' && isPart(node)) {
      markPartSecret(node);
    } else if (run ?? !isSpace(node)) {
      if (!run) children.push((run = secretOf(node, [])));
      run.children.push(node);
      continue;
    }
    children.push(node);
  }
  parent.children = children;
}
