import { slug } from 'github-slugger';
import type { Root } from 'mdast';
import { findAndReplace, type RegExpMatchObject } from 'mdast-util-find-and-replace';
import { toString } from 'mdast-util-to-string';
import type { VFile } from 'vfile';
import { walk } from '../../../../model/walk.ts';
import { text } from '../reader/nodes.ts';
import { notCarried, shownAsTyped } from '../reader/not-carried.ts';
import { isForPandoc } from './signs.ts';

export const referenceSpans = [
  shownAsTyped(
    '(',
    /^\(@[\w-]+\)(?= )/my,
    "An example's label is shown as typed. Number it yourself, and write that number where it is cited.",
  ),
  shownAsTyped(
    '@',
    /(?<![\w.])@(?:tbl|fig|sec|eq|lst)[:-][\w-]+/iy,
    'A numbered cross-reference is shown as typed. Write a link, such as `[the loot](#loot)`.',
  ),
  shownAsTyped(
    '[',
    /(?<![[\]])\[-?@[a-z][\w:-]*\d[^[\]\n]{0,80}\](?![([:])/iy,
    'A citation is shown as typed. Name the source in words, or in a footnote.',
  ),
];

/** Before braces, the brackets are a span's. */
const reference = /\[([^[\]\n]+)\](?:\[([^[\]\n]*)\]|(?!\{))/g;

const noHeading =
  "This chapter has no heading of this name, so the brackets are shown. Link to another chapter's with `[[Chapter#Heading]]`; to keep the brackets, write `\\[`.";

/**
 * `[the rules][Combat]` and `[Combat][]` lead to that heading. `[Combat]` alone may be just a tag,
 * so it does only after “see”, or in a file that shows itself to be Pandoc's.
 */
export function remarkHeadingReferences() {
  return (tree: Root, file: VFile) => {
    const source = String(file);
    const isPandoc = isForPandoc(source);
    if (!(isPandoc ? /\](?!\()/ : /\]\[|\bsee\s+\[/i).test(source)) return;
    const escaped = new Set(source.match(/(?<=\\\[)[^[\]\\\n]+/g));
    const ids = new Map<string, string>();
    walk(tree, (node) => {
      if (node.type !== 'heading') return;
      const [, words = '', id] = /^([^{]*)(?:\{[^#]*#([^\s}]+))?/.exec(toString(node)) ?? [];
      ids.set(slug(words.trim()), id ?? slug(words.trim()));
    });

    const link = (_: string, words: string, heading: string | undefined, at: RegExpMatchObject) => {
      const id = ids.get(slug(heading || words));
      if (heading === undefined) {
        const { input, index, stack } = at;
        const isSent = /\bsee\s$/i.test(input.slice(Math.max(0, index - 5), index));
        const inHeading = stack.some(({ type }) => type === 'heading');
        if (!(isSent || isPandoc) || inHeading || escaped.has(words)) return false;
        if (isSent && !id && /^\p{Lu}/u.test(words))
          notCarried(file, stack.findLast(({ position }) => position) ?? 1, noHeading);
      }
      return id ? { type: 'link' as const, url: `#${id}`, children: [text(words)] } : false;
    };
    findAndReplace(tree, [reference, link], { ignore: ['link', 'linkReference'] });
  };
}
