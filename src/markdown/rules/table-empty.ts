import { warn } from '../report.ts';
import { isBlank } from '../tables/grid.ts';
import type { Found } from '../tables/found.ts';
import { rowKey, rowLine } from './rows.ts';

/** Rows with a key and no result. */
export function checkEmpty(found: Found): void {
  const [first, ...more] = found.choice.strip.entries.flatMap(({ cells }, row) =>
    cells.flat().every(isBlank) ? [row] : [],
  );
  // In a grid of ticks, a blank is an answer.
  const cells = found.choice.strip.entries.flatMap((entry) => entry.cells.flat());
  const isGrid = found.table.columns.length > 2 && cells.filter(isBlank).length > cells.length / 3;
  if (first === undefined || isGrid) return;
  const others = more.length > 0 ? `, nor have ${more.length} more` : '';
  const reason = `The row for ${rowKey(found, first)} has no result${others}. Write one, or a dash if nothing happens.`;
  warn(found.file, 'table-empty', rowLine(found, first), reason);
}
