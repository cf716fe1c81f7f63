import { all } from '../../browser/dom.ts';
import { storedValue } from '../../browser/stored-value.ts';
import { cellsOf } from './rows.ts';
import { find, isUnchanged } from './tables.ts';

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
  decks.get().find(({ table, stamp }) => table === id && isUnchanged(id, stamp))?.rows;

export function setDrawnRows(table: string, rows: number[] | undefined): void {
  const others = decks.get().filter((deck) => deck.table !== table);
  const stamp = find(table)?.stamp ?? '';
  decks.set(rows ? [...others, { table, stamp, rows: [...new Set(rows)] }] : others);
  changed();
}

/**
 * Notes that a result took some rows in place of others. Only the difference is stored, since the
 * reader may have reset the table, or drawn in another tab, since the result was first rolled.
 */
export function exchangeRows(table: string, had: number[], has: number[]): void {
  const kept = drawnRows(table)?.filter((row) => has.includes(row) || !had.includes(row));
  if (kept) setDrawnRows(table, [...kept, ...has.filter((row) => !had.includes(row))]);
}

const watchers: (() => void)[] = [];

/** Calls back when draws change, here or in another tab. */
export const watchDraws = (watcher: () => void): void => void watchers.push(watcher);

function changed() {
  for (const cell of all('.drawn[data-row]')) cell.classList.remove('drawn');
  for (const { table } of decks.get()) {
    for (const cell of drawnRows(table)?.flatMap((row) => cellsOf(table, row)) ?? []) {
      cell.classList.add('drawn');
    }
  }
  for (const watcher of watchers) watcher();
}

decks.watch(changed);
changed();
