import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { zipSync } from 'fflate';
import { BookError } from '../model/error.ts';
import { filesIn } from './output.ts';
import { ZIP } from './plan.ts';

const ITCH_FILE_LIMIT = 1000;

/** Archives a finished site, with its PDFs, as itch.io wants it: `index.html` at the top. */
export async function writeZip(site: string): Promise<void> {
  const files = filesIn(site);
  if (files.length > ITCH_FILE_LIMIT) {
    throw new BookError(
      `The site has ${files.length} files, and itch.io takes at most ${ITCH_FILE_LIMIT}. ` +
        'Zip one edition with --edition, or join short chapters.',
    );
  }
  const entries = files.map((file) => [file, readFileSync(path.join(site, file))] as const);
  await writeFile(path.join(site, ZIP), zipSync(Object.fromEntries(entries)));
}
