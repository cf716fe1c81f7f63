import { BookError } from '../../src/model/error.ts';
import type { Book } from '../../src/model/book.ts';
import type { Table } from '../../src/engine/model.ts';
import { pageTables } from '../../src/render/page-tables.ts';

export function tableNamed(book: Book, id: string, asker: string): Table {
  const table = book.tables.find((candidate) => candidate.id === id);
  if (table) return table;
  throw new BookError(
    `${asker} asks for the table “${id}”, which the book lacks. \`rollfold tables\` lists the ids.`,
  );
}

/** The named tables and those they lead to. */
export function tablesFor(book: Book, ids: string[], asker: string): Table[] {
  for (const id of ids) tableNamed(book, id, asker);
  return pageTables(book, ids);
}
