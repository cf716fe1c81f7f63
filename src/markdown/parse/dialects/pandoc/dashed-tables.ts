import { type BlockSyntax, isBlank, type Lines, runOf } from '../reader/dialect.ts';
import { alignment, type Row, table } from '../reader/table.ts';
import { columnsOf } from './columns.ts';

export const isDashes = (line = ''): boolean => /^ {0,3}-[ -]*$/.test(line) && line.includes('---');
const isColumns = (line = '') => isDashes(line) && /- +-/.test(line);
const isText = (line: string) =>
  !isBlank(line) && !isDashes(line) && !/^\s*(:::|```|#+ )/.test(line);

interface Layout {
  /** The index of the dashes that mark out the columns. */
  rule: number;
  /** The index after the last row. */
  last: number;
  end: number;
}

/** Pandoc's simple and multiline tables, whose columns are runs of dashes. */
export const dashedTable: BlockSyntax = {
  // A header that is set right may start far in.
  indented: true,
  measure: (line) => layoutOf(line)?.end ?? 0,
  read(lines, reader) {
    const { rule = 0, last = 0 } = layoutOf((at) => lines[at]) ?? {};
    const runs = runsOf(lines[rule]);
    const header = lines.slice(isDashes(lines[0]) ? 1 : 0, rule);
    const body = lines.slice(rule + 1, last);
    const guide = columnsOf(header[0] ?? body[0] ?? '');
    const align = runs.map(([start, end]) => {
      const [left, right] = [start, end - 1].map((at) => isBlank(guide[at] ?? ' '));
      return alignment(Boolean(left && right), Boolean(left));
    });

    const row = (texts: string[], below: number): Row => {
      const parts = texts.map((text) => cut(text, runs));
      const cells = runs.map((_, column) => {
        const words = parts.map((part) => part[column]?.trim().replace(/\\$/, '<br>'));
        return { align: align[column], children: reader.inline(words.join(' '), below) };
      });
      return { line: reader.line + below, cells };
    };
    // Blank lines part the rows, and a table without any has a row to a line.
    const groups: { texts: string[]; below: number }[] = [];
    const isMultiline = body.some(isBlank);
    for (const [index, text] of body.entries()) {
      if (isBlank(text)) continue;
      if (isMultiline && !isBlank(body[index - 1])) groups.at(-1)?.texts.push(text);
      else groups.push({ texts: [text], below: rule + 1 + index });
    }
    const head = header.length > 0 ? [row(header, rule - header.length)] : [];
    return [
      table(
        head,
        groups.map(({ texts, below }) => row(texts, below)),
      ),
    ];
  },
};

function layoutOf(line: Lines): Layout | undefined {
  const isFramed = isDashes(line(0));
  if (!isFramed && !(isColumns(line(1)) && isText(line(0) ?? ''))) return;
  const headerEnd = isFramed ? runOf(line, 1, (text, at) => at < 9 && isText(text)) : 1;
  const rule = isColumns(line(0)) ? 0 : headerEnd;
  if (!isColumns(line(rule)) || !isText(line(rule + 1) ?? '')) return;

  const last = runOf(line, rule + 1, (text) => isText(text) || (isFramed && isBlank(text)));
  const isClosed = isDashes(line(last));
  if (isFramed && !isClosed) return;

  // Prose around an ornament of dashes doesn't keep to its columns.
  const runs = runsOf(line(rule));
  const rows = Array.from({ length: last }, (_, at) => line(at) ?? '').filter(isText);
  const prose = rows.filter(
    (text) => isCrossed(columnsOf(text), runs) && !/\S( {2}|\t).*\S/.test(text),
  );
  if (prose.length * 3 > rows.length) return;
  return { rule, last, end: last + Number(isClosed) };
}

type Run = [start: number, end: number];

const runsOf = (rule = ''): Run[] =>
  [...rule.matchAll(/-+/g)].map(({ 0: dashes, index }) => [index, index + dashes.length]);

const isInWord = (columns: string[], at: number) =>
  (columns[at] ?? ' ') !== ' ' && (columns[at - 1] ?? ' ') !== ' ';

const isCrossed = (columns: string[], runs: Run[]) =>
  runs.slice(1).some(([start]) => isInWord(columns, start));

/** Cuts a line where each run starts. A word that lies across the cut goes where most of it is. */
function cut(line: string, runs: Run[]): string[] {
  const columns = columnsOf(line);
  // Tabs, and a row that has slipped, are surer guides where they give the right number of cells.
  const parts = line.includes('\t')
    ? line.split('\t')
    : isCrossed(columns, runs) && line.trim().split(/ {2,}/);
  if (parts && parts.length === runs.length) return parts;
  let previous = 0;
  const starts = runs.map(([start], index) => {
    if (index === 0) return 0;
    let [left, right] = [start, start];
    while (isInWord(columns, left)) left--;
    while (isInWord(columns, right)) right++;
    return (previous = Math.max(previous, start - left <= right - start ? left : right));
  });
  return starts.map((start, index) => columns.slice(start, starts[index + 1]).join(''));
}
