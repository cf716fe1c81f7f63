import { isBlank } from '../tables/shapes/grid.ts';
import type { Found } from '../tables/found.ts';
import { rowKey, rowLine, typedKey } from './rows.ts';
import { defineRule, eachTable, type Report } from './rule.ts';

export const tableEmpty = defineRule({
  id: 'table-empty',
  severity: 'warning',
  summary: 'A row with no result.',
  check: eachTable(checkEmpty),
});

function checkEmpty(found: Found, report: Report): void {
  const [first, ...more] = found.choice.lookup.entries.flatMap(({ cells }, row) =>
    cells.flat().every(isBlank) ? [row] : [],
  );
  // In a grid of ticks, a blank is an answer.
  const cells = found.choice.lookup.entries.flatMap((entry) => entry.cells.flat());
  const isGrid = found.table.columns.length > 2 && cells.filter(isBlank).length > cells.length / 3;
  if (first === undefined || isGrid) return;
  const others = more.length > 0 ? `, nor have ${more.length} more` : '';
  const reason = `The row for ${rowKey(found, first)} has no result${others}. Write one, or a dash if nothing happens.`;
  report(found.file, rowLine(found, first), reason, { subject: typedKey(found, first) });
}
