import { all } from '../../browser/dom.ts';
import { storedValue } from '../../browser/stored-value.ts';
import { placesIn } from './drawn-cards.ts';
import type { Card } from './sheets/format.ts';
import { cellsOf } from './rows.ts';
import { find, isUnchanged } from './tables.ts';

/** A table that is being drawn without repeats. */
interface Deck {
  table: string;
  /** Row numbers mean nothing once the table has changed. */
  stamp: string;
  rows: number[];
  /** What those rows say, which outlasts a change. Version 1 lacked it. */
  said?: Card[];
}

const isDeck = ({ table, stamp, rows, said = [] }: Partial<Record<keyof Deck, unknown>>) =>
  typeof table === 'string' &&
  typeof stamp === 'string' &&
  Array.isArray(rows) &&
  rows.every(Number.isInteger) &&
  Array.isArray(said) &&
  said.every(Array.isArray);

/** Each row of a table, as its first cell and its others. */
const cardsOf = (id: string): Card[] =>
  find(id)?.rows.map(({ cells }) => {
    const [first = '', ...rest] = cells.map((cell) => cell.map(({ text }) => text).join(''));
    return [first, rest.join()];
  }) ?? [];

const decks = storedValue<Deck[]>(
  {
    name: 'draws',
    version: 2,
    parse: (data) => (Array.isArray(data) && data.every(isDeck) ? (data as Deck[]) : undefined),
  },
  [],
);

/** The rows drawn so far; `undefined` where the table may repeat. */
export function drawnRows(id: string): number[] | undefined {
  const deck = decks.get().find(({ table }) => table === id);
  if (deck && isUnchanged(id, deck.stamp)) return deck.rows;
  return deck?.said && placesIn(cardsOf(id), deck.said).filter((row) => row >= 0);
}

export function setDrawnRows(table: string, rows: number[] | undefined): void {
  const others = decks.get().filter((deck) => deck.table !== table);
  const stamp = find(table)?.stamp ?? '';
  const drawn = [...new Set(rows)];
  const said = cardsOf(table).filter((_, row) => drawn.includes(row));
  decks.set(rows ? [...others, { table, stamp, rows: drawn, said }] : others);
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
