import type { ListItem } from 'mdast';
import { type BlockSyntax, isBlank, runOf } from '../reader/dialect.ts';
import { paragraph, stacked } from '../reader/nodes.ts';

const counted = /^(#\.|\(@\)) +/;
const lettered = /^\(?([a-zA-Z]|[ivx]+|(?<=\()\d+)[.)] +/;

/** Each item's text, with the indented lines that continue it, and how far down it starts. */
function itemsOf(lines: string[]) {
  const items: { words: string; below: number }[] = [];
  for (const [below, line] of lines.entries()) {
    const last = items.at(-1);
    if (last && /^\s/.test(line)) last.words += `\n${line}`;
    else items.push({ words: line, below });
  }
  return items;
}

/** Indented prose continues an item. An indented list is Markdown's own. */
const continues = (line: string) => !isBlank(line) && /^ +(?![ >|]|[-*+] |\d+[.)] |```)/.test(line);

/** `#.` and `(@)`, which Pandoc numbers. */
export const countedList: BlockSyntax = {
  measure: (line) =>
    counted.test(line(0) ?? '')
      ? runOf(
          line,
          1,
          (each, at) =>
            counted.test(each) ||
            continues(each) ||
            (isBlank(each) && counted.test(line(at + 1) ?? '')),
        )
      : 0,
  read(lines, reader) {
    const children = itemsOf(lines)
      .filter(({ words }) => !isBlank(words))
      .map(({ words, below }): ListItem => {
        const content = reader.inline(words.replace(counted, ''), below);
        return { type: 'listItem', children: [paragraph(...content)] };
      });
    return [{ type: 'list', ordered: true, children }];
  },
};

/** `a.` then `b.`, `i.` then `ii.`, or `(1)` then `(2)`. Each keeps its mark and its own line. */
export const letteredList: BlockSyntax = {
  measure(line) {
    if (!lettered.test(line(0) ?? '')) return 0;
    const [first, second] = [0, runOf(line, 1, (each, at) => at < 9 && continues(each))].map(
      (at) => lettered.exec(line(at) ?? '')?.[1],
    );
    if (!/^(a b|A B|i ii|1 2)$/.test(`${first} ${second}`)) return 0;
    return runOf(line, 1, (each) => lettered.test(each) || continues(each));
  },
  read: (lines, reader) => [
    stacked(
      itemsOf(lines).map(({ words, below }) => reader.inline(words.replace(/\\$/, ''), below)),
    ),
  ],
};
