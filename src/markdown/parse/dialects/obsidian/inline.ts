import type { PhrasingContent, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { toString } from 'mdast-util-to-string';
import { walk } from '../../../../model/walk.ts';
import { pictureExtension } from '../../../resolve/pictures.ts';
import type { SpanSyntax } from '../reader/dialect.ts';
import { strong, text } from '../reader/nodes.ts';

/** What follows brackets that are Markdown's own: `[[1]](#a)`, `[[1]][a]`, `[see [[1]]](#a)`. */
const restOfLink = String.raw`\([^\s()]*(?: "[^"\n]*")?\)|(?<=\d\]\])\[[^[\]^\n]+\]|[^[\]\n]{0,200}\]\(`;

/** `[[Note#Heading|words]]`, and `![[embeds]]`. */
export const wikilink: SpanSyntax = {
  starts: '![',
  pattern: new RegExp(String.raw`(!?)\[\[([^[\]\n]+)\]\](?!${restOfLink})`, 'y'),
  read: ([, bang, body = '']) => [linkTo(body.replace(/\\(?=[!-/:-@^-`{-~])/g, ''), bang === '!')],
};

const size = /^(\d+)(x\d+)?$/;

function linkTo(body: string, isEmbed: boolean): PhrasingContent {
  // Roll20 and Foundry put their inline rolls in the same brackets.
  const [, dice] = /^(?:\/r(?:oll)? )?(\d*d\d+(?:k[hl]\d)?[\d\s+*-]*)$/.exec(body) ?? [];
  if (dice) return text(dice);
  const [target = '', ...options] = body.split('|').map((part) => part.trim());
  const url = encodeURI(target.toWellFormed());
  // Themes place a picture by a word after its name, as in `map.png#right`.
  if (isEmbed && pictureExtension.test(target.replace(/#[^.]*$/, ''))) {
    const width = options.map((option) => size.exec(option)?.[1]).find(Boolean);
    const alt = options.find((option) => !size.test(option)) ?? '';
    return { type: 'image', url, alt, data: { hProperties: { width } } };
  }
  const named = target.split('#').filter((part) => part && !part.startsWith('^'));
  const label = options.join('|') || named.join(' › ').replace(/^[^›]*\//, '') || target.slice(2);
  const hProperties = { dataWiki: isEmbed ? 'embed' : 'link' };
  // `./` keeps a note called `Magic: Basics` from being read as an address with a scheme.
  return { type: 'link', url: `./${url}`, children: [text(label)], data: { hProperties } };
}

/** `![A map|300](map.png)` gives a width, as an embed does. */
export function remarkPictureWidths() {
  return (tree: Root) => {
    walk(tree, (node) => {
      if (node.type !== 'image' || !node.alt?.includes('|')) return;
      const bar = node.alt.lastIndexOf('|');
      const width = size.exec(node.alt.slice(bar + 1).trim())?.[1];
      if (!width) return;
      node.alt = node.alt.slice(0, bar).trim();
      ((node.data ??= {}).hProperties ??= {}).width = width;
    });
  };
}

export const highlight: SpanSyntax = {
  starts: '=',
  pattern: /(?<![a-z\d=])==(?![\s=])((?:[^=\n]|=(?!=))+)(?<!\s)==(?!=)/iy,
  read: ([, words = ''], reader) => [
    { type: 'emphasis', children: reader.inline(words), data: { hName: 'mark' } },
  ],
};

/** `**Label: **` is bold in Obsidian, though not in CommonMark. */
export function remarkLooseBold() {
  const loose = /(?<!\*)\*\*([\p{L}\p{N}][^*\n]*?) +\*\*/gu;
  const bold = (_: string, words: string) => [strong(text(words)), text(' ')];
  return (tree: Root) => {
    walk(tree, (node) => {
      // Searching is slow, so it is kept to the blocks that may hold something.
      if (/^(paragraph|heading|tableCell)$/.test(node.type) && toString(node).includes('**'))
        findAndReplace(node, [loose, bold], { ignore: ['link', 'linkReference'] });
    });
  };
}
