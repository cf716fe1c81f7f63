import { slug } from 'github-slugger';
import type { Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { toString } from 'mdast-util-to-string';
import type { VFile } from 'vfile';
import { walk } from '../../../model/walk.ts';
import { text } from '../reader/nodes.ts';
import { shownAsTyped } from '../reader/not-carried.ts';

export const referenceSpans = [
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

const reference = /\[([^[\]\n]+)\]\[([^[\]\n]*)\]/g;

/** `[the rules][Combat]` and `[Combat][]` lead to that heading. `[Combat]` alone may be just words. */
export function remarkHeadingReferences() {
  return (tree: Root, file: VFile) => {
    if (!String(file).includes('][')) return;
    const ids = new Map<string, string>();
    walk(tree, (node) => {
      if (node.type !== 'heading') return;
      const [, words = '', id] = /^([^{]*)(?:\{[^#]*#([^\s}]+))?/.exec(toString(node)) ?? [];
      ids.set(slug(words.trim()), id ?? slug(words.trim()));
    });
    const link = (_: string, words: string, heading: string) => {
      const id = ids.get(slug(heading || words));
      return id ? { type: 'link' as const, url: `#${id}`, children: [text(words)] } : false;
    };
    findAndReplace(tree, [reference, link], { ignore: ['link', 'linkReference'] });
  };
}
