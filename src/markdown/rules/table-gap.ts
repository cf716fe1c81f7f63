import type { Run } from '../../engine/model.ts';
import { warn } from '../report.ts';
import { rowsOf, totalsOf, usualDie } from '../tables/die.ts';
import type { Found } from '../tables/found.ts';
import { spell } from '../tables/keys.ts';
import { rowLine } from './rows.ts';
import { reportSwallowed } from './table-swallowed.ts';

interface Gap extends Run {
  min: number;
  max: number;
  /** The row of the total just before it. */
  after: number | null;
}

const MOST_LISTED = 6;

/** Totals that the die can give and no row has. */
export function checkGaps(found: Found): void {
  const { table, file, choice } = found;
  const totals = totalsOf(table.dice);
  const gaps: Gap[] = [];
  let after: number | null = null;
  let open: Gap | undefined;
  const rows = rowsOf(totals, table.rows);
  for (const [index, total] of totals.entries()) {
    const row = rows[index] ?? null;
    if (row !== null) [after, open] = [row, undefined];
    else if (open) open.max = total;
    else gaps.push((open = { min: total, max: total, after }));
  }

  const [first, ...more] = gaps.filter((gap) =>
    // What is added to the die may be meant to lift it past the lowest totals.
    gap.after === null ? !choice.modified : !reportSwallowed(found, gap.after, gap.min),
  );
  if (!first) return;
  const listed =
    [first, ...more].slice(0, MOST_LISTED).map(spell).join(', ') +
    (more.length >= MOST_LISTED ? ' and more' : '');
  const fitting =
    first === open && more.length === 0 && usualDie(table.rows.flatMap(({ keys }) => keys));
  if (fitting) {
    const reason = `“${table.title}” is rolled on \`${table.dice}\`, but its ${table.rows.length} rows stop at ${first.min - 1}, so ${listed} gives nothing. Change the die to \`${fitting}\`, or add the rows.`;
    warn(file, 'table-gap', table.line, reason);
  } else {
    const reason = `“${table.title}” has no row for ${listed} on \`${table.dice}\`. Add a row, or widen a key.`;
    warn(file, 'table-gap', rowLine(found, first.after ?? 0), reason);
  }
}
