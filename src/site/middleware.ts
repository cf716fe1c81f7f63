import type { MiddlewareHandler } from 'astro';
import { site } from 'virtual:rollfold/site';
import type { Medium } from '../model/book.ts';

const COVER_FOLDER = /(?<=\/)editions\/[^/]+(?=\/index\.html$)/;

/** The routes that are not for the web. */
const MEDIA: Record<string, Medium> = { 'print-preview': 'print', 'epub.trees': 'epub' };

/** Tells every route and component which book, edition and medium it is rendering. */
export const onRequest: MiddlewareHandler = ({ locals, params, routePattern, url }, next) => {
  const { editions, downloads, published } = site;
  // Astro drops `/index.html` before it reads a path's parameters, so a cover page has none.
  const named = params.rollfoldEdition ?? COVER_FOLDER.exec(url.pathname)?.[0] ?? '';
  const current = editions.find(({ folder }) => folder === named);
  if (!current) return next();
  const root = current.folder.replace(/[^/]+\/?/g, '../');
  locals.rollfold = {
    book: current.book,
    edition: current.edition,
    medium: MEDIA[routePattern.split('/').at(-1) ?? ''] ?? 'web',
    assets: current.assets,
    editions: editions.map(({ edition, book, folder }) => ({
      edition,
      book,
      href: edition === current.edition ? '' : root + (folder && `${folder}/`),
    })),
    root,
    downloads: downloads(current.book),
    published,
  };
  return next();
};
