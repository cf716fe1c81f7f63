import type { PressSettings } from '../../src/model/settings/sheets.ts';
import type { Master } from '../master.ts';
import { pageRange } from './impose.ts';
import { MM } from './paper.ts';
import { type Binding, MOST_STAPLED, SHOPS, spineWidth } from './shops.ts';

/** What goes between the covers. */
export interface BookBlock {
  /** Pages of the master, starting on a right-hand page; `undefined` is a blank. */
  pages: (number | undefined)[];
  binding: Binding;
  /** In points. */
  spine: number;
}

export function planBookBlock(
  master: Pick<Master, 'pages' | 'blanks'>,
  press: PressSettings,
): BookBlock {
  const printed = pageRange(2, master.pages - 1).filter((page) => !master.blanks.includes(page));
  const first = printed[0] ?? 3;
  const last = printed.at(-1) ?? 3;
  // Even pages were laid out as left-hand ones, and stay so behind a blank.
  const start = first % 2 === 0 ? first - 1 : first;
  const needed = last - start + 1 + (SHOPS[press.shop].lastPageBlank ? 1 : 0);
  const binding = press.binding ?? (press.spine || needed > MOST_STAPLED ? 'perfect' : 'stapled');
  const leaf = binding === 'stapled' ? 4 : 2;
  const count = Math.ceil(needed / leaf) * leaf;
  const pages = pageRange(start, start + count - 1).map((page) =>
    page >= first && page <= last && page < master.pages ? page : undefined,
  );
  const spine = press.spine ? press.spine * MM : spineWidth(count);
  return { pages, binding, spine: binding === 'perfect' ? spine : 0 };
}
