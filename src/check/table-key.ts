import type { Found } from '../tables/found.ts';
import { highest, lowest, spell } from '../tables/dice/keys.ts';
import { rowKey, rowLine, typedKey } from './rows.ts';
import { defineRule, eachTable, type Report } from './rule.ts';

export const tableKey = defineRule({
  id: 'table-key',
  severity: 'warning',
  summary: "A key such as `18-17` or `91=94`, or one that can't be read.",
  check: eachTable(checkKeys),
});

function checkKeys(found: Found, report: Report): void {
  const { file, choice } = found;
  const { entries, unread } = choice.lookup;
  entries.forEach(({ slip, runs }, row) => {
    if (!slip) return;
    const read = runs.map(spell).join(', ');
    const [before, after] = [entries[row - 1], entries[row + 1]];
    const room = before && after && { min: highest(before.runs) + 1, max: lowest(after.runs) - 1 };
    const meant = room && room.min <= room.max ? spell(room) : read;
    const fault = slip === 'dash' ? 'has no dash between its numbers' : 'runs backwards';
    const mend =
      meant === read ? `Write \`${read}\`.` : `The rows round it leave room for \`${meant}\`.`;
    report(
      file,
      rowLine(found, row),
      `The key ${rowKey(found, row)} ${fault}, and is read as ${read}. ${mend}`,
      { subject: typedKey(found, row), instead: meant },
    );
  });
  for (const { text, node } of unread) {
    // Words alone are a note or a subheading.
    if (!/\d/.test(text) || text.length > 20) continue;
    const reason = `\`${text}\` is not a key, so this row never comes up. Write a number or a range, such as \`3\`, \`3-5\` or \`10+\`.`;
    report(file, node, reason, { subject: text });
  }
}
