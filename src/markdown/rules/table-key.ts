import { warn } from '../report.ts';
import type { Found } from '../tables/found.ts';
import { highest, lowest, spell } from '../tables/keys.ts';
import { rowKey, rowLine } from './rows.ts';

/** Keys that are mistyped, or aren't keys at all. */
export function checkKeys(found: Found): void {
  const { file, choice } = found;
  const { entries, unread } = choice.strip;
  entries.forEach(({ slip, runs }, row) => {
    if (!slip) return;
    const read = runs.map(spell).join(', ');
    const [before, after] = [entries[row - 1], entries[row + 1]];
    const room = before && after && { min: highest(before.runs) + 1, max: lowest(after.runs) - 1 };
    const meant = room && room.min <= room.max ? spell(room) : read;
    const fault = slip === 'dash' ? 'has no dash between its numbers' : 'runs backwards';
    const mend =
      meant === read ? `Write \`${read}\`.` : `The rows round it leave room for \`${meant}\`.`;
    warn(
      file,
      'table-key',
      rowLine(found, row),
      `The key ${rowKey(found, row)} ${fault}, and is read as ${read}. ${mend}`,
    );
  });
  for (const { text, node } of unread) {
    // Words alone are a note or a subheading.
    if (!/\d/.test(text) || text.length > 20) continue;
    const reason = `\`${text}\` is not a key, so this row never comes up. Write a number or a range, such as \`3\`, \`3-5\` or \`10+\`.`;
    warn(file, 'table-key', node, reason);
  }
}
