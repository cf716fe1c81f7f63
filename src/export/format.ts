import GithubSlugger from 'github-slugger';
import type { Book, BookTable, Message } from '../model/book.ts';

/** A book's tables as files, by name. `advice` says what to do with them next. */
export interface Exported {
  files: Record<string, string | Uint8Array>;
  messages?: Message[];
  advice?: string;
}

/** File systems allow 255 bytes, and a letter can take four. */
const LONGEST_NAME = 60;

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** One JSON file for each table, named after its id. */
export function fileForEachTable(book: Book, convert: (table: BookTable) => unknown) {
  const names = new GithubSlugger();
  return Object.fromEntries(
    book.tables.map((table) => {
      const name = names.slug(table.id.replaceAll('/', '--').slice(0, LONGEST_NAME));
      return [`${name || names.slug('table')}.json`, asJson(convert(table))];
    }),
  );
}
