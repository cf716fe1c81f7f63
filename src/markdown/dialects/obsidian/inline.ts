import type { Blockquote, PhrasingContent, Root } from 'mdast';
import { findAndReplace, type RegExpMatchObject } from 'mdast-util-find-and-replace';
import { toString } from 'mdast-util-to-string';
import { componentData } from '../../stand-ins.ts';
import { pictureExtension } from '../../pictures.ts';
import { walk } from '../../../model/walk.ts';
import { text } from '../reader/nodes.ts';

/** Obsidian's wikilinks, embeds, highlights and callouts, which are GitHub's alerts too. */
export function remarkObsidian() {
  return (tree: Root) => {
    walk(tree, (node) => {
      if (node.type === 'blockquote') readCallout(node);
      if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell') return;
      // Searching is slow, so it is kept to the blocks that may hold something.
      if (!/\[\[|==|\*\*/.test(toString(node))) return;
      findAndReplace(
        node,
        [
          [/(!?)\[\[([^[\]\n]+)\]\]/g, wikilink],
          [/(?<![\w=])==([^\s=](?:[^=\n]*[^\s=])?)==(?!=)/g, highlight],
          [/(?<!\*)\*\*([\p{L}\p{N}][^*\n]*?) +\*\*/gu, looseBold],
        ],
        { ignore: ['link', 'linkReference'] },
      );
    });
  };
}

function wikilink(
  _: string,
  bang: string,
  body: string,
  match: RegExpMatchObject,
): PhrasingContent {
  const [target = '', ...options] = body.split(/\\?\|/).map((part) => part.trim());
  // Roll20 and Foundry put their inline rolls in the same brackets.
  const [, dice] = /^(?:\/r(?:oll)? )?(\d*d\d+(?:k[hl]\d)?[\d\s+*-]*)$/.exec(body) ?? [];
  if (dice) return text(dice);
  const position = placeOf(match);
  const url = encodeURI(target.toWellFormed());
  if (bang && pictureExtension.test(target)) {
    const width = options.map((option) => /^(\d+)(x\d+)?$/.exec(option)?.[1]).find(Boolean);
    const alt = options.find((option) => !/^\d+(x\d+)?$/.test(option)) ?? '';
    return { type: 'image', url, alt, position, data: { hProperties: { width } } };
  }
  const named = target.split('#').filter((part) => part && !part.startsWith('^'));
  const label = options.join('|') || named.join(' › ').replace(/^[^›]*\//, '') || target.slice(2);
  const hProperties = { dataWiki: bang ? 'embed' : 'link' };
  // `./` keeps a note called `Magic: Basics` from being read as an address with a scheme.
  return {
    type: 'link',
    url: `./${url}`,
    children: [text(label)],
    position,
    data: { hProperties },
  };
}

function placeOf({ stack, input, index }: RegExpMatchObject) {
  const start = stack.findLast((node) => node.position)?.position?.start.line ?? 1;
  const point = {
    line: start + input.slice(0, index).split('\n').length - 1,
    column: 1,
    offset: 0,
  };
  return { start: point, end: point };
}

const highlight = (_: string, words: string): PhrasingContent => ({
  type: 'emphasis',
  children: [text(words)],
  data: { hName: 'mark' },
});

/** `**Label: **` is bold in Obsidian, though not in CommonMark. */
const looseBold = (_: string, words: string): PhrasingContent[] => [
  { type: 'strong', children: [text(words)] },
  text(' '),
];

function readCallout(node: Blockquote): void {
  const [paragraph] = node.children;
  if (paragraph?.type !== 'paragraph') return;
  const [first] = paragraph.children;
  const marker =
    first?.type === 'text' && /^\[!([\p{L}\p{N}-]+)(\|[^\]]*)?\][+-]?[ \t]*/u.exec(first.value);
  if (!marker) return;
  first.value = first.value.slice(marker[0].length);

  let title = '';
  for (let child; (child = paragraph.children.shift()) && child.type !== 'break';) {
    const [line = '', ...rest] = toString(child).split('\n');
    title += line;
    if (rest.length === 0) continue;
    paragraph.children.unshift({ ...text(rest.join('\n')), position: child.position });
    break;
  }
  if (paragraph.children.length === 0) node.children.shift();
  const kind = (marker[1] ?? '').toLowerCase();
  const named = kind.replaceAll('-', ' ').replace(/^./u, (letter) => letter.toUpperCase());
  node.data = componentData('Aside', { kind, title: title.trim() || named });
}
