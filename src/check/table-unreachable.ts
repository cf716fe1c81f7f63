import { covers } from '../engine/rows.ts';
import { rowsOf, totalsOf } from '../tables/dice/fit.ts';
import type { Found } from '../tables/found.ts';
import { isOpen } from '../tables/dice/keys.ts';
import { vocabulary } from '../tables/vocabulary.ts';
import { rowKey, rowLine, typedKey } from './rows.ts';
import { defineRule, eachTable, type Report } from './rule.ts';

export const tableUnreachable = defineRule({
  id: 'table-unreachable',
  severity: 'warning',
  summary: 'A row that the die never gives, where no modifier is mentioned.',
  check: eachTable(checkUnreachable),
});

function checkUnreachable(found: Found, report: Report): void {
  const { table, file, choice } = found;
  const [{ section }] = choice.candidates;
  const modified =
    choice.modified ||
    table.rows.some(({ keys }) => keys.some(isOpen)) ||
    section.prose.some(
      (text) => vocabulary.modifier.test(text) || /\s[-+−]\d|\d ?\+ ?\p{L}/u.test(text),
    );
  if (modified) return;

  const totals = [
    ...new Set((table.diceChoices ?? [table.dice]).flatMap((dice) => totalsOf(dice))),
  ].sort((a, b) => a - b);
  const reached = new Set(rowsOf(totals, table.rows));
  // A row that another only hides is an overlap.
  const [first, ...more] = table.rows.flatMap(({ keys }, row) =>
    reached.has(row) || totals.some((total) => keys.some((run) => covers(run, total))) ? [] : [row],
  );
  if (first === undefined) return;
  const others = more.length > 0 ? `, nor ${more.length} more of the keys` : '';
  const reason = `\`${table.dice}\` never gives ${rowKey(found, first)}${others}. Change the die or the keys; if a modifier is added, write the die as \`${table.dice}+\`.`;
  report(file, rowLine(found, first), reason, {
    subject: typedKey(found, first),
    cites: [table.dice],
  });
}
