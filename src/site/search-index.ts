import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as pagefind from 'pagefind';
import type { Book } from '../model/book.ts';

/** With three editions, this keeps a long book under itch.io's 1,000 files. */
const MOST_FRAGMENTS = 100;

/** Pagefind's ready-made interfaces, which the site doesn't use. */
const UNUSED = /(-ui|-highlight)\.(js|css)$/;

/** Where Pagefind would join two words. */
const RUN_ON = /<\/(th|dt|dd|caption|summary)>|<br>/g;

export async function writeSearchIndex(dir: string, book: Book): Promise<void> {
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
      const content = (await readFile(path.join(dir, url), 'utf8')).replace(RUN_ON, ' $&');
      errors.push(...(await index.addHTMLFile({ url, content })).errors);
    }
    const written = await index.getFiles();
    errors.push(...written.errors);
    if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
    for (const { path: name, content } of written.files) {
      if (UNUSED.test(name)) continue;
      const file = path.join(dir, 'pagefind', name);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
  } finally {
    await pagefind.close();
  }
}
