import { distance } from 'fastest-levenshtein';
import type { Root } from 'hast';
import type { VFile } from 'vfile';
import { SKIP, walk } from '../../model/walk.ts';
import { lineOf, warn } from '../report.ts';

const MARK =
  /(?<!\\)(?::(s\w{4,6})(?: ?\[|[({]|\s*$)|^[\s>*-]*::+ ?\{?\.?(s\w{4,6})\b|<(secret)\b|\[!(secret)\])/gi;
const COMMENT = /<!--[^]*?-->|\{\/\*[^]*?\*\/\}|%%[^]*?%%/g;

const isMeant = (word: string) =>
  distance(word, 'secret') <= 1 || [...word].sort().join('') === 'ceerst';

/**
 * Finds what looks like the mark of a secret but gave none, as when a bracket is left open or the
 * mark is in a title. Its words would be published.
 */
export function checkSecretMarks(tree: Root, file: VFile): void {
  const source = String(file);
  if (tree.children.length === 0 || !/[:<!] ?\{?\.?s[ecr]{2}|^secret ?:/im.test(source)) return;
  const lines = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, '')).split('\n');
  const read = new Map<number, number>();
  const spans: { from: number; to: number }[] = [];
  walk(tree, (node) => {
    const name = 'tagName' in node ? node.tagName : 'name' in node && node.name;
    const [from, to] = [lineOf(node), node.position?.end.line ?? 0];
    const isCode =
      name === 'code' || name === 'pre' || /^mdx(jsEsm|\w+Expression)$/.test(node.type);
    if (name !== 'Secret' && !isCode) return;
    // Whatever is inside a secret or a block of code, however it is marked, needs no message.
    if (to > from) spans.push({ from, to: name === 'Secret' ? to - 1 : to });
    const typed = source.slice(node.position?.start.offset, node.position?.end.offset ?? 0);
    // `::secret` above its text hides none of it.
    if (name === 'Secret' && /(?<!:)::\w+\s*$/.test(lines[from - 1] ?? '')) return SKIP;
    const marks = Math.max(name === 'Secret' ? 1 : 0, to > from ? 0 : marksIn(typed).length);
    read.set(from, (read.get(from) ?? 0) + marks);
    return SKIP;
  });

  lines.forEach((text, index) => {
    const line = index + 1;
    // Front matter that was never closed, or is not at the top.
    const stray = file.data.matter?.secret
      ? undefined
      : /^secret ?: *(true|yes)\s*$/i.exec(text)?.[0];
    const [mark = stray] = marksIn(text).slice(read.get(line) ?? 0);
    if (!mark || spans.some(({ from, to }) => from < line && line <= to)) return;
    const subject = mark.replace(/^[\s>*-]+/, '');
    const reason = `\`${subject}\` looks like a secret but is not read as one, so players would see it. Write \`:secret[words]\` within a paragraph, or \`:::secret\` and \`:::\` on lines of their own; front matter goes first, between lines of \`---\`.`;
    warn(file, 'secret-unread', line, reason, { subject });
  });
}

/** A spreadsheet's cells are plain text, so no mark in one hides anything. */
export function checkSheetMarks(sheet: VFile): void {
  String(sheet)
    .split('\n')
    .forEach((text, index) => {
      if (marksIn(text).length === 0) return;
      const reason =
        "A spreadsheet can't hold a secret, so players would see this. Put `:::secret` round the whole roller, or write the table in Markdown.";
      warn(sheet, 'secret-unread', index + 1, reason, { subject: ':::secret' });
    });
}

const marksIn = (text: string): string[] =>
  [...text.matchAll(MARK)]
    .filter((match) => isMeant((match.slice(1).find(Boolean) ?? '').toLowerCase()))
    .map(([mark]) => mark);
