import type { PhrasingContent, Root, RootContent } from 'mdast';
import { walk } from '../../../../model/walk.ts';
import { type BlockSyntax, oneLine, type Reader, type SpanSyntax } from '../reader/dialect.ts';
import { container, paragraph, strong, tag, text } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { isCaption } from './captions.ts';
import { symbols } from './maths.ts';

const braces = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\}){0,999}\}`;
const options = String.raw`(?:\[[^[\]\n]*\])?`;

/** Commands that only space or size a LaTeX page, and hold none of the author's words. */
const layout =
  '[vh]space|[vh]fill|noindent|centering|ragged(?:right|left|bottom|columns)|(?:small|med|big)skip|(?:this)?pagestyle|pagenumbering|set(?:length|counter)|(?:front|main|back)matter|appendix|(?:one|two)column|tiny|(?:script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|nopagebreak|[nN]eedspace|enlargethispage|addcontentsline|maketitle|tableofcontents|printindex|makeindex|phantomsection|FloatBarrier|null|listof(?:tables|figures)';

const wrappers: Partial<Record<string, (children: PhrasingContent[]) => PhrasingContent>> = {
  textbf: (children) => strong(...children),
  textit: (children) => ({ type: 'emphasis', children }),
  emph: (children) => ({ type: 'emphasis', children }),
  underline: (children) => tag('u', children),
  textsuperscript: (children) => tag('sup', children),
  textsubscript: (children) => tag('sub', children),
};

function skipLayout({ file, line }: Reader): [] {
  const reason =
    "LaTeX's layout commands are left out, since the theme sets the page. Remove them, and see `print` in book.yaml.";
  notCarried(file, line, reason);
  return [];
}

function readCommand([written, name = '', ...given]: RegExpExecArray, reader: Reader) {
  const [inner = '', second = ''] = [0, 1].map((at) =>
    given[at]?.slice(1, -1).replace(/\n[ >]*/g, ' '),
  );
  if (name === 'index') return [indexEntry(inner)];
  if (name === 'lettrine') return reader.inline(inner + second);
  if (name === 'footnote') return [{ type: 'inlineNote' as const, children: reader.inline(inner) }];
  if (name === 'href')
    return [{ type: 'link' as const, url: inner, children: reader.inline(second) }];
  if (name === 'label') return [tag('a', [], { id: inner })];
  if (/^(textsc|textrm|textsf|texttt|mbox)$/.test(name)) return reader.inline(inner);
  if (/^(newline|linebreak)$/.test(name)) return [{ type: 'break' as const }];
  const wrap = Object.hasOwn(wrappers, name) && wrappers[name];
  if (wrap) return [wrap(reader.inline(inner))];
  const symbol = inner === '' && symbols.get(name);
  if (symbol) return [text(symbol)];
  const reason = `LaTeX's \`\\${name}\` is shown as typed. Write what it stands for in Markdown.`;
  notCarried(reader.file, reader.line, reason);
  return [text(written)];
}

/** `\index{sorted@Market!day|textbf}` is the entry "day" under "Market". */
function indexEntry(written: string): PhrasingContent {
  const plain = (level: string) => level.replace(/^.*@|\\[a-z]*|[{}]/gi, '').trim();
  const [main = '', ...levels] = written.replace(/\|.*/, '').split('!').map(plain);
  const see = /\|\s*see(?:also)?\s*\{(.*)/.exec(written)?.[1]?.split('!').map(plain).join(', ');
  const entry = levels.length > 0 ? { under: main, entry: levels.join(', ') } : { entry: main };
  const attributes = { ...entry, ...(see && { see }), hidden: '' };
  return { type: 'textDirective', name: 'term', attributes, children: [] };
}

/** Without braces, a command must start a word: else it could as well be a path, or `and\or`. */
export const latexSpans: SpanSyntax[] = [
  {
    starts: '\\',
    pattern: new RegExp(
      String.raw`(?:(?<![\w:])|(?=\\\w+\*?\{))\\(?:${layout})(?![\w\\])\*?${options}(?:${braces})* ?`,
      'y',
    ),
    read: (_, reader) => skipLayout(reader),
  },
  {
    starts: '\\',
    pattern: new RegExp(
      String.raw`\\([a-zA-Z]{2,})(?:\*?${options}(${braces})(?:(?<=\\(?:lettrine|href)\b.{2,500})(${braces}))?|(?<=\\(?:newline|linebreak|ldots))\b|(?!\w|[\\.]\w)(?<=(?<![\w:.\\])\\[a-zA-Z]+))`,
      'y',
    ),
    read: readCommand,
  },
  // Pandoc's space that doesn't break.
  {
    starts: '\\',
    pattern: /(?<=[\p{L}\p{N}.])\\ (?=[\p{L}\p{N}])/uy,
    read: () => [text('\u00a0')],
  },
];

const environments = 'multicols|center|flushleft|flushright|minipage|samepage|quote';

export const latexBlocks: BlockSyntax[] = [
  oneLine(
    new RegExp(String.raw`^(?:\\(?:${layout})\b\*?${options}(?:${braces})*\s*)+$`),
    (_, reader) => skipLayout(reader),
  ),
  oneLine(
    new RegExp(String.raw`^\\begin\{(${environments})(\*?)\}${options}(?:\{([^{}]*)\})?$`),
    ([written, name = '', star = '', count = '2']) => {
      const opens =
        name === 'multicols'
          ? container('columns', { count })
          : tag(name === 'quote' ? 'blockquote' : 'div', []);
      return [{ type: 'fence', closer: `\\end{${name}${star}}`, opens, written }];
    },
  ),
  oneLine(new RegExp(String.raw`^\\end\{(${environments})\*?\}$`), ([closer]) => [
    { type: 'fence', closer, stray: () => [] },
  ]),
  oneLine(
    /^\\(?!(?:newline|linebreak|ldots)$)([a-zA-Z]{3,})$/,
    (match, reader) => [paragraph(...readCommand(match, reader))],
    'paragraph',
  ),
];

const isEntry = (node: RootContent) =>
  node.type === 'textDirective' && 'hidden' in (node.attributes ?? {});

/** Index entries on lines of their own join the next paragraph, so that they leave no gap. */
export function attachEntries(tree: Root): void {
  walk(tree, (node, index, parent) => {
    if (node.type !== 'paragraph' || !node.children.some(isEntry)) return;
    const entries = node.children.filter((child) => child.type !== 'text' || child.value.trim());
    const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
    const host = [after, before]
      .filter((each) => each && !isCaption(each))
      .find((each) => each?.type === 'paragraph' || each?.type === 'heading');
    if (!host || !entries.every(isEntry)) return;
    if (host === after) host.children.unshift(...entries);
    else host.children.push(...entries);
    parent.children.splice(index, 1);
    return index;
  });
}
