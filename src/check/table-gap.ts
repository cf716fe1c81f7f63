import { totalsOf, usualDie } from '../tables/dice/fit.ts';
import type { Found } from '../tables/found.ts';
import { spell } from '../tables/dice/keys.ts';
import { rowLine } from './rows.ts';
import { gapsIn, runOn } from './gaps.ts';
import { defineRule, eachTable, type Report } from './rule.ts';

const MOST_LISTED = 6;

export const tableGap = defineRule({
  id: 'table-gap',
  severity: 'warning',
  summary: 'A total with no row, as in a d20 with six rows.',
  check: eachTable(checkGaps),
});

function checkGaps(found: Found, report: Report): void {
  const { table, file, choice } = found;
  const [first, ...more] = gapsIn(found).filter((gap) =>
    // What is added to the die may be meant to lift it past the lowest totals.
    gap.after === null ? !choice.modified : !runOn(found, gap),
  );
  if (!first) return;
  const listed =
    [first, ...more].slice(0, MOST_LISTED).map(spell).join(', ') +
    (more.length >= MOST_LISTED ? ' and more' : '');
  const fitting =
    first.max === totalsOf(table.dice).at(-1) &&
    more.length === 0 &&
    usualDie(table.rows.flatMap(({ keys }) => keys));
  const about = { subject: table.title, cites: [table.dice] };
  if (fitting) {
    const reason = `“${table.title}” is rolled on \`${table.dice}\`, but its ${table.rows.length} rows stop at ${first.min - 1}, so ${listed} gives nothing. Change the die to \`${fitting}\`, or add the rows.`;
    // The die may be typed as `d20`, `1d20` or `D20`.
    const at = /(?<![\p{L}\d])\d*d\d+(?![\p{L}\d])/iu;
    report(file, table.line, reason, { ...about, at, instead: fitting });
  } else {
    const reason = `“${table.title}” has no row for ${listed} on \`${table.dice}\`. Add a row, or widen a key.`;
    report(file, rowLine(found, first.after ?? 0), reason, about);
  }
}
