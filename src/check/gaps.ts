import type { Run } from '../engine/model.ts';
import { rowsOf, totalsOf } from '../tables/dice/fit.ts';
import type { Found } from '../tables/found.ts';

export interface Gap extends Run {
  min: number;
  max: number;
  /** The row of the total just before it. */
  after: number | null;
}

/** The totals that the die can give and no row has. */
export function gapsIn({ table }: Found): Gap[] {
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
  return gaps;
}

/** The start of a missing row, if it has run on into the one above. */
export function runOn({ choice }: Found, { after, min }: Gap): string | undefined {
  const key = new RegExp(
    String.raw`(?<=\S\s)0?${min}(?:\s?[-–—]\s?\d+)?[.:]?\s(?:\|\s)*\p{Lu}.{0,24}`,
    'u',
  );
  const texts = choice.lookup.entries[after ?? -1]?.cells.flat().map(({ text }) => text) ?? [];
  return key.exec(texts.join(' '))?.[0].trim();
}
