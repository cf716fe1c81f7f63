import Papa from 'papaparse';
import { asCell, type Grid, gridOf } from '../tables/grid.ts';
import { numbered } from '../tables/numbering.ts';
import { words } from '../words.ts';

/** The cells that a spreadsheet put on the clipboard. Text that is only indented with tabs has none. */
export function cellsIn(text: string): string[][] | undefined {
  if (!text.includes('\t')) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: '\t',
    skipEmptyLines: 'greedy',
  });
  // A spreadsheet quotes only a cell of several lines, so a cell may just begin with a quotation.
  const rows =
    errors.length === 0 && data.flat().some((cell) => cell.includes('\n'))
      ? data
      : text
          .split('\n')
          .filter((line) => line.trim())
          .map((line) => line.split('\t'));
  const isEven = rows.every(({ length }) => length === rows[0]?.length);
  const isList = rows.every(([first = '']) => /^\s*([-*•·o]|\d+[.)])?\s*$/.test(first));
  return isEven && !isList ? rows.map((row) => row.map(asCell)) : undefined;
}

/** The first row is the header, unless it starts with a number. */
export function tableOf(rows: string[][]): Grid {
  const [first = []] = rows;
  if (!/^[\d\s–-]+$/.test(first[0] ?? '')) return gridOf(rows);
  const grid = gridOf([first.map((_, column) => (column === 1 ? words.result : '')), ...rows]);
  return rows.every(([key], row) => key === `${row + 1}`)
    ? numbered(grid, `d${rows.length}`)
    : grid;
}
