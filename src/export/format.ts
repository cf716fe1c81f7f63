import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import GithubSlugger from 'github-slugger';
import type { Book, BookTable, Message } from '../model/book.ts';

/** Writes a book's tables into an empty folder. `advice` says what to do with them next. */
export type Format = (
  book: Book,
  dir: string,
) => Promise<{ messages?: Message[]; advice?: string }>;

/** File systems allow 255 bytes, and a letter can take four. */
const LONGEST_NAME = 60;

export const writeJson = (file: string, value: unknown): Promise<void> =>
  writeFile(file, `${JSON.stringify(value, null, 2)}\n`);

/** One JSON file for each table, named after its id. */
export async function writeEachTable(
  book: Book,
  dir: string,
  convert: (table: BookTable) => unknown,
) {
  const names = new GithubSlugger();
  for (const table of book.tables) {
    const name = names.slug(table.id.replaceAll('/', '--').slice(0, LONGEST_NAME));
    await writeJson(path.join(dir, `${name || names.slug('table')}.json`), convert(table));
  }
}
