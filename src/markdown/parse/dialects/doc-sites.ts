import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { VFile } from 'vfile';
import { walk } from '../../../model/walk.ts';
import { isRemote } from '../../resolve/links/address.ts';
import {
  type BlockSyntax,
  dedent,
  type Dialect,
  indentedRun,
  isBlank,
  oneLine,
  runOf,
  type SpanSyntax,
} from './reader/dialect.ts';
import { aside, asLabel, paragraph, tag, text } from './reader/nodes.ts';
import { notCarried, shownAsTyped } from './reader/not-carried.ts';

const opening = /^(?:(?:!!!|\?\?\?\+?) ?([a-z][\w-]*)([^"]*)|===[+!]? )(?:"(.*)")?$/i;
const usualKinds = /^(note|info|tip|warning|danger|example|quote|question|abstract)$/;

/** `!!! note "Title"` over indented text. A tab, `=== "Title"`, is a box too: paper has no tabs. */
const admonition: BlockSyntax = {
  interrupts: 'paragraph',
  measure(line) {
    const first = line(0) ?? '';
    const [written, kind, , title] = opening.exec(first.trim()) ?? [];
    if (!written) return 0;
    const indent = new RegExp(`^( {${first.search(/\S/) + 2}}|\\t)`);
    const end = indentedRun(line, 1, indent);
    // `!!! Danger !!!` is only shouting.
    return end > 1 ||
      (kind && (title !== undefined || usualKinds.test(kind)) && !written.endsWith('!'))
      ? end
      : 0;
  },
  read([first = '', ...lines], reader) {
    const [, kind = 'tab', bare = '', quoted] = opening.exec(first.trim()) ?? [];
    const written = quoted ?? (bare.replace(/^\s*inline( end)?/, '').trim() || undefined);
    const title = written && toString(reader.inline(written));
    return [aside(kind.toLowerCase(), title, reader.blocks(dedent(lines), 1))];
  },
};

const closer = '///';

/** PyMdown's newer boxes: `/// note | Title`, down to a line of `///`. */
const slashFences: BlockSyntax[] = [
  oneLine(/^\/{3,} ?([a-z][\w-]*)(?: *\|(.*))?$/, ([written, kind = '', title], reader) => [
    { type: 'fence', closer, written, opens: aside(kind, title && toString(reader.inline(title))) },
  ]),
  oneLine(/^\/{3,}$/, ([written]) => [
    { type: 'fence', closer, stray: () => [paragraph(text(written))] },
  ]),
];

/** CriticMarkup's changes are accepted, as Word's are. */
const critic: SpanSyntax = {
  starts: '{',
  pattern:
    /\{(?:\+\+([^{}\n]+)\+\+|~~[^{}\n~]*~>([^{}\n]*)~~|(==[^{}\n]+==)|--[^{}\n]+--|>>[^{}\n]*<<)\}/y,
  read([, added, changed, marked], reader) {
    const words = added ?? changed ?? marked ?? '';
    const [before = '', , after = ''] = words.split(/(\S(?:.*\S)?)/);
    return [text(before), ...reader.inline(words), text(after)];
  },
};

const key = String.raw`(?:[a-z\d][a-z\d-]{0,20}|"[^"\n+]{1,30}")`;

/** `++ctrl+c++`. A lone number is more likely a bonus than a key. */
const keys: SpanSyntax = {
  starts: '+',
  pattern: new RegExp(
    String.raw`(?<![\w+])\+\+(?!\d+\+\+)(${key}(?:\+${key}){0,5})\+\+(?![\w+])`,
    'iy',
  ),
  read: ([, names = '']) =>
    names
      .split('+')
      .flatMap((name) => [
        text('+'),
        tag('kbd', [text(/^"(.*)"$/.exec(name)?.[1] ?? asLabel(name))]),
      ])
      .slice(1),
};

export const mkdocs: Dialect = {
  blocks: [
    admonition,
    ...slashFences,
    oneLine(/^\*\[([^[\]]+)\]: *(.+)$/, ([, term = '', meaning = '']) => [
      tag('dl', [tag('dt', [text(term)]), tag('dd', [text(meaning)])]),
    ]),
    oneLine(/^(-+8<-+( +["'].*)?|\{! ?[\w./-]+\.\w+\b[^{}]*!\})$/, ([written], { file, line }) => {
      notCarried(
        file,
        line,
        "Another file is not copied in here. Paste its text in this line's place, or make it a chapter.",
      );
      return [paragraph(text(written))];
    }),
  ],
  spans: [
    critic,
    keys,
    shownAsTyped(
      '[',
      /\[=\d+(?:%|\/\d+)(?: "[^"\n]*")?\](?![([])/y,
      'A progress bar is shown as typed. Write its figure, or draw one with `:boxes{count=5}`.',
    ),
    {
      starts: '^',
      pattern: /\^\^([\p{L}\p{N}][^^\n]*)(?<!\s)\^\^/uy,
      read: ([, words = ''], reader) => [tag('u', reader.inline(words))],
    },
    {
      starts: ':',
      pattern: /:(?:material|octicons|fontawesome-[a-z]+|simple)-([a-z\d-]+):(?:\{[^{}\n]*\})?/y,
      read(_, { file, line }) {
        notCarried(file, line, "MkDocs' icons are left out. Write a word, or use a small picture.");
        return [];
      },
    },
  ],
};

/** `!> A warning` and `?> A tip`. */
const helper: BlockSyntax = {
  measure: (line) => (/^[!?]> /.test(line(0) ?? '') ? runOf(line, 1, (each) => !isBlank(each)) : 0),
  read(lines, reader) {
    const written = lines.join('\n');
    return [
      aside(written.startsWith('!') ? 'warning' : 'tip', '', reader.blocks(written.slice(3))),
    ];
  },
};

export const docsify: Dialect = {
  blocks: [helper],
  spans: [
    { starts: '{', pattern: /\{docsify-ignore(-all)?\}/y, read: () => [] },
    {
      starts: ':',
      pattern: /(?<= ):id=([\w-]+)(?= *$)/my,
      read: ([, id = '']) => [text(`{#${id}}`)],
    },
  ],
  remark: [remarkAddresses],
};

/** Docsify's routes and options, and the names that Zola and Docusaurus have for a site's root. */
function remarkAddresses() {
  return (tree: Root, file: VFile) => {
    walk(tree, (node) => {
      if (node.type !== 'link' && node.type !== 'image' && node.type !== 'definition') return;
      if (node.title?.includes(':include')) {
        notCarried(
          file,
          node,
          'This file is linked, not copied in. Paste its text here, or leave it a chapter.',
        );
      }
      if (/^:[a-z]/.test(node.title ?? '')) node.title = undefined;
      if (isRemote(node.url) && !node.url.startsWith('pathname:')) return;
      node.url = node.url
        .replace(/^(\/?#\/|@\/|@site\/|pathname:\/\/\/)/, '/')
        .replace(/^\/\?id=/, '/README.md?id=')
        // Docsify spells out an ampersand in a heading's id.
        .replace(/\?id=([^&#]*).*/, (_, id: string) => `#${id.replaceAll('-amp-', '--')}`);
    });
  };
}
