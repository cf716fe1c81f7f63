import type { Run } from '../../engine/model.ts';
import { warn } from '../report.ts';
import type { Found } from '../tables/found.ts';
import { shared, spell } from '../tables/keys.ts';
import { rowKey, rowLine } from './rows.ts';

const MOST_REPORTED = 5;

/** Totals that two rows claim. */
export function checkOverlaps(found: Found): void {
  const { table, file, choice } = found;
  const runs = table.rows
    .flatMap(({ keys }, row) =>
      choice.strip.entries[row]?.slip ? [] : keys.map((run) => ({ run, row })),
    )
    .sort((a, b) => (a.run.min ?? -Infinity) - (b.run.min ?? -Infinity) || a.row - b.row);

  let furthest: { run: Run; row: number } | undefined;
  let reported = 0;
  for (const next of runs) {
    const both = furthest && furthest.row !== next.row && shared(furthest.run, next.run);
    if (furthest && both && reported++ < MOST_REPORTED) {
      const [first, second] = [Math.min(furthest.row, next.row), Math.max(furthest.row, next.row)];
      const reason = `The key ${rowKey(found, second)} shares ${spell(both)} with ${rowKey(found, first)} on line ${rowLine(found, first)}, which is the row that comes up. Change one of them.`;
      warn(file, 'table-overlap', rowLine(found, second), reason);
    }
    if (!furthest || (next.run.max ?? Infinity) > (furthest.run.max ?? Infinity)) furthest = next;
  }
}
