import { type Settings } from '../../src/model/settings/book.ts';
import type { PressSettings } from '../../src/model/settings/sheets.ts';
import type { Master } from '../master.ts';
import { closingPages, padTo, pageRange } from './impose.ts';
import { MM } from './paper.ts';
import {
  type Binding,
  isSelfCovered,
  MOST_STAPLED,
  pageMultiple,
  SHOPS,
  spineWidth,
} from './shops.ts';

/** A page of the master; `undefined` is a blank. */
type Page = number | undefined;

/** What goes between the covers, or with `cover: self` the whole book. */
export interface BookBlock {
  /** The first is an odd-numbered page. */
  pages: Page[];
  /** The front's and the back's, where either is printed. */
  insideCovers?: [Page, Page];
  /** None for a sheet. */
  binding: Binding | undefined;
  /** In points. */
  spine: number;
}

type Layout = Pick<Master, 'pages' | 'blanks' | 'insideCovers' | 'trim'>;

export function planBookBlock(
  master: Layout,
  settings: Pick<Settings, 'press' | 'print'>,
): BookBlock {
  const { press, print } = settings;
  if (print.format !== 'booklet')
    return { pages: pageRange(1, master.pages), binding: undefined, spine: 0 };
  const shop = SHOPS[press.shop];
  const thick = master.pages - 4 + (shop.lastPageBlank ? 1 : 0) > MOST_STAPLED;
  const glued = press.spine || thick || !shop.staples;
  const binding = press.binding ?? (glued ? 'perfect' : 'stapled');
  const multiple = pageMultiple(shop, binding, master.trim);
  if (isSelfCovered(settings)) {
    const length = Math.ceil(master.pages / multiple) * multiple;
    const pages = padTo(length, pageRange(1, master.pages), closingPages(master, print));
    return { pages, binding, spine: 0 };
  }

  const between = pageRange(2, master.pages - 1).filter((page) => !master.blanks.includes(page));
  const inside = insideCovers(master, between, press, binding);
  const printed = between.filter((page) => !inside.includes(page));
  const first = printed[0] ?? 3;
  const last = printed.at(-1) ?? 3;
  // Even pages were laid out for the back of a leaf, and stay so behind a blank.
  const start = first % 2 === 0 ? first - 1 : first;
  const needed = last - start + 1 + (shop.lastPageBlank ? 1 : 0);
  const count = Math.ceil(needed / multiple) * multiple;
  const pages = pageRange(start, start + count - 1).map((page) =>
    page >= first && page <= last && page < master.pages ? page : undefined,
  );
  const spine = press.spine ? press.spine * MM : spineWidth(count);
  return {
    pages,
    insideCovers: inside.some(Boolean) ? inside : undefined,
    binding,
    spine: binding === 'perfect' ? spine : 0,
  };
}

/**
 * The cover of a stapled book is its outermost sheet, as in the zine, and has whatever falls on it.
 * That of a glued book has only what the author placed there.
 */
function insideCovers(
  { pages, insideCovers: placed }: Layout,
  printed: number[],
  press: PressSettings,
  binding: Binding,
): [Page, Page] {
  const outermost = pages % 4 === 0 ? [2, pages - 1] : [2];
  const falls = (press.insideCovers ?? binding === 'stapled') ? outermost : [];
  const taken = printed.filter((page) => placed.includes(page) || falls.includes(page));
  const wanted = press.insideCovers ?? SHOPS[press.shop].printsInsideCovers;
  // A book must have something between its covers.
  if (!wanted || taken.length === printed.length) return [undefined, undefined];
  return [taken.find((page) => page === 2), taken.find((page) => page > 2)];
}
