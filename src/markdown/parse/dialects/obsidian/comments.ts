import type { Root } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import { type BlockSyntax, runOf, type SpanSyntax } from '../reader/dialect.ts';
import { shownAsTyped } from '../reader/not-carried.ts';

export const commentSpans: SpanSyntax[] = [
  // After a number or `d`, the signs are percentages.
  { starts: '%', pattern: /(?<![\dd])%%(?:.|\n(?![ \t]*\n))*?%%/y, read: () => [] },
  shownAsTyped(
    '%',
    /(?<=^|\s)%%(?!%)/y,
    'This `%%` has no partner in its paragraph, so the comment is shown. Close it, or begin a line with it to hide several paragraphs.',
  ),
];

/** A comment that starts a line may run on to a later one. */
export const commentBlock: BlockSyntax = {
  interrupts: 'html',
  measure(line) {
    const first = line(0)?.trimStart() ?? '';
    if (!first.startsWith('%%')) return 0;
    if (first.includes('%%', 2)) return 1;
    const last = runOf(line, 1, (each) => !each.includes('%%'));
    return line(last) === undefined ? 0 : last + 1;
  },
  read(lines, reader) {
    const after = lines.join('\n').replace(/^\s*(%%[^]*?%%\s*)+/, '');
    return after ? reader.blocks(after, lines.length - 1) : [];
  },
};

export function remarkCommentsInHtml() {
  return (tree: Root) => {
    walk(tree, (node) => {
      if (node.type === 'html') node.value = node.value.replace(/(?<![\dd])%%[^]*?%%/g, '');
    });
  };
}
