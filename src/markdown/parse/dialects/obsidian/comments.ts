import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { walk } from '../../../../model/walk.ts';
import { lineOf, warn } from '../../../report.ts';
import { commentBlock, commentSpan, WITHIN_PARAGRAPH } from '../comments.ts';
import type { SpanSyntax } from '../reader/dialect.ts';
import { text } from '../reader/nodes.ts';

/** In `d%%` and `50%%` the signs are percentages, unless a word follows hard on them. */
const OPENER = /(?<!\d|(?<![\p{L}\d])\d*[dD])%%|%%(?=[\p{L}\p{N}])/u;

const unpaired = (file: VFile, line: number) =>
  warn(
    file,
    'comment-unclosed',
    line,
    'This `%%` has no clear partner in its paragraph, so the comment is shown. Close it, and put a space between a number and the `%%` that opens it. To hide several paragraphs, begin a line with it. For plain signs, write `\\%\\%`.',
    { subject: '%%' },
  );

const inDoubt = (pattern: RegExp): SpanSyntax => ({
  starts: '%',
  pattern,
  read([written], { file, line }) {
    unpaired(file, line);
    return [text(written)];
  },
});

export const percentSpans: SpanSyntax[] = [
  commentSpan('%', OPENER, /%%/),
  inDoubt(new RegExp(`(?:${OPENER.source})(?!%)`, 'uy')),
  // Two percentages, or a comment between two numbers.
  inDoubt(new RegExp(String.raw`(?<=\d)%%(?=${WITHIN_PARAGRAPH}\d%%)`, 'y')),
];

export const percentBlock = commentBlock(/%%/, /%%/);

export function remarkCommentsInHtml() {
  const whole = new RegExp(`(?:${OPENER.source})[^]*?%%`, 'gu');
  return (tree: Root, file: VFile) => {
    walk(tree, (node) => {
      if (node.type !== 'html') return;
      node.value = node.value.replace(whole, '');
      if (OPENER.test(node.value.replace(/<!--[^]*?-->/g, ''))) unpaired(file, lineOf(node));
    });
  };
}
