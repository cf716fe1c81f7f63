import { modelOf } from '../engine/model-of.ts';
import type { Cell, Table } from '../engine/model.ts';
import { linkedIds, reachable } from '../engine/reachable.ts';
import { curl } from '../markdown/resolve/quotes.ts';
import type { Book, BookTable } from '../model/book.ts';
import { stamper, type Stamps } from './stamps.ts';

/** A table as a page carries it. */
export type PageTable = Table & Stamps;

/** The script that holds an edition's shared tables, beside its pages. */
export const SHARED_TABLES = 'rollfold-tables.js';

/** Characters of JSON. Up to this, each page is better off with its own copy than a second request. */
const MOST_REPEATED = 32_000;

interface Catalogue {
  /** The tables with these ids, and those that a roll on them can lead to. */
  reach: (ids: Iterable<string>) => PageTable[];
  /** Those that other chapters lead to, where they are too many to repeat in every page. */
  shared: Set<PageTable>;
}

const catalogues = new WeakMap<BookTable[], Catalogue>();

/** Every table is stamped once for a book, not once for each page. */
function catalogueOf(book: Book): Catalogue {
  const known = catalogues.get(book.tables);
  if (known) return known;
  const byId = new Map(book.tables.map((table) => [table.id, table]));
  const stamp = stamper((id) => byId.get(id));
  const carried = new Map(
    book.tables.map((table) => [
      table.id,
      { ...modelOf(withCurledQuotes(book, table)), ...stamp(table) },
    ]),
  );
  const find = (id: string) => carried.get(id);
  const reach = (ids: Iterable<string>) =>
    reachable(
      [...ids].flatMap((id) => find(id) ?? []),
      find,
    );
  const afar = reach(
    book.tables.flatMap((table) =>
      linkedIds(table).filter((id) => byId.get(id)?.chapter !== table.chapter),
    ),
  );
  const shared = new Set(JSON.stringify(afar).length > MOST_REPEATED ? afar : []);
  catalogues.set(book.tables, { reach, shared });
  return { reach, shared };
}

/** The tables with these ids, and those that a roll on them can lead to. */
export const pageTables = (book: Book, ids: Iterable<string>): PageTable[] =>
  catalogueOf(book).reach(ids);

/** The same, less those in `SHARED_TABLES`, and whether there are any such. */
export function carriedTables(book: Book, ids: Iterable<string>) {
  const { reach, shared } = catalogueOf(book);
  const needed = reach(ids);
  const own = needed.filter((table) => !shared.has(table));
  return { own, needsShared: own.length < needed.length };
}

/** The text of `SHARED_TABLES`, if the book has one. A classic script loads from `file:` too. */
export function sharedTablesScript(book: Book): string | undefined {
  const { shared } = catalogueOf(book);
  if (shared.size === 0) return undefined;
  return `self.rollfoldTables=JSON.parse(${JSON.stringify(JSON.stringify([...shared]))})`;
}

/** A table with the quotation marks that its chapter shows. The model keeps them as typed. */
export function withCurledQuotes<T extends Table>(book: Book, table: T): T {
  const { language } = book.settings;
  const curlCell = (cell: Cell) => {
    const whole = curl(cell.map(({ text }) => text).join(''), language);
    let at = 0;
    return cell.map((part) => ({ ...part, text: whole.slice(at, (at += part.text.length)) }));
  };
  return {
    ...table,
    title: curl(table.title, language),
    columns: table.columns.map((column) => curl(column, language)),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(curlCell) })),
  };
}
