import type { TableRoll } from '../../engine/model.ts';
import { all } from '../../browser/dom.ts';

/** The cells of one row, wherever the page shows it. */
export const cellsOf = (table: string, row: number, within?: ParentNode): HTMLElement[] =>
  all(`[data-row~="${CSS.escape(`${table}#${row}`)}"]`, within);

/** Lights these cells of a table, and no others of it. */
export function light(table: string, cells: HTMLElement[]): void {
  for (const cell of all('.lit[data-row]')) {
    if (` ${cell.dataset.row}`.includes(` ${table}#`)) cell.classList.remove('lit');
  }
  for (const cell of cells) cell.classList.add('lit');
}

/** The cells that results took from a table, with their keys, counting “roll again”. */
export function cellsTaken(results: TableRoll[], table: string): HTMLElement[] {
  return results.flatMap(({ table: id, row, cells }) => {
    if (id !== table || row === null) return [];
    const own = cellsOf(table, row).filter(
      ({ dataset }) =>
        !dataset.column || cells.some(({ column }) => dataset.column === `${column}`),
    );
    const nested = cells.flatMap(({ parts }) => parts.flatMap((part) => part.results ?? []));
    return [...own, ...cellsTaken(nested, table)];
  });
}

/** The header cells that name a table's die: several where it is folded. */
export function dieHeaders(table: string, within: ParentNode): Set<HTMLElement> {
  const headers = new Set<HTMLElement>();
  const prefix = CSS.escape(`${table}#`);
  const keys = all<HTMLTableCellElement>(
    `table [data-key]:is([data-row^="${prefix}"], [data-row*=" ${prefix}"])`,
    within,
  );
  for (const key of keys) {
    const head = [...(key.closest('table')?.tHead?.rows ?? [])].at(-1);
    // Where keys run across the top, the die is named before them.
    const header = head?.cells[head === key.parentElement ? 0 : key.cellIndex];
    if (header?.textContent.trim() && !header.matches('[data-row], :has(a, button, .dice)')) {
      headers.add(header);
    }
  }
  return headers;
}
