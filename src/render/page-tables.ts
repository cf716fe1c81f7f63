import { createHash } from 'node:crypto';
import type { Book } from '../model/book.ts';
import type { Cell, Table } from '../engine/model.ts';
import { reachable } from '../engine/reachable.ts';
import { curl, curlsQuotes } from '../markdown/quotes.ts';

/** A table as a page carries it. */
export interface PageTable extends Table {
  /** Changes when anything that a roll on this table can reach does. */
  stamp: string;
}

/** The tables with these ids, and those that a roll on them can lead to. */
export function pageTables(book: Book, ids: Iterable<string>): PageTable[] {
  const byId = new Map(book.tables.map((table) => [table.id, table]));
  const find = (id: string) => byId.get(id);
  const needed = new Set(
    [...ids].flatMap((id) => find(id) ?? []).flatMap((table) => reachable(table, find)),
  );
  return [...needed].map((table) => {
    const { id, title, dice, columns, mode, modifier, rows } = withCurledQuotes(book, table);
    return { id, title, dice, columns, mode, modifier, rows, stamp: stamp(reachable(table, find)) };
  });
}

/** A table with the quotation marks that its chapter shows. The model keeps them as typed. */
export function withCurledQuotes<T extends Table>(book: Book, table: T): T {
  if (!curlsQuotes(book.settings.language)) return table;
  const curlCell = (cell: Cell) => {
    const whole = curl(cell.map(({ text }) => text).join(''));
    let at = 0;
    return cell.map((part) => ({ ...part, text: whole.slice(at, (at += part.text.length)) }));
  };
  return {
    ...table,
    title: curl(table.title),
    columns: table.columns.map(curl),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(curlCell) })),
  };
}

/** Links and saved draws hold stamps, so what goes into one must never change. */
function stamp(tables: Table[]): string {
  const content = tables.map(({ dice, mode, rows }) => [
    dice,
    mode,
    rows.map(({ keys, cells }) => [
      keys.map(({ min, max }) => [min, max]),
      cells.map((cell) => cell.map((part) => part.text).join('')),
    ]),
  ]);
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 6);
}
