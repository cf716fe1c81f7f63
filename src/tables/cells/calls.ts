import type { Element, Root } from 'hast';
import type { VFile } from 'vfile';
import { LAST_ARTICLE } from '../../engine/english.ts';
import type { LinkPart, Part, Table } from '../../engine/model.ts';
import { isHeading } from '../../model/elements.ts';
import { eachElement, SKIP } from '../../model/walk.ts';
import { warn } from '../../markdown/report.ts';
import { columnNamed } from './columns.ts';
import type { Reader } from '../found.ts';
import { element, text, wordsOf } from '../text.ts';
import type { Call } from '../../model/call.ts';
import { vocabulary } from '../vocabulary.ts';

export function callParts({ count = '1', ...call }: Call, words: string, linked: Table): Part[] {
  const column = columnNamed(linked, call.column ?? '');
  const link: LinkPart = {
    ...{ type: 'table', text: words, table: linked.id, times: Number(count) || 1, inPlace: true },
    ...(column !== undefined && { column }),
    ...(call.anyColumn && { anyColumn: true }),
  };
  if (Number(count)) return [link];
  return [
    { type: 'dice', text: '', dice: count, rolled: true },
    { ...link, counted: true },
  ];
}

/** A call has no words of its own, so where it isn't rolled it reads as the name of what it asks for. */
export function labelCall(node: Element, linked: Table): void {
  const { count = '1', column } = node.data?.call ?? {};
  const [only = ''] = linked.columns.length === 1 ? linked.columns : [];
  // Every table has a “Result”.
  const name = column ?? (only && !vocabulary.numberLabel.test(only) ? only : linked.title);
  node.children = [text(count === '1' ? name : `${count} × ${name}`)];
}

/** Gives each call in running text the parts that the site rolls in its place. */
export function markCalls(tree: Root, file: VFile, rolling: Set<Element>, reader: Reader): void {
  eachElement(tree, (node, index, parent) => {
    if (rolling.has(node) || isHeading(node)) return SKIP;
    const { call } = node.data ?? {};
    if (!call || node.tagName !== 'a') return;
    const linked = reader.find(String(node.properties.dataTable));
    if (linked) {
      const before = parent.children[index - 1];
      const article = reader.english && before?.type === 'text' && LAST_ARTICLE.test(before.value);
      const parts = callParts(call, wordsOf(node), linked);
      const properties = { table: linked.id, call: JSON.stringify({ parts, article }) };
      parent.children[index] = { ...element('Dice', [node]), properties };
    } else {
      const reason = `This call finds no table or list to roll, so it is only a link. Put its \`^id\` on the line after one.`;
      warn(file, 'dice-call', node, reason);
    }
    return SKIP;
  });
}
