import type { Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import * as pagefind from 'pagefind';
import type { Book } from '../model/book.ts';

/** With three editions, this keeps a long book under itch.io's 1,000 files. */
const MOST_FRAGMENTS = 100;

/** Pagefind's ready-made interfaces, which the site doesn't use. */
const UNUSED = /(-ui|-highlight)\.(js|css)$/;

/** Where Pagefind would join two words. */
const RUN_ON = /<\/(th|dt|dd|caption|summary)>|<br>/g;

export async function searchFiles(book: Book, pages: Map<string, Root>): Promise<Record<string, Uint8Array>> {
  try {
    const { index, errors } = await pagefind.createIndex({
      keepIndexUrl: true,
      // Alt text would match words that the reader can't see.
      excludeSelectors: ['img'],
      maxFragments: MOST_FRAGMENTS,
    });
    if (!index) throw new Error(`Pagefind would not start: ${errors.join('; ')}`);
    for (const { slug } of book.chapters) {
      const url = `${slug}.html`;
      const content = toHtml(pages.get(slug) ?? []).replace(RUN_ON, ' $&');
      errors.push(...(await index.addHTMLFile({ url, content })).errors);
    }
    const written = await index.getFiles();
    errors.push(...written.errors);
    if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
    const used = written.files.filter(({ path }) => !UNUSED.test(path));
    return Object.fromEntries(used.map(({ path, content }) => [`pagefind/${path}`, content]));
  } finally {
    await pagefind.close();
  }
}
