import type { Row, Table } from './model.ts';

const links = new WeakMap<Row[], string[]>();

/** The ids of the tables that a table's rows link to, in order. */
export function linkedIds({ rows }: Table): string[] {
  const ids = links.get(rows) ?? [
    ...new Set(
      rows.flatMap(({ cells }) =>
        cells.flat().flatMap((part) => (part.type === 'table' ? part.table : [])),
      ),
    ),
  ];
  links.set(rows, ids);
  return ids;
}

/** Some tables, then every table that a roll on them can lead to. */
export function reachable<T extends Table>(
  from: T | T[],
  find: (id: string) => T | undefined,
): T[] {
  const found = new Map((Array.isArray(from) ? from : [from]).map((table) => [table.id, table]));
  // A map's iterator also visits the entries added along the way.
  for (const table of found.values()) {
    for (const id of linkedIds(table)) {
      const linked = !found.has(id) && find(id);
      if (linked) found.set(id, linked);
    }
  }
  return [...found.values()];
}
