import type { Properties } from 'hast';
import type { Nodes, Root } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import { namesHiding } from '../../../hidden/slips.ts';
import { isAttributeList } from '../attributes.ts';
import { type BlockSyntax, oneLine, type Reader, type SpanSyntax } from '../reader/dialect.ts';
import { hiddenSpan, paragraph, tag, text } from '../reader/nodes.ts';
import { notCarried, shownAsTyped } from '../reader/not-carried.ts';
import { isBlockClass } from './classes.ts';
import { readTags, TAGS } from './tags.ts';

const closer = '}}';

/** Text in which braces pair up, to a depth that no brew passes. */
const balanced = Array.from({ length: 8 }).reduce<string>(
  (inner) => String.raw`(?:[^{}\n]|\{${inner}\})*`,
  String.raw`[^{}\n]*`,
);
const span = String.raw`\{\{(?!\{)(?=(${TAGS}))\1(${balanced})\}\}`;
const wholeLine = new RegExp(`^${span}$`);

const spanLine = oneLine(wholeLine, ([, tags = '', words = ''], reader) => {
  const children = words.trim() ? [paragraph(...reader.inline(words))] : [];
  return [tag('div', children, readTags(tags, reader))];
});

export const curlyBlocks: BlockSyntax[] = [
  // Words after the tags are a slip that Homebrewery prints, but what was meant is plain.
  oneLine(
    new RegExp(String.raw`^\{\{(?=(${TAGS}))\1([^{}]*)$`),
    ([written, tags = '', rest = ''], reader) => {
      const isTags = tags.endsWith(',') || rest.trim().startsWith(',') || tags === '';
      const all =
        isTags && !/[^\s,]\s+[^\s,]/.test(rest) ? tags + rest.replace(/\s/g, '') : undefined;
      const words = all === undefined && rest.trim() ? reader.blocks(rest.trim()) : [];
      return [
        { type: 'fence', closer, written, opens: tag('div', words, readTags(all ?? tags, reader)) },
      ];
    },
  ),
  oneLine(/^(\}\}\s*)+$/, ([written], reader) =>
    (written.match(/\}\}/g) ?? []).map(() => ({
      type: 'fence',
      closer,
      stray() {
        notCarried(
          reader.file,
          reader.line,
          'This `}}` closes nothing, and is left out. Remove it.',
        );
        return [];
      },
    })),
  ),
  {
    ...spanLine,
    measure(line) {
      const [, tags, words] = wholeLine.exec(line(0)?.trim() ?? '') ?? [];
      if (tags === undefined) return 0;
      const isIcon = /\bfa-/.test(tags);
      return Number(words?.trim() ? tags.split(',').some(isBlockClass) : !isIcon);
    },
  },
];

export const curlySpans: SpanSyntax[] = [
  {
    starts: '{',
    pattern: new RegExp(span, 'y'),
    read([written, tags = '', words = ''], reader) {
      const children = reader.inline(words);
      if (namesHiding(tags)) return [hiddenSpan(written, children, readTags(tags, reader))];
      // An empty span with a width is a gap between words.
      if (children.length === 0 && /^width:[^,]*$/.test(tags)) return [text(' ')];
      return [tag('span', children, readTags(tags, reader))];
    },
  },
  shownAsTyped(
    '{}',
    /\{\{|\}\}/y,
    'These braces have no partner, so they are shown. A span is `{{class words}}` on one line; a block is `{{class` and `}}` on lines of their own.',
  ),
];

declare module 'mdast' {
  interface Data {
    /** On a stand-in for Homebrewery's `{class,style}`: what it gives to the node before it. */
    inject?: (isPicture: boolean) => Properties;
  }
}

const injection = String.raw`\{(?=[\w#-])(?=(${TAGS}))\1 *\}`;

const standIn = (tags: string, reader: Reader) => ({
  ...tag('span', []),
  data: { inject: (isPicture: boolean) => readTags(tags, reader, isPicture) },
});

const injectionLine = oneLine(new RegExp(`^${injection}$`), ([, tags = ''], reader) => [
  standIn(tags, reader),
]);

export const injectionBlock: BlockSyntax = {
  ...injectionLine,
  measure: (line) => (isAttributeList(line(0)?.trim() ?? '') ? 0 : injectionLine.measure(line)),
};

export const injectionSpan: SpanSyntax = {
  starts: '{',
  pattern: new RegExp(String.raw`(?<=[)\]*_~}\x60] {0,3})${injection}`, 'y'),
  read: ([written, tags = ''], reader) => [
    isAttributeList(written) ? text(written) : standIn(tags, reader),
  ],
};

/** Hands each injection to the element or block before it. */
export function applyInjections(tree: Root): void {
  walk(tree, (node, index, parent) => {
    const inject = node.data?.inject;
    if (!inject) return;
    let owner: Nodes | undefined = parent.children
      .slice(Math.max(0, index - 2), index)
      .findLast((each) => each.type !== 'text');
    if (
      owner?.type === 'paragraph' &&
      owner.children.length === 1 &&
      isPicture(owner.children[0])
    ) {
      owner = owner.children[0];
    }
    const given = inject(isPicture(owner));
    if (owner) {
      const properties = ((owner.data ??= {}).hProperties ??= {});
      const className = [properties.className ?? [], given.className ?? []].flat().map(String);
      Object.assign(properties, given, className.length > 0 && { className });
    }
    parent.children.splice(index, 1);
    return index;
  });
}

const isPicture = (node?: Nodes) => node?.type === 'image' || node?.type === 'imageReference';
