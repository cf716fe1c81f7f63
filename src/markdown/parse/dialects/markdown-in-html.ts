import type { Root } from 'mdast';
import { micromark } from 'micromark';
import { walk } from '../../../model/walk.ts';
import { type Dialect, type DialectIf, oneLine, runOf, withoutCode } from './reader/dialect.ts';

const verbatim = /<(code|math|pre|script|style|svg|textarea)\b|<!--/i;
const marked = /\*\S[^]*\*|\b_\S[^]*_\b|\]\(/;
const headed = /^[ \t]*#{1,6} +\S/m;

/** `<div markdown>` and `<div markdown="1">` say that whole blocks of Markdown follow at once. */
const markedTag = oneLine(
  /^<(?:div|section|aside|figure|details)\b[^<>]* markdown(?:=["']?(?:1|block)["']?)?(?: [^<>]*)?>$/,
  ([value]) => [{ type: 'html', value }],
);

/**
 * Reads headings, emphasis and links between the tags of an HTML block, as Pandoc does. CommonMark would
 * print the asterisks of `<td>**Fire**</td>`, which no author means.
 */
export const markdownInHtml: Dialect = { blocks: [markedTag], remark: [remarkMarkdownInHtml] };

function remarkMarkdownInHtml() {
  return (tree: Root) => {
    walk(tree, (node) => {
      if (node.type !== 'html' || verbatim.test(node.value)) return;
      node.value = node.value
        .split(/(<\/?[a-z][^<>]*>)/i)
        .map((part, index, parts) => {
          if (index % 2 === 1) return part;
          // In a cell, `# Appearing` is a number.
          const isBoxed = /^<(div|center|section|aside)\b/i.test(parts[index - 1] ?? '');
          if (isBoxed && headed.test(part)) return blocks(part);
          return marked.test(part) ? inline(part) : part;
        })
        .join('');
    });
  };
}

const blocks = (run: string) => micromark(run.replace(/^[ \t]+/gm, ''));

function inline(run: string): string {
  const words = run.trim();
  const [, html] = /^<p>((?:(?!<p>)[^])*)<\/p>$/.exec(micromark(words)) ?? [];
  return html ? run.replace(words, () => html) : run;
}

const indentedTags: Dialect = {
  blocks: [
    {
      indented: true,
      measure: (line) =>
        /^( {4}|\t)\s*<\/?[a-z][^<>]*>/i.test(line(0) ?? '')
          ? runOf(line, 0, (text) => text.trim() !== '')
          : 0,
      read: (lines) => [{ type: 'html', value: lines.map((each) => each.trim()).join('\n') }],
    },
  ],
};

/** Within a box, CommonMark takes tags that are indented after a blank line for code. MkDocs doesn't. */
export const indentedHtml: DialectIf = (source, format) =>
  format === 'md' && /^<(div|section|table|details|form)\b/im.test(withoutCode(source))
    ? indentedTags
    : undefined;
