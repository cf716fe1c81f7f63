import type { VFile } from 'vfile';
import { refuse } from '../../markdown/report.ts';
import { isUnbroken, readKeys, runsIn } from '../dice/keys.ts';
import type { SheetRow } from './records.ts';

const MONTHS =
  'jan|ene f[eé][bv] mar|mrz|mär a[pvb]r ma[iy] jun|juin jul|juil a[uo]|ago sep o[ck]t nov d[eéi][cz]'
    .split(' ')
    .map((names) => new RegExp(`^(?:${names})`, 'i'));

/** The range that a spreadsheet took for a date: `1-2` comes back as `02-Jan` or `1/2/2025`. */
function rangeBehind(cell: string): string | undefined {
  if (
    !/^(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?[-. ]+\p{L}{3,4}\.?|\p{L}{3,4}[-. ]+\d\d?)$/u.test(cell)
  )
    return;
  const pieces = cell.split(/[-/. ]+/).filter((piece) => piece && !/^\d{4}$/.test(piece));
  const [first, second] = pieces.map(
    (piece) => Number(piece) || MONTHS.findIndex((month) => month.test(piece)) + 1,
  );
  return first && second ? `${Math.min(first, second)}-${Math.max(first, second)}` : undefined;
}

/** Gives back the keys as they were typed, where a spreadsheet has made dates or decimals of them. */
export function restoreKeys(rows: SheetRow[], file: VFile): void {
  const written = rows.map(({ cells: [first = ''] }) => first);
  const dates = written.map(rangeBehind);
  const typed = written.map(
    (cell, row) => dates[row] ?? cell.replace(/^(\d+)(?:\.0+|,00?)$/, '$1'),
  );
  const keys = readKeys(typed);
  if (!keys.every(Boolean)) return;

  // Each reading is a guess, and sure only where together they leave no gap.
  const dated = rows.find((_, row) => dates[row]);
  if (dated && !isUnbroken(runsIn(keys))) {
    if (dates.every(Boolean)) return;
    const reason = `\`${dated.cells[0]}\` looks like a range that the spreadsheet has turned into a date. Format the column as text, type the ranges again, and save.`;
    return refuse(file, 'table-file', dated.line, reason);
  }
  rows.forEach(({ cells }, row) => (cells[0] = typed[row] ?? ''));
}
