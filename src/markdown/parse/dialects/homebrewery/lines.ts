import type { PhrasingContent, Root } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import { type BlockSyntax, isBlank, oneLine, runOf, type SpanSyntax } from '../reader/dialect.ts';
import { paragraph, stacked, strong, tag, text } from '../reader/nodes.ts';
import { notCarried, shownAsTyped } from '../reader/not-carried.ts';

/** A line of colons is space between paragraphs, unless it closes a `:::` block. */
const spacer = oneLine(/^:+$/, ([colons]) =>
  colons.length < 3 ? [] : [{ type: 'fence', closer: ':::', stray: () => [] }],
);

const pair =
  /^(?![#|>]|[-*+] |\d+[.)] |```)((?:[^:`{]|`[^`]*`|\{[^{}]*\}|:(?!:))+?)(?<!:\w+_\w+)::(?!:)(.*)$/;
const isPair = (line: string) => line.includes('::') && pair.test(line.trim());

/** `**Speed** :: 30 ft.`: labelled lines, set close as a stat block has them. */
const pairs: BlockSyntax = {
  interrupts: 'paragraph',
  measure: (line) => runOf(line, 0, isPair),
  read(lines, reader) {
    const parts = lines.map((line, below): PhrasingContent[] => {
      const [, term = '', meaning = ''] = pair.exec(line.trim()) ?? [];
      const label = reader.inline(term, below);
      const isPlain = label.every(({ type }) => type === 'text');
      const words = reader.inline(meaning, below);
      return [...(isPlain ? [strong(...label)] : label), text(' '), ...words];
    });
    return [stacked(parts)];
  },
};

/** Our own leaf directives start the same way. */
const isDefinition = (line = '') => /^\s*::(?!:|\s*$|[a-z][a-z-]*([[{]|\s*$))/.test(line);

/** A term, and `::definitions` on the lines under it. */
const definitions: BlockSyntax = {
  interrupts: 'paragraph',
  measure(line) {
    const first = isBlank(line(1)) ? 2 : 1;
    if (isBlank(line(0)) || /^\s*[#|:<]/.test(line(0) ?? '') || !isDefinition(line(first)))
      return 0;
    return runOf(line, first, isDefinition);
  },
  read: ([term = '', ...lines], reader) => [
    tag('dl', [
      tag('dt', reader.inline(term)),
      ...lines.flatMap((line, at) =>
        isBlank(line) ? [] : [tag('dd', reader.inline(line.trim().slice(2), at + 1))],
      ),
    ]),
  ],
};

/** What is left of a pair with no label, as in a second line of one. */
const unlabelled = oneLine(/^:: +(\S.*)$/, ([, words = ''], reader) => [
  paragraph(...reader.inline(words)),
]);

/** Homebrewery reads the Markdown in a `<div>` with no blank line round it. */
const divLine = oneLine(/^(?:<\/?div\b[^<>]*>\s*)+$/i, ([tags]) => [
  {
    type: 'html',
    value: tags.replace(
      /<div style=(["'])\s*column-count: ?([2-4]);?\s*\1>/i,
      '<div class="columns-$2">',
    ),
  },
]);

export const lineBlocks = [spacer, pairs, definitions, unlabelled, divLine];

export const lineSpans: SpanSyntax[] = [
  shownAsTyped(
    '!',
    /^!\[[^[\]\n]+\]:(?= )/my,
    "A picture's variable is shown as typed. Write `![what it shows](its-file.png)` wherever it is used.",
  ),
  {
    starts: '\\',
    pattern: /\\(page|column)\b/y,
    read([written], { file, line }) {
      notCarried(
        file,
        line,
        `\`${written}\` among words is shown as typed. Give it a line of its own.`,
      );
      return [text(written)];
    },
  },
  { starts: ':', pattern: /:>+/y, read: () => [text(' ')] },
  {
    starts: ':',
    pattern: /:(?:df_)?(d\d+|dF|F)(?:_small)?(?:_(\d+|plus|minus|zero))?:(?<=:(?:df_\w+|d\d+):)/y,
    read: ([, die = '', face]) => [text(face ?? (die.endsWith('F') ? 'dF' : die))],
  },
  {
    starts: ':',
    pattern: /:(?:df|ei|gi|fa[srb]?)_(\w+):/y,
    read([, name = ''], { file, line }) {
      notCarried(
        file,
        line,
        "Homebrewery's icons are written as their names. Reword, or use a small picture.",
      );
      return [text(`(${name.replaceAll('_', ' ')})`)];
    },
  },
  {
    starts: '^',
    pattern: /(?<!\[)(\^\^?)(?![\s[])([^\n^|]{0,200}[^\s^|[])\1/y,
    read: ([, marks, words = ''], reader) => [
      tag(marks === '^' ? 'sup' : 'sub', reader.inline(words)),
    ],
  },
];

const alignments: Partial<Record<string, string>> = { ':-:': 'center', '-:': 'right' };

/** `:-: Words` centres a paragraph, and `-:` sets it right. */
export function alignParagraphs(tree: Root): void {
  walk(tree, (node) => {
    const [first] = node.type === 'paragraph' ? node.children : [];
    const [written, mark = ''] =
      (first?.type === 'text' && /^(:-:|:-|-:) +/.exec(first.value)) || [];
    if (first?.type !== 'text' || !written) return;
    first.value = first.value.slice(written.length);
    for (const child of (node as typeof node & { children: PhrasingContent[] }).children) {
      if (child.type === 'text') child.value = child.value.replace(/\n(:-:|:-|-:) +/g, '\n');
    }
    ((node.data ??= {}).hProperties ??= {}).align = alignments[mark];
  });
}
