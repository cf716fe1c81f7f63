import { prepareAssets } from '../pictures/assets.ts';
import type { Edition } from '../model/edition.ts';
import type { Book, Medium } from '../model/book.ts';
import type { SiteEdition } from '../model/site.ts';

/** Gives each edition its folder, pictures and fonts. */
export function prepareEditions(
  book: Book,
  editions: Edition[],
  media: Medium[],
): Promise<SiteEdition[]> {
  return Promise.all(
    editions.map(async (edition, index) => ({
      edition,
      folder: index === 0 ? '' : `editions/${edition.id}`,
      assets: await prepareAssets(book, edition, media),
    })),
  );
}
