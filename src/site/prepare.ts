import { type AssetOptions, prepareAssets } from '../theme/assets.ts';
import type { Edition } from '../model/edition.ts';
import type { Book, Medium } from '../model/book.ts';
import type { Host } from '../model/host.ts';
import { folderOf, type SiteEdition } from '../model/site.ts';
import { bookFor } from '../model/for-edition.ts';
import { applyRules } from '../check/apply.ts';

/** Gives each edition its chapters, folder, pictures and fonts. */
export function prepareEditions(
  whole: Book,
  editions: Edition[],
  media: Medium[],
  host: Host,
  options?: AssetOptions,
): Promise<SiteEdition[]> {
  return Promise.all(
    editions.map(async (edition, index) => {
      const book = bookFor(whole, edition);
      const assets = await prepareAssets(book, edition, media, host, options);
      return {
        edition,
        book,
        folder: folderOf(edition, index),
        assets: { ...assets, messages: applyRules(assets.messages, book) },
      };
    }),
  );
}
