import type { Element, ElementContent } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { targetOf } from './anchors.ts';
import { eachElement } from '../../src/model/walk.ts';

/** In characters. A longer note would crowd its page, so it stays at the chapter's end. */
const LONGEST = 700;

/** Turns a chapter's list of notes into `.footnote` blocks that wait for their calls' pages. */
export function holdFootnotes(chapter: Element): void {
  const section = chapter.children.findLast(
    (node) => node.type === 'element' && 'dataFootnotes' in node.properties,
  );
  if (section?.type !== 'element') return;
  chapter.children = chapter.children.filter((node) => node !== section);
  eachElement(section, (node) => {
    node.children = node.children.filter(
      (child) => child.type !== 'element' || !('dataFootnoteBackref' in child.properties),
    );
  });

  separateCalls(chapter);
  const calls = Map.groupBy(selectAll('[data-footnote-ref]', chapter), targetOf);
  const nested = new Set(selectAll('[data-footnote-ref]', section).map(targetOf));
  const endnotes: Element[] = [];
  const notes = select('ol', section)?.children.filter((node) => node.type === 'element') ?? [];
  notes.forEach((note, index) => {
    const id = String(note.properties.id);
    const [call] = calls.get(id) ?? [];
    const number = h('span.note-number', String(index + 1));
    const block = h('div', { ...note.properties, id, role: 'note' }, number, note.children);
    if (call && toString(note).length <= LONGEST && !select('table, img, pre, li li', note)) {
      call.properties.dataNote = id;
      block.properties.className = ['note', 'footnote'];
      chapter.children.push(block);
    } else if (call || nested.has(id)) {
      block.properties.className = ['note'];
      endnotes.push(block);
    }
  });
  if (endnotes.length > 0) chapter.children.push(h('div.endnotes', endnotes));
}

const isCall = (node: ElementContent | undefined) =>
  node?.type === 'element' && node.tagName === 'sup' && select('[data-footnote-ref]', node);

/** Notes 1 and 2, called side by side, would read as note 12. */
function separateCalls(chapter: Element): void {
  eachElement(chapter, (node, index, { children }) => {
    if (isCall(node) && isCall(children[index + 1] as ElementContent)) {
      node.children.push(h('span', { dataAdded: '' }, ','));
    }
  });
}
