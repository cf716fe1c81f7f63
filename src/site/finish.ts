import type { Edition } from '../model/edition.ts';
import type { Book } from '../model/book.ts';
import { writeDiskScript } from './offline/from-disk.ts';
import { writeManifest } from './offline/manifest.ts';
import { writeWorker } from './offline/precache.ts';
import { writeSearchIndex } from './search-index.ts';

/** Gives each edition's folder its search index, manifest and service worker. */
export async function finishSite(
  outDir: string,
  book: Book,
  editions: { edition: Edition; dir: string }[],
): Promise<void> {
  await writeDiskScript(outDir);
  for (const { edition, dir } of editions) {
    await Promise.all([writeSearchIndex(dir, book), writeManifest(dir, book, edition)]);
    await writeWorker(outDir, dir, book);
  }
}
