import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import { blockNode } from '../../blocks/block.ts';
import { findAll, isWords, wordsIn } from '../../blocks/parts/elements.ts';
import { isNamed } from '../../model/elements.ts';
import { eachElement, isSpace } from '../../model/walk.ts';

const firstIn = ({ children }: Element, from = 0) =>
  children.slice(from).find((node) => !isSpace(node));

/** A plain list in a `Pick` can only be meant for ticking. */
function addBoxes({ children }: Element): void {
  if (findAll(children, /^(input|Boxes)$/).length > 0) return;
  const items = children.flatMap((list) => (isNamed(list, /^[ou]l$/) ? list.children : []));
  for (const item of items) {
    if (!isNamed(item, /^li$/)) continue;
    const first = firstIn(item);
    const { children: line } = isNamed(first, /^p$/) ? first : item;
    line.unshift(h('input', { type: 'checkbox' }), { type: 'text', value: ' ' });
  }
}

/** Makes the box of each `- [ ]` item one that a reader can tick. Its label is its bold words, or else all of them. */
export function setTaskItems(tree: Root): void {
  eachElement(tree, (item) => {
    if (item.tagName === 'Pick') addBoxes(item);
    if (item.tagName !== 'li') return;
    const first = firstIn(item);
    const line = isNamed(first, /^p$/) ? first : item;
    const box = firstIn(line);
    if (!isNamed(box, /^input$/) || box.properties.type !== 'checkbox') return;
    const at = line.children.indexOf(box);
    const lead = firstIn(line, at + 1);
    const words = wordsIn(isNamed(lead, /^(b|strong)$/) ? [lead] : line.children.filter(isWords));
    const tick = blockNode('Boxes', {
      item: words.replace(/[.:]$/, ''),
      ...(box.properties.checked && { filled: 1 }),
    });
    line.children[at] = { ...tick, position: item.position };
    item.properties.className = [
      ...new Set([item.properties.className ?? [], 'task-list-item'].flat().map(String)),
    ];
  });
}
