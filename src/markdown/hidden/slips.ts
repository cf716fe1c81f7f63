import type { Element, Parents, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import type { VFile } from 'vfile';
import { titleCells } from '../../blocks/cards.ts';
import { isHeading } from '../../model/elements.ts';
import { isSpace, SKIP, walk } from '../../model/walk.ts';
import { linesOf } from '../places.ts';
import { lineOf, type Place, warn } from '../report.ts';
import { isStrayFlag } from './flags.ts';
import { isSecretName, meansSecret } from './names.ts';
import { hides } from './styles.ts';

const anyOf = (...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gim');

/** Our own mark, however it is mistyped. Each form captures the word that may mean `secret`. */
const MARK = anyOf(
  /(?<!\\):(\w{5,7})(?: ?[[［【]|[({（]|\s*$|(?= [^[\]]*\])(?<!\[[^\]]*))/,
  /^[\s>*-]*[:;：]{2,} ?\{?\.?(\w{5,7})\b/,
  /(?<!\\)<(secret)\b/,
  /(?<![\w\\:-])(secret):?\[(?![\^[]|\d*\]|[^\]]*\][([])/,
  /(?<!\\)\[[:/](secret)\b/,
);

/** Other tools' marks, where they are left in the text. */
const FOREIGN = anyOf(
  /\[!([\w-]+)\]|(?:!!!|\?\?\?\+?|\/\/\/) ?([\w-]+)|\[\/(spoiler)\]|:([\w-]+)\[/,
  /\{\{([^\s{}]+)|\{:?\s*([.#][^{}]*)\}|<[a-z]+(\s[^<>]*)>/,
  /(:edition\[|\|\|[^\s|][^|]*(?<!\s)\|\||![^\s!][^<>]*!<)/,
);
const FOREIGN_COMMENT = anyOf(
  /<![-–—]|\[\/\/\]:|\{%-? *comment|\{\{[<%] *comment|\{\{-? ?\/\*|\{::comment|\{>>|\\begin\{comment\}|\\iffalse/,
);
const COMMENT = /<!--[^]*?-->|\{\/\*[^]*?\*\/\}/g;

/** Reports a slip that may give a secret away, which stops a players' copy. */
export const reportSlip = (file: VFile, place: Place, reason: string, subject?: string): void =>
  void warn(file, 'secret-unread', place, reason, { subject });

const marksIn = (text: string): string[] =>
  [...text.matchAll(MARK)]
    .filter((match) => meansSecret(match.slice(1).find(Boolean) ?? ''))
    .map(([mark]) => mark);

/** True of a tag's attributes, or of the line that opens a block, if they hide it. */
export const namesHiding = (written: string): boolean =>
  hides(written.replace(/["']/g, ' ')) ||
  written
    .replace(/\[.*\]|(?<!class=)"[^"=]*"(?!\w)/g, '')
    .split(/[^\w-]+/)
    .some(isSecretName);

const nameOf = (node: RootContent) =>
  'tagName' in node ? node.tagName : ('name' in node && node.name) || '';

const isCode = (node: RootContent) =>
  /^(code|pre)$/.test(nameOf(node)) || /^mdx(jsEsm|\w+Expression)$/.test(node.type);

/** Finds the marks that hide less than their author may think, whose words would be published. */
export function checkSecretMarks(tree: Root, file: VFile): void {
  if (tree.children.length === 0) return;
  checkUnread(tree, file);
  walk(tree, (node, index, parent) => {
    if (isCode(node)) return SKIP;
    if (node.type === 'element' && node.tagName === 'Secret') {
      checkCover(node, index, parent, file);
      return SKIP;
    }
    if (node.type === 'text') checkLeftovers(node.value, node.position ? node : parent, file);
    if (node.type !== 'element') return;
    for (const value of Object.values(node.properties))
      if (typeof value === 'string') checkLeftovers(value, node, file);
    return;
  });
}

/** Each mark in the source must have given a secret. One in a title or an alt text gives none. */
function checkUnread(tree: Root, file: VFile): void {
  const lines = String(file)
    .replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n');
  const read = new Map<number, number>();
  const add = (line: number, marks: number) => read.set(line, (read.get(line) ?? 0) + marks);
  for (const [line, text] of file.data.comments ?? []) add(line, marksIn(text).length);
  const secrets: [from: number, to: number][] = [];
  walk(tree, (node) => {
    const [name, from, to] = [nameOf(node), lineOf(node), node.position?.end.line ?? 0];
    if (name !== 'Secret' && !isCode(node)) return;
    // Code that was never closed, or is only indented, may have taken in a secret.
    const isFenced = to > from && /```|~~~|<\/pre>/.test(lines[to - 1] ?? '');
    if (name === 'pre' && !isFenced && !lines[from - 1]?.includes('<pre')) return SKIP;
    // A flowchart's words are drawn, and no mark hides them.
    if (name === 'pre' && /```+ ?mermaid/.test(lines[from - 1] ?? '')) return SKIP;
    if (name === 'Secret') secrets.push([from, to]);
    for (let line = from + 1; line < to + Number(name !== 'Secret'); line++) add(line, Infinity);
    add(
      from,
      name === 'Secret' ? 1 : marksIn('value' in node ? node.value : toString(node)).length,
    );
    if (name !== 'Secret' || to > from) return SKIP;
    // A secret within a secret counts for itself, and a slip there is harmless.
    const texts = 'children' in node ? node.children.filter(({ type }) => type === 'text') : [];
    add(from, marksIn(texts.map(toString).join(' ')).length);
    return;
  });

  lines.forEach((text, index) => {
    const stray = !file.data.matter?.secret && isStrayFlag(text) ? [text] : [];
    const [mark] = [...marksIn(text), ...stray].slice(read.get(index + 1) ?? 0);
    if (mark) reportUnread(file, index + 1, mark.replace(/^[\s>*-]+/, ''));
  });

  const secretAt = (line: number) => secrets.some(([from, to]) => from <= line && line <= to);
  for (const { name, line, definedAt } of file.data.variablesUsed ?? []) {
    if (!secretAt(definedAt) || secretAt(line)) continue;
    const reason = `\`$[${name}]\` gets its value in the secret on line ${definedAt}, so players would see that. Hide this too, or define it outside the secret.`;
    reportSlip(file, line, reason, name);
  }
}

function reportUnread(file: VFile, line: number, subject: string): void {
  if (file.messages.some((each) => each.ruleId === 'secret-unread' && each.line === line)) return;
  const reason = `\`${subject}\` looks like a secret but is not read as one, so players would see it. Write \`:secret[words]\` within a paragraph, or \`:::secret\` and \`:::\` on lines of their own; front matter goes first, between lines of \`---\`.`;
  reportSlip(file, line, reason, subject);
}

/** A secret that is empty, or whose bracket closes twice, stops short of its words. */
function checkCover(secret: Element, index: number, parent: Parents, file: VFile): void {
  if (secret.children.every(isSpace) && !/:{3}/.test(linesOf(file)[lineOf(secret) - 1] ?? ''))
    return reportUnread(file, lineOf(secret), 'secret');
  const words = (nodes: RootContent[]) =>
    nodes.map((node) => (isCode(node) || nameOf(node) === 'Secret' ? '' : toString(node))).join('');
  const isBlock = /^\s*:{2}/.test(linesOf(file)[lineOf(secret) - 1] ?? '');
  const [before, after] = [parent.children.slice(0, index), parent.children.slice(index + 1)];
  const spare = (text: string) => text.split(']').length - text.split('[').length;
  if (isBlock || parent.type === 'root' || spare(words(after)) + spare(words(before)) <= 0) return;
  if (!words(after).includes(']')) return;
  const reason =
    'A `]` after this secret closes nothing, so the secret may end too soon. Write a plain bracket inside a secret as `\\]`.';
  reportSlip(file, secret, reason);
}

const isOpen = (node: RootContent) =>
  !isSpace(node) && node.type !== 'comment' && nameOf(node) !== 'Secret';

function checkCardTitles({ children }: Element, file: VFile): void {
  for (const { title, rest } of titleCells(children)) {
    if (title.children.some(isOpen) || !toString(title).trim()) continue;
    if (!rest.some((cell) => cell.children.some(isOpen))) continue;
    const reason =
      'Only the title of this card is hidden, so players would see the rest. Put `:secret[…]` round each of its cells, or give the title some public words.';
    reportSlip(file, title, reason);
  }
}

/** Reports a secret heading over public text. In a table it hides its column, so an author may expect as much. */
export function checkSecretHeadings(tree: Root, file: VFile): void {
  walk(tree, (node, index, parent) => {
    if (nameOf(node) === 'Secret') return SKIP;
    if (node.type === 'element' && node.tagName === 'Cards') checkCardTitles(node, file);
    if (!isHeading(node)) return;
    if (node.children.some(isOpen) || !toString(node).trim()) return SKIP;
    const next = parent.children.slice(index + 1).find(isOpen);
    const isEnd = next && /^h[1-6]$/.test(nameOf(next)) && nameOf(next) <= node.tagName;
    if (!next || isEnd || ('properties' in next && 'dataFootnotes' in next.properties)) return SKIP;
    const reason =
      'Only this heading is hidden, so players would see what is under it. Put `:::secret` and `:::` round the whole section, or give the heading some public words.';
    reportSlip(file, node, reason);
    return SKIP;
  });
}

function checkLeftovers(text: string, holder: RootContent | Root, file: VFile): void {
  /** The line where a mark is typed. None, if it has a backslash before it or is spelt another way. */
  const lineWith = (mark: string) => {
    const [from, opening] = [lineOf(holder), mark.slice(0, 8).split('\n')[0] ?? ''];
    const lines = linesOf(file).slice(from - 1, holder.position?.end.line);
    const at = lines.findIndex((line) => line.replace(/\\[^\w\s]/g, '').includes(opening));
    return at < 0 ? undefined : from + at;
  };
  for (const [mark, ...parts] of text.matchAll(FOREIGN)) {
    const line = (parts.at(-1) ?? namesHiding(parts.find(Boolean) ?? '')) && lineWith(mark);
    if (line) reportUnread(file, line, mark.slice(0, 40));
  }
  for (const [subject] of text.matchAll(FOREIGN_COMMENT)) {
    const line = lineWith(subject);
    if (
      !line ||
      file.messages.some((each) => each.ruleId === 'comment-unclosed' && each.line === line)
    )
      continue;
    const reason = `\`${subject}\` starts a comment that is not closed, or stands where none is read, so it is shown. Give the comment lines of its own, between \`<!--\` and \`-->\`.`;
    warn(file, 'comment-unclosed', line, reason, { subject });
  }
}

/** For text that is published as it is typed, in which no mark hides anything. */
export function checkPlainText(file: VFile, what: string, advice: string, text = String(file)) {
  text.split('\n').forEach((line, index) => {
    const [mark] = marksIn(line);
    if (!mark) return;
    reportSlip(
      file,
      index + 1,
      `${what} can't hold a secret, so players would see this. ${advice}`,
      mark,
    );
  });
}

/** A setting is published with every copy. YAML's comments are not. */
export const checkSettingMarks = (file: VFile, text = String(file)): void =>
  checkPlainText(file, 'A setting', 'Move it into a chapter.', text.replace(/(^| )#.*/gm, ''));
