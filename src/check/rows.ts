import { lineOf } from '../markdown/report.ts';
import type { Found } from '../tables/found.ts';

/** The line of a table's row. */
export function rowLine({ table, choice }: Found, row: number): number {
  const { keyCells = [], cells = [] } = choice.lookup.entries[row] ?? {};
  const placed = [...keyCells.toReversed(), ...cells.flat()].find(({ node }) => node?.position);
  return placed ? lineOf(placed.node) : table.line;
}

/** A row's key as it was typed. */
export const typedKey = ({ choice }: Found, row: number): string =>
  choice.lookup.entries[row]?.written ?? '';

export const rowKey = (found: Found, row: number): string => `\`${typedKey(found, row)}\``;
