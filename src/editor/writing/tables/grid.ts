import { textWidth } from '../../../model/text-width.ts';

/** A pipe table as cells of Markdown. Row 0 is its header. */
export interface Grid {
  /** What opens each line, within a quotation or a list. */
  prefix: string;
  /** For each column, the colons at the two ends of its dashes. */
  align: [string, string][];
  rows: string[][];
}

export interface CellPlace {
  row: number;
  column: number;
}

/** A cell's words, and where they are in its line. */
export interface TypedCell {
  text: string;
  from: number;
  to: number;
  /** Where the bar that ends it is. */
  end: number;
}

const prefixOf = (line: string) => /^[\s>]*/.exec(line)?.[0] ?? '';

/** A bar doesn't end a cell when it is escaped, in code, or in a link such as `[[Note|words]]`. */
const CELL = /(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*/y;

export function cellsOf(line: string): TypedCell[] {
  const cells: TypedCell[] = [];
  let at = prefixOf(line).length;
  if (line[at] === '|') at++;
  while (at < line.trimEnd().length) {
    CELL.lastIndex = at;
    const [raw = ''] = CELL.exec(line) ?? [];
    const text = raw.trim();
    const from = at + (text ? raw.indexOf(text) : Math.min(1, raw.length));
    cells.push({ text, from, to: from + text.length, end: at + raw.length });
    at += raw.length + 1;
  }
  return cells;
}

export function readGrid([head = '', dashes = '', ...body]: string[]): Grid {
  const align = cellsOf(dashes).map(({ text }): [string, string] => [
    text.startsWith(':') ? ':' : '-',
    text.endsWith(':') ? ':' : '-',
  ]);
  const rows = [head, ...body].map((line) => {
    const cells = cellsOf(line).map(({ text }) => text);
    return [...cells, ...align.slice(cells.length).map(() => '')];
  });
  return { prefix: prefixOf(dashes), align, rows };
}

export const gridOf = (rows: string[][]): Grid => ({
  prefix: '',
  align: (rows[0] ?? []).map(() => ['-', '-']),
  rows,
});

/** In characters. A wider table is not padded in full, and only its short cells line up. */
const [WIDEST_TABLE, WIDEST_PADDING] = [100, 16];

export const widthOf = (text: string) => textWidth(text.normalize());

export function writeGrid({ prefix, align, rows }: Grid): string[] {
  const full = align.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 3),
  );
  const fits = full.reduce((sum, width) => sum + width + 3, 1) <= WIDEST_TABLE;
  const widths = full.map((width) => (fits ? width : Math.min(width, WIDEST_PADDING)));
  const line = (cells: string[]) => {
    const padded = cells.map(
      (text, column) => text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text))),
    );
    return `${prefix}| ${padded.join(' | ')} |`;
  };
  const dashes = align.map(
    ([left, right], column) => left + '-'.repeat((widths[column] ?? 3) - 2) + right,
  );
  return rows.toSpliced(1, 0, dashes).map(line);
}

/** Markdown as it goes in a cell, on one line. */
export const asCell = (markdown: string): string =>
  markdown
    .trim()
    .replace(/(?<!\\)\|/g, '\\|')
    .replace(/\s*\n\s*/g, '<br />');

export const withRow = (grid: Grid, at: number): Grid => ({
  ...grid,
  rows: grid.rows.toSpliced(
    at,
    0,
    grid.align.map(() => ''),
  ),
});

export const withColumn = (grid: Grid, at: number): Grid => ({
  ...grid,
  align: grid.align.toSpliced(at, 0, ['-', '-']),
  rows: grid.rows.map((row) => row.toSpliced(at, 0, '')),
});

export const withoutColumn = (grid: Grid, at: number): Grid => ({
  ...grid,
  align: grid.align.toSpliced(at, 1),
  rows: grid.rows.map((row) => row.toSpliced(at, 1)),
});

/** Lays cells over the grid from a place, as a spreadsheet does. It grows to take them. */
export function withCells(grid: Grid, { row, column }: CellPlace, cells: string[][]): Grid {
  let grown = grid;
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  while (grown.align.length < column + width) grown = withColumn(grown, grown.align.length);
  const rows = Array.from({ length: Math.max(grid.rows.length, row + cells.length) }, (_, y) =>
    (grown.rows[y] ?? grown.align.map(() => '')).map(
      (text, x) => cells[y - row]?.[x - column] ?? text,
    ),
  );
  return { ...grown, rows };
}
