import { storedValue } from '../../browser/stored-value.ts';
import { cellsOf, mark } from './rows.ts';
import { find } from './tables.ts';

/** A table that is being drawn without repeats. */
interface Deck {
  table: string;
  /** Row numbers mean nothing once the table has changed. */
  stamp: string;
  rows: number[];
}

const isDeck = ({ table, stamp, rows }: Partial<Record<keyof Deck, unknown>>) =>
  typeof table === 'string' &&
  typeof stamp === 'string' &&
  Array.isArray(rows) &&
  rows.every(Number.isInteger);

const decks = storedValue<Deck[]>(
  {
    name: 'draws',
    version: 1,
    parse: (data) => (Array.isArray(data) && data.every(isDeck) ? (data as Deck[]) : undefined),
  },
  [],
);

/** The rows drawn so far; `undefined` where the table may repeat. */
export const drawnRows = (id: string): number[] | undefined =>
  decks.get().find(({ table, stamp }) => table === id && stamp === find(id)?.stamp)?.rows;

export function setDrawnRows(table: string, rows: number[] | undefined): void {
  const others = decks.get().filter((deck) => deck.table !== table);
  const stamp = find(table)?.stamp ?? '';
  decks.set(rows ? [...others, { table, stamp, rows: [...new Set(rows)] }] : others);
  strike(table);
}

function strike(table: string) {
  mark('drawn', table, drawnRows(table)?.flatMap((row) => cellsOf(table, row)) ?? []);
}

for (const { table } of decks.get()) strike(table);
