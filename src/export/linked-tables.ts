import type { Part } from '../engine/model.ts';
import type { Book, BookTable } from '../model/book.ts';

/** The book with a table for each column or dice that a link names, for tools that draw a table in only one way. */
export function withLinkedTables(book: Book): Book {
  const byId = new Map(book.tables.map((table) => [table.id, table]));

  function relink(part: Part): Part {
    if (part.type !== 'table') return part;
    const { column, dice, ...link } = part;
    let table = byId.get(link.table);
    if (!table) return link;
    if (column !== undefined && table.columns.length > 1) table = oneColumn(table, column);
    if (dice !== undefined && dice !== table.dice) table = thrownWith(table, dice);
    if (!byId.has(table.id)) byId.set(table.id, table);
    return { ...link, table: table.id };
  }

  const tables = [];
  // The map grows as links ask for such tables, whose own links are followed in turn.
  for (const table of byId.values()) {
    const rows = table.rows.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => cell.map(relink)),
    }));
    tables.push({ ...table, rows });
  }
  return { ...book, tables };
}

// No table's own id has a space.
const thrownWith = (table: BookTable, dice: string): BookTable => ({
  ...table,
  id: `${table.id} ${dice}`,
  title: `${table.title} (${dice})`,
  dice,
  diceChoices: undefined,
});

const oneColumn = (table: BookTable, column: number): BookTable => ({
  ...table,
  id: `${table.id} ${column}`,
  title: `${table.title}: ${table.columns[column] || column + 1}`,
  columns: table.columns.slice(column, column + 1),
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.slice(column, column + 1) })),
});
