import { warn } from '../report.ts';
import type { Found } from '../tables/found.ts';
import { rowLine } from './rows.ts';

/** Reports a missing row that has run on into the one above, if that is where `total` went. */
export function reportSwallowed(found: Found, above: number, total: number): boolean {
  const key = new RegExp(
    String.raw`(?<=\S\s)0?${total}(?:\s?[-–—]\s?\d+)?[.:]?\s(?:\|\s)*\p{Lu}.{0,24}`,
    'u',
  );
  const texts = found.choice.strip.entries[above]?.cells.flat().map(({ text }) => text) ?? [];
  const [lost] = key.exec(texts.join(' ')) ?? [];
  if (!lost) return false;
  const reason = `“${found.table.title}” has no row for ${total}, which seems to have run into this one, at \`${lost.trim()}\`. Start a new row there.`;
  warn(found.file, 'table-swallowed', rowLine(found, above), reason);
  return true;
}
