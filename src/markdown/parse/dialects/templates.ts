import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { VFile } from 'vfile';
import { walk } from '../../../model/walk.ts';
import { lineOf, warn } from '../../report.ts';
import {
  type BlockSyntax,
  type Dialect,
  type DialectIf,
  oneLine,
  type SpanSyntax,
} from './reader/dialect.ts';
import { aside, paragraph, text } from './reader/nodes.ts';

/** The tags that only spell an address, and what each stands for. */
const spellings: [string, string][] = [
  [
    String.raw`\{\{\s*(?:site\.(?:base)?url|site\.github\.url|base_url|config\.site_url|\.Site\.BaseURL)\s*\}\}`,
    '',
  ],
  [String.raw`\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?"?([^"\s<>%]+)"?\s*[>%]\}\}`, '$1'],
  [String.raw`\{%\s*post_url\s+([^\s%]+)\s*%\}`, '/$1'],
  [String.raw`\{%\s*link\s+\/?([^\s%]+)\s*%\}`, '/$1'],
  [
    String.raw`\{\{\s*["']([^"'\n]*)["']\s*\|\s*(?:(?:relative|absolute)_url|url|relURL|absURL|prepend:\s*site\.baseurl)\s*\}\}`,
    '$1',
  ],
];

const spellOut = (address: string) =>
  spellings.reduce((done, [tag, meant]) => done.replace(new RegExp(tag, 'g'), meant), address);

const anyTag = /\{%[^{}\n]*%\}|\{\{[^{}\n]*\}\}/;
const addressTag = spellings.map(([tag]) => tag).join('|');
const address = String.raw`(?<url>(?:${addressTag})+[^\s(){}]*)(?:[ \t]+"(?<title>[^"\n]*)")?`;
const label = String.raw`\[(?<label>(?:[^[\]\n]|\[[^[\]\n]*\]){0,999})\]`;

/** The spaces in a tag would keep Markdown from seeing a link at all. */
const link: SpanSyntax = {
  starts: '![',
  pattern: new RegExp(String.raw`!?${label}\([ \t]*${address}[ \t]*\)`, 'y'),
  read({ 0: written, groups: { label = '', url = '', title } = {} }, reader) {
    const children = reader.inline(label);
    const target = { url: spellOut(url), title };
    return written.startsWith('!')
      ? [{ type: 'image', alt: toString(children), ...target }]
      : [{ type: 'link', children, ...target }];
  },
};

const boxes = 'hint|notice|callout|alert|admonition|details|expand';

const argument = (written: string, names: string) =>
  new RegExp(`\\b(?:${names})="([^"]*)"`).exec(written)?.[1];

/** The boxes of GitBook and of Hugo's themes, Hugo's figures, and Liquid's `raw`. */
const shortcodes: BlockSyntax[] = [
  oneLine(
    new RegExp(String.raw`^\{(?:\{[<%]|%) *(${boxes})\b([^{}]*)[>%]\}\}?$`),
    ([written, name = '', rest = '']) => {
      const kind = argument(rest, 'style|type|color') ?? /^ ([a-z]+)(?: |$)/.exec(rest)?.[1];
      const title = argument(rest, 'title') ?? / "([^"]*)"/.exec(rest)?.[1] ?? '';
      return [
        {
          type: 'fence',
          closer: closerOf(name, written),
          opens: aside(kind ?? 'note', title),
          written,
        },
      ];
    },
  ),
  oneLine(
    new RegExp(String.raw`^\{(?:\{[<%] *\/ *|% *end)(${boxes}) *[>%]\}\}?$`),
    ([written, name = '']) => [{ type: 'fence', closer: closerOf(name, written), stray: () => [] }],
  ),
  oneLine(/^\{\{< *figure\b(?=[^{}]*\bsrc=")([^{}]*)>\}\}$/, ([, rest = '']) => {
    const [url = '', alt, title] = ['src', 'alt', 'caption|title'].map((name) =>
      argument(rest, name),
    );
    return [paragraph({ type: 'image', url, alt, title })];
  }),
  oneLine(/^\{%-? *(end)?raw *-?%\}$/, () => []),
];

const closerOf = (name: string, written: string) =>
  written.startsWith('{{') ? `{{< /${name} >}}` : `{% end${name} %}`;

const identifier = (name: string) => name.trim().replace(/\s+/g, ' ').toLowerCase();

const definition = oneLine(
  new RegExp(String.raw`^(?!\[\^)${label}:\s*${address}$`),
  ({ groups: { label = '', url = '', title } = {} }) => [
    { type: 'definition', identifier: identifier(label), url: spellOut(url), title },
  ],
  'paragraph',
);

/** Site generators' templates are not run, but the tags that only spell an address are understood. */
export const templates: DialectIf = (source, format) =>
  format === 'md' && /\{[{%]/.test(source) ? tags : undefined;

const tags: Dialect = {
  blocks: [
    ...shortcodes,
    {
      ...definition,
      defines: (line) => identifier(line.trim().slice(1).split(']:')[0] ?? '').toUpperCase(),
    },
  ],
  spans: [
    link,
    {
      starts: '{',
      pattern: new RegExp(anyTag, 'y'),
      read([tag], { file, line }) {
        const meant = spellOut(tag) || tag;
        reportTag(meant, line, file);
        return [text(meant)];
      },
    },
  ],
  remark: [remarkTagsInHtml],
};

function remarkTagsInHtml() {
  return (tree: Root, file: VFile) => {
    walk(tree, (node) => {
      if (node.type !== 'html') return;
      node.value = spellOut(node.value);
      for (const [below, line] of node.value.split('\n').entries()) {
        reportTag(line, lineOf(node) + below, file);
      }
    });
  };
}

function reportTag(written: string, line: number, file: VFile): void {
  const [tag] = anyTag.exec(written) ?? [];
  const last = file.messages.at(-1);
  if (!tag || (last?.ruleId === 'template-tag' && last.line === line)) return;
  const reason = `\`${tag}\` is for another tool's templates, and is shown as text. Replace it with what it stands for.`;
  warn(file, 'template-tag', line, reason, { subject: tag });
}
