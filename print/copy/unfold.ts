import type { Element } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';

/** More rows than a small page holds. */
const LONG_TABLE = 30;
/** In characters: a table of such cells is narrow enough for the composer to fold. */
const SHORT_CELL = 20;

const cellsOf = (row: Element) => selectAll('th, td', row);
const isBlank = (cell: Element) => !toString(cell).trim();
const isKey = (cell: Element | undefined) => cell !== undefined && 'dataKey' in cell.properties;
const wordsOf = (cells: Element[]) => cells.map((cell) => toString(cell)).join('|');

/**
 * A long table that its author folded, as 1 to 50 beside 51 to 100, would read out of order over two
 * pages, and leave their width empty. It is made one list again, for the composer to fold as the page allows.
 */
export function unfoldTables(chapter: Element): void {
  for (const table of selectAll('table', chapter)) {
    const [body, ...others] = selectAll('tbody', table);
    const [heads, rows] = [selectAll('thead > tr', table), selectAll('tbody > tr', table)];
    if (!body || others.length > 0 || rows.length <= LONG_TABLE) continue;
    if (select('[colspan], [rowspan], img, svg, col, tfoot', table)) continue;
    const first = rows[0] ? cellsOf(rows[0]) : [];
    const period = first.findIndex((cell, at) => at > 0 && isKey(cell));
    if (!isKey(first[0]) || period < 2) continue;

    const partOf = (row: Element, part: number) =>
      cellsOf(row).slice(part * period, (part + 1) * period);
    const parts = Array.from({ length: Math.ceil(first.length / period) }, (_, part) => part);
    const entries = parts
      .flatMap((part) => rows.map((row) => ({ row, part, cells: partOf(row, part) })))
      .filter(({ cells }) => !cells.every(isBlank));
    const keys = entries.map(({ cells: [key] }) => parseInt(key ? toString(key) : ''));
    const isOneList =
      keys.every((key, at) => key > (keys[at - 1] ?? -1)) &&
      heads.every((head) => new Set(parts.map((part) => wordsOf(partOf(head, part)))).size === 1);
    const isNarrow = entries.every(({ cells }) => wordsOf(cells.slice(1)).length <= SHORT_CELL);
    if (!isOneList || !isNarrow) continue;

    for (const head of heads) head.children = partOf(head, 0);
    body.children = entries.map(({ row, part, cells }) => ({
      ...row,
      properties: { ...row.properties, id: part === 0 ? row.properties.id : undefined },
      children: cells,
    }));
  }
}
