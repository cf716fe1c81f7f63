import type { Run } from '../engine/model.ts';
import type { Found } from '../tables/found.ts';
import { isOpen, shared, spell } from '../tables/dice/keys.ts';
import { rowKey, rowLine, typedKey } from './rows.ts';
import { defineRule, eachTable, type Report } from './rule.ts';

const MOST_REPORTED = 5;

export const tableOverlap = defineRule({
  id: 'table-overlap',
  severity: 'warning',
  summary: 'A total that two rows claim. The first comes up.',
  check: eachTable(checkOverlaps),
});

function checkOverlaps(found: Found, report: Report): void {
  const { table, file, choice } = found;
  const runs = table.rows
    .flatMap(({ keys }, row) =>
      choice.lookup.entries[row]?.slip ? [] : keys.map((run) => ({ run, row })),
    )
    .sort((a, b) => (a.run.min ?? -Infinity) - (b.run.min ?? -Infinity) || a.row - b.row);

  let furthest: { run: Run; row: number } | undefined;
  let reported = 0;
  for (const next of runs) {
    const both = furthest && furthest.row !== next.row && shared(furthest.run, next.run);
    // `20` before `9+` is an exception to it, not a slip.
    const excepted =
      furthest &&
      isOpen(furthest.run) &&
      next.row < furthest.row &&
      next.run.min !== furthest.run.min &&
      !isOpen(next.run);
    if (furthest && both && !excepted && reported++ < MOST_REPORTED) {
      const [first, second] = [Math.min(furthest.row, next.row), Math.max(furthest.row, next.row)];
      const reason = `The key ${rowKey(found, second)} shares ${spell(both)} with ${rowKey(found, first)} on line ${rowLine(found, first)}, which is the row that comes up. Change one of them.`;
      const { min, max } = next.run;
      // Where a row begins on the total that the last one ended on, it is meant to begin after it.
      const isLate =
        next.row === second &&
        table.rows[second]?.keys.length === 1 &&
        min !== null &&
        max !== null &&
        min < max &&
        min === both.max;
      report(file, rowLine(found, second), reason, {
        subject: typedKey(found, second),
        cites: [typedKey(found, first)],
        instead: isLate ? spell({ min: min + 1, max }) : undefined,
      });
    }
    if (!furthest || (next.run.max ?? Infinity) > (furthest.run.max ?? Infinity)) furthest = next;
  }
}
