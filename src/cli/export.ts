import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import GithubSlugger from 'github-slugger';
import { BookError } from '../model/error.ts';
import { ownFiles, replaceFolder } from '../build/output.ts';
import { toFoundry } from '../export/foundry.ts';
import { toJson } from '../export/json.ts';
import { assertWhole, openTables } from './open.ts';
import { plural, print } from './report.ts';

const formats = { foundry: toFoundry, json: toJson };

/** File systems allow 255 bytes, and a letter can take four. */
const LONGEST_NAME = 60;

export default async function exportTables(
  format: keyof typeof formats,
  dir: string,
  { out = path.join('export', format), edition }: { out?: string; edition?: string },
): Promise<void> {
  const book = await openTables(dir, edition);
  assertWhole(book);
  if (book.tables.length === 0) throw new BookError('This book has no rollable table to export.');
  if (ownFiles(out, book).some((file) => !file.endsWith('.json'))) {
    throw new BookError(`Nothing was written: ${out} holds a build. Give --out another folder.`);
  }

  const names = new GithubSlugger();
  await replaceFolder(path.resolve(out), book, async (staging) => {
    for (const table of book.tables) {
      const name = names.slug(table.id.replaceAll('/', '--').slice(0, LONGEST_NAME));
      const json = JSON.stringify(formats[format](table, book), null, 2);
      await writeFile(path.join(staging, `${name || names.slug('table')}.json`), `${json}\n`);
    }
  });
  print([`${plural(book.tables.length, 'table')} in ${out}`]);
}
