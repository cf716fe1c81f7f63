import type { Root, RootContent } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import {
  type BlockSyntax,
  dedent,
  indentedRun,
  isBlank,
  type Lines,
  runOf,
} from '../reader/dialect.ts';
import { tag, tight } from '../reader/nodes.ts';
import { isDashes } from './dashed-tables.ts';
import { isBorder } from './grid-tables.ts';

/** A tilde at the margin with one space after it means "about". */
const marker = /^(?: {0,3}:[ \t]+| {1,3}~[ \t]+|~(?: {2,}|\t))(?=\S)/;
const startsBlock = /^\s*([#|<>{}:\\]|```|~~~|[-*+] |\d+[.)] |!\[|\[.*\]:)/;

/** A term on one line, then each of its definitions after a colon. */
export const definitionList: BlockSyntax = {
  measure(line) {
    let end = definitionAfter(line, 1);
    if (end === 0 || !isTerm(line)) return 0;
    for (let next; (next = definitionAfter(line, end)) > 0;) end = next;
    return end;
  },
  read([term = '', ...lines], reader) {
    const starts = [...lines.keys()].filter((at) => marker.test(lines[at] ?? ''));
    const definitions = starts.map((start, index) => {
      const [first = '', ...rest] = lines.slice(start, starts[index + 1]);
      const markdown = `${first.replace(marker, '')}\n${dedent(rest)}`;
      return tag('dd', tight(reader.blocks(markdown, start + 1)));
    });
    return [tag('dl', [tag('dt', reader.inline(term)), ...definitions])];
  },
};

function isTerm(line: Lines): boolean {
  const term = line(0)?.trim() ?? '';
  if (startsBlock.test(term) || term.includes('|') || !/[\p{L}\p{N}]/u.test(term)) return false;
  // Otherwise it is a sentence, and the colon only happens to start the next line.
  return (
    /^.( {2}|\t)/.test(line(1)?.trim() ?? '') || (term.length <= 60 && !/ .* .*[.!]$/.test(term))
  );
}

/** Where the definition that starts at `index`, or after one blank line, ends; 0 if none does. */
function definitionAfter(line: Lines, index: number): number {
  const start = isBlank(line(index)) ? index + 1 : index;
  if (!marker.test(line(start) ?? '')) return 0;
  const lazy = runOf(
    line,
    start + 1,
    (text, at) =>
      !isBlank(text) &&
      !startsBlock.test(text) &&
      !marker.test(text) &&
      !marker.test(line(at + 1) ?? ''),
  );
  if (start > index && startsTable(line, runOf(line, lazy, isBlank))) return 0;
  return indentedRun(line, lazy, /^( {2,}(?![ :~]|$)| {4}|\t)/);
}

/** A line that starts with a colon above a table is its caption. */
const startsTable = (line: Lines, at: number) =>
  isBorder(line(at)) ||
  (isDashes(line(at)) && !isBlank(line(at + 1))) ||
  /^[\s|:+-]*-[ :]*[ |+][ :]*-[\s|:+-]*$/.test(line(at + 1)?.slice(0, 200) ?? '') ||
  /^\s*\|/.test(line(at) ?? '');

const isList = (node?: RootContent) => node?.data?.hName === 'dl';

/** Makes one list of terms that follow one another. */
export function joinDefinitions(tree: Root): void {
  walk(tree, (node, index, parent) => {
    const before = parent.children[index - 1];
    if (node.type !== 'tag' || before?.type !== 'tag' || !isList(node) || !isList(before)) return;
    before.children.push(...node.children);
    parent.children.splice(index, 1);
    return index;
  });
}
