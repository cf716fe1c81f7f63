import { prepareSite } from '../../src/build/build.ts';
import { printJobOf } from '../../src/build/edition.ts';
import { buildHost } from '../../src/host/node/build-host.ts';

/** The page that a build would print for a book's first edition, and all that it loads. */
export async function printJobFor(book) {
  const host = buildHost();
  const site = await prepareSite(book, host, { editions: book.editions, outputs: ['pdf'] });
  return printJobOf({ ...site.editions[0], site, host, progress() {} });
}
