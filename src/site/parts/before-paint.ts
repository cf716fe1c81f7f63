import type { Context } from '../../model/context.ts';
import { openingOf } from '../../model/opening.ts';

/** What `BEFORE_PAINT` needs to know a book again. A preview's address serves many books. */
export const identityAttributes = ({ book, published, root }: Context) => ({
  dataBook: book.id,
  ...(published && {
    dataTop: root || './',
    dataOpening: openingOf(book),
    dataIdStated: book.settings.id === undefined ? undefined : '',
  }),
});

/**
 * Runs before the first paint, so that neither the controls nor the colours flash in. If no scheme
 * was chosen, the system decides.
 *
 * It also settles `saves`, the id that this reader saves under. A new title gives a book a new id, so
 * one with the address and most of the chapters of the last, and no other stated id, goes on with that one's.
 */
export const BEFORE_PAINT = `{
  const { dataset } = document.documentElement;
  dataset.js = '';
  dataset.saves = dataset.book;
  try {
    if (dataset.top) dataset.address = 'rollfold:at:' + new URL(dataset.top, location).pathname;
    const last = JSON.parse(localStorage[dataset.address]).data;
    const [was, is] = [last, dataset].map(({ opening }) => opening.split(' '));
    const isKin = is.filter((slug) => was.includes(slug)).length * 2 > Math.min(was.length, is.length);
    if (last.book === dataset.book || (isKin && !('idStated' in dataset))) dataset.saves = last.saves;
  } catch {}
  const key = 'rollfold:' + dataset.saves + ':scheme';
  try { dataset.scheme = JSON.parse(localStorage[key + ':' + (dataset.copy ?? 'players')] ?? localStorage[key]).data } catch {}
}`;
