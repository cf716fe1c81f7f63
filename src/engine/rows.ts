import type { Run, Table } from './model.ts';

export function covers({ min, max }: Run, total: number): boolean {
  return total >= (min ?? total) && total <= (max ?? total);
}

/** The index of the row that a total picks: the first, where rows overlap. `null` in a gap. */
export function rowFor(table: Pick<Table, 'rows'>, total: number): number | null {
  const index = table.rows.findIndex((row) => row.keys.some((run) => covers(run, total)));
  return index < 0 ? null : index;
}

/** How many rows can be drawn. */
export const resultCount = ({ rows }: Pick<Table, 'rows'>): number =>
  rows.filter(({ vacant }) => !vacant).length;
