import type { Cell, LinkPart, Part, Row } from '../engine/model.ts';
import { namesIn } from '../engine/named.ts';
import { odds } from '../engine/odds.ts';
import type { Book, BookTable } from '../model/book.ts';

/** The highest count that gets a table. Each total lists that many links, so they grow by its square. */
const MOST_COUNTED = 40;

/**
 * The book for a tool that can only draw a whole row, and each table that the row links to. Every
 * other way of rolling gets a table of its own: a column, other dice, a rolled number of times.
 */
export function withLinkedTables(book: Book): Book {
  const byId = new Map(book.tables.map((table) => [table.id, table]));

  /** Adds a table, and gives the link that leads to it. */
  function linkTo(table: BookTable, { text, marks, inPlace, times }: LinkPart): LinkPart {
    if (!byId.has(table.id)) byId.set(table.id, table);
    return {
      type: 'table',
      table: table.id,
      text,
      times,
      ...(marks && { marks }),
      ...(inPlace && { inPlace }),
    };
  }

  function drawnBy({ column, anyColumn, dice }: LinkPart, linked: BookTable): BookTable {
    const table = dice === undefined || dice === linked.dice ? linked : thrownWith(linked, dice);
    if (table.columns.length < 2) return table;
    if (!anyColumn) return column === undefined ? table : oneColumn(table, column);
    if (!byId.has(table.id)) byId.set(table.id, table);
    return pickingColumn(table);
  }

  function relink(cell: Cell): Cell {
    const parts = [...cell];
    for (const [index, part] of cell.entries()) {
      const linked = part.type === 'table' && byId.get(part.table);
      if (!linked) continue;
      const table = drawnBy(part, linked);
      parts[index] = linkTo(table, part);
      const at = cell.slice(0, index).findLastIndex((each) => each.type === 'dice' && each.rolled);
      const count = part.counted && cell[at];
      if (!count || count.type !== 'dice') continue;
      if (isCountable(count.dice)) {
        parts[index] = linkTo(repeating(table, count.dice), { ...part, times: 1 });
        // Left to click, the dice would give another number than the one that was drawn.
        parts[at] = asText(count);
      } else parts[index] = asText(part);
    }
    return parts;
  }

  const tables = [];
  // The map grows as links ask for such tables, whose own links are followed in turn.
  for (const written of byId.values()) {
    const isApart = written.mode === 'columns' && written.columns.length > 1;
    const table = isApart ? everyColumn(written) : written;
    const rows = table.rows.map((row) => ({ ...row, cells: row.cells.map(relink) }));
    tables.push({ ...table, rows });
  }
  return { ...book, tables };
}

const asText = ({ text, marks }: Part): Part => ({ type: 'text', text, ...(marks && { marks }) });

function isCountable(dice: string): boolean {
  if (namesIn(dice).length > 0) return false;
  const { max, open } = odds(dice);
  return !open && max <= MOST_COUNTED;
}

const nameOf = ({ columns }: BookTable, column: number) => columns[column] || `${column + 1}`;

const rowAt = (total: number, cell: Cell): Row => ({
  keys: [{ min: total, max: total }],
  cells: [cell],
});

const columnLinks = (table: BookTable): LinkPart[] =>
  table.columns.map((_, column) => ({
    type: 'table',
    table: table.id,
    column,
    text: nameOf(table, column),
    times: 1,
  }));

/** A table whose rows only lead to others. */
const leading = (table: BookTable, dice: string, rows: Row[]): BookTable => ({
  ...table,
  dice,
  diceChoices: undefined,
  columns: [''],
  modifier: false,
  rows,
});

function everyColumn(table: BookTable): BookTable {
  const comma: Part = { type: 'text', text: ', ' };
  const cell = columnLinks(table).flatMap((link) => [comma, link]);
  return leading(table, 'd1', [rowAt(1, cell.slice(1))]);
}

// No table's own id has a space.
function pickingColumn(table: BookTable): BookTable {
  const rows = columnLinks(table).map((link, index) => rowAt(index + 1, [link]));
  const picking = leading(table, `d${rows.length}`, rows);
  return {
    ...picking,
    id: `${table.id} any`,
    title: `${table.title}: ${table.columns.join(' / ')}`,
  };
}

function repeating(table: BookTable, dice: string): BookTable {
  const rows = odds(dice).outcomes.map(({ value }) => {
    const times = Math.max(0, value);
    return rowAt(value, [
      { type: 'table', table: table.id, text: `${times} × ${table.title}`, times },
    ]);
  });
  return {
    ...leading(table, dice, rows),
    id: `${table.id} ×${dice}`,
    title: `${dice} × ${table.title}`,
  };
}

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
  title: `${table.title}: ${nameOf(table, column)}`,
  columns: table.columns.slice(column, column + 1),
  rows: table.rows.map(({ keys, cells, vacant, vacantIn }) => ({
    keys,
    cells: cells.slice(column, column + 1),
    ...((vacant ?? vacantIn?.includes(column)) && { vacant: true }),
  })),
});
