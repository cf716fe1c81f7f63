import type { Part } from '../engine/model.ts';
import type { Book, BookTable } from '../model/book.ts';

/** The book with a table for each column that a link names, for tools that draw only whole rows. */
export function withColumnTables(book: Book): Book {
  const byId = new Map(book.tables.map((table) => [table.id, table]));

  function relink(part: Part): Part {
    if (part.type !== 'table' || part.column === undefined) return part;
    const { column, ...link } = part;
    const whole = byId.get(link.table);
    if (!whole || whole.columns.length < 2) return link;
    // No table's own id has a space.
    const id = `${whole.id} ${column}`;
    if (!byId.has(id)) byId.set(id, { ...oneColumn(whole, column), id });
    return { ...link, table: id };
  }

  const tables = [];
  // The map grows as links name columns, whose own links are followed in turn.
  for (const table of byId.values()) {
    const rows = table.rows.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => cell.map(relink)),
    }));
    tables.push({ ...table, rows });
  }
  return { ...book, tables };
}

const oneColumn = (table: BookTable, column: number): BookTable => ({
  ...table,
  title: `${table.title}: ${table.columns[column] || column + 1}`,
  columns: table.columns.slice(column, column + 1),
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.slice(column, column + 1) })),
});
