import fs from 'node:fs';
import path from 'node:path';
import { loadBook } from '../../../book/load.ts';
import { build } from '../../../build/build.ts';
import { buildHost } from '../build-host.ts';
import { diskSource } from '../disk.ts';
import { installPath } from '../install.ts';

/** Writes the site of the book in `docs`, which the editor's Help opens. */
export async function writeManual(out: string): Promise<void> {
  const host = buildHost();
  const book = await loadBook(diskSource(installPath('docs')), host, { players: true });
  const { files } = await build(book, host, { editions: book.editions, outputs: ['site'] });
  // The editor is whole offline only once it has every file, and a host may not serve these.
  for (const name of ['404.html', '.nojekyll']) files.delete(name);
  for (const [name, bytes] of files) {
    fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    fs.writeFileSync(path.join(out, name), bytes);
  }
}
