import type { Element, ElementContent } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import { defaultHandlers, type Handle, toMdast } from 'hast-util-to-mdast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type * as mdast from 'mdast';
import { directiveToMarkdown } from 'mdast-util-directive';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import type { Settings } from 'unified';
import { isNamed } from '../model/elements.ts';
import { isEmpty, unwrap } from './tidy.ts';

const html = (value: string): mdast.Html => ({ type: 'html', value });

/** What the dialects would read in an author's plain words. */
const unsafe: Settings['unsafe'] = [
  { character: '{', inConstruct: 'phrasing' },
  { character: '^', inConstruct: 'phrasing' },
  { character: '$', after: '[^\\n]*\\$', inConstruct: 'phrasing' },
  { character: '=', after: '=', inConstruct: 'phrasing' },
  { character: '@', after: '[a-z]+[:-]', inConstruct: 'phrasing' },
  { character: '/', after: '//', atBreak: true },
  { character: '%', after: '%', inConstruct: 'phrasing' },
  { character: '\\', after: '[a-zA-Z ]', inConstruct: 'phrasing' },
  { character: ':', after: '[a-z_-]+[\\[:]|:', inConstruct: 'phrasing' },
  ...[':', '%', '|'].map((character) => ({ character, atBreak: true })),
  ...['!', '?'].map((character) => ({ character, after: '[!?>]', atBreak: true })),
];

const writer = remark()
  .use(remarkGfm)
  .data('settings', { bullet: '-', rule: '-', unsafe, handlers: directiveToMarkdown().handlers });

const asHtml: Handle = (state, node) => [
  html(`<${node.tagName}>`),
  ...state.all(node),
  html(`</${node.tagName}>`),
];

const handlers: Record<string, Handle> = {
  sub: asHtml,
  sup: asHtml,
  u: asHtml,
  footnote: (_, { properties: { label } }) => ({
    type: 'footnoteReference',
    identifier: String(label),
  }),
  a: (state, node) =>
    node.properties.href === undefined
      ? html(toHtml(h('a', { id: node.properties.id })))
      : defaultHandlers.a(state, node),
  input: (_, node) => ({ type: 'text', value: node.properties.checked ? '☒' : '☐' }),
  aside: (_, node) => box(String(node.properties.className ?? 'aside'), node.children),
  table: (_, node) => table(node),
};

export const blocksOf = (children: ElementContent[]): mdast.BlockContent[] =>
  (toMdast({ type: 'root', children }, { handlers, document: true }) as mdast.Root)
    .children as mdast.BlockContent[];

export const markdownOf = (children: mdast.RootContent[]): string =>
  writer.stringify({ type: 'root', children });

/** A secret's mark is the one that an author types in Word on purpose, so it is not escaped. */
export function withSecretsMarked(markdown: string): string {
  const bare = (mark: string) => mark.replaceAll('\\', '');
  const marked = markdown.replace(/(?:\\?:)*secret ?\\\[|(?:\\?:){2,} ?secret\b/gi, bare);
  return /^:{3,} ?secret\b/im.test(marked) ? marked.replace(/^(?:\\?:){3,}$/gm, bare) : marked;
}

/** A box, titled by a heading or a bold line that opens it. */
function box(name: string, content: ElementContent[]): mdast.RootContent {
  const children = blocksOf(content);
  const [first] = children;
  const bold =
    first?.type === 'paragraph' && first.children.length === 1 ? first.children[0] : undefined;
  const title = first?.type === 'heading' ? first : bold?.type === 'strong' ? bold : undefined;
  if (
    title &&
    name === 'aside' &&
    children.length > 1 &&
    title.children.every(({ type }) => type === 'text')
  ) {
    children[0] = { type: 'paragraph', data: { directiveLabel: true }, children: title.children };
  }
  return { type: 'containerDirective', name, children };
}

function table(node: Element): mdast.RootContent[] {
  const rows = selectAll(':scope > * > tr', node).map((row) =>
    row.children.filter((cell) => isNamed(cell, /^t[dh]$/)),
  );
  const cells = rows.flat();
  if (cells.every(isEmpty) && cells.length < 2) return [];
  if (cells.length === 1) return [box('aside', cells[0]?.children ?? [])];

  // Few authors mark their header row, so the first is one unless it starts with a number.
  const marked = rows.filter(([cell]) => cell?.tagName === 'th').length;
  const isKeyed = /^[\d\s.–-]+$/.test(toString(rows[0]?.[0] ?? h('td')));
  const headers = marked > 0 && marked < rows.length ? marked : Number(!isKeyed);
  for (const cell of rows.slice(0, headers).flat()) unwrap(cell, /^strong$/);

  const isPlain = (cell: Element) =>
    !cell.properties.colSpan &&
    !cell.properties.rowSpan &&
    !select('table, ul, ol, pre, blockquote, aside', cell);
  return [
    headers <= 1 && cells.every(isPlain) ? pipeTable(rows, headers) : htmlTable(rows, headers),
  ];
}

function pipeTable(rows: Element[][], headers: number): mdast.Table {
  const withBreaks = (nodes: mdast.PhrasingContent[]): mdast.PhrasingContent[] =>
    nodes.map((node) => {
      if ('children' in node) node.children = withBreaks(node.children as mdast.PhrasingContent[]);
      return node.type === 'break' ? html('<br>') : node;
    });
  const cellOf = ({ children }: Element): mdast.TableCell => {
    const lines = blocksOf(children).flatMap((block) => [
      html('<br>'),
      ...('children' in block ? (block.children as mdast.PhrasingContent[]) : []),
    ]);
    return { type: 'tableCell', children: withBreaks(lines.slice(1)) };
  };
  const all = headers === 0 ? [[], ...rows] : rows;
  return {
    type: 'table',
    children: all.map((cells) => ({ type: 'tableRow', children: cells.map(cellOf) })),
  };
}

/** For merged cells, and lists in cells. Markdown inside needs blank lines around it. */
function htmlTable(rows: Element[][], headers: number): mdast.Html {
  const lines = rows.map((cells, index) => {
    const name = index < headers ? 'th' : 'td';
    const written = cells.map(({ properties: { colSpan, rowSpan }, children }) => {
      const markdown = markdownOf(blocksOf(children)).trim();
      const opening = toHtml(h(name, { colSpan, rowSpan })).replace(`</${name}>`, '');
      const isWords = !/[\n\\*_[<&`~]|^([#>+-]|\d+[.)]) /.test(markdown);
      return `${opening}${isWords ? markdown : `\n\n${markdown}\n\n`}</${name}>`;
    });
    return `<tr>${written.join('')}</tr>`;
  });
  const section = (name: string, own: string[]) =>
    own.length > 0 ? [`<${name}>`, ...own, `</${name}>`] : [];
  return html(
    [
      '<table>',
      ...section('thead', lines.slice(0, headers)),
      ...section('tbody', lines.slice(headers)),
      '</table>',
    ].join('\n'),
  );
}
