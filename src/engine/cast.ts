import { DiceError } from './error.ts';
import type { Table, TableRoll } from './model.ts';
import { rollTurn, type Taken } from './table.ts';

export const MOST_DRAWS = 100;

/** Everything that one click or command asked for. The same cast always gives the same result. */
export interface Cast {
  table: string;
  seed: string;
  /** One of the table's `diceChoices`. */
  dice?: string;
  /** Looked up instead of rolled. */
  value?: number;
  modifier?: number;
  /** The whole row, a fresh roll for each column, or the index of one column. */
  take?: Table['mode'] | number;
  times?: number;
  /** Present for a draw without repeats: the rows that were drawn before. */
  drawn?: number[];
  /** Lets nested rolls repeat a row even so, as a version 1 link's did. */
  nestedRepeats?: true;
  /** Each is `<turn>.<path>`, in the order that the reader asked. */
  rerolls?: string[];
}

/** The rows that results took, counting “roll again” but not rolls on other tables. */
export function rowsTaken(results: TableRoll[], table: string): number[] {
  return results.flatMap((result) => {
    if (result.table !== table || result.row === null) return [];
    const nested = result.cells.flatMap(({ parts }) => parts.flatMap((part) => part.results ?? []));
    return [result.row, ...rowsTaken(nested, table)];
  });
}

/** Gives each turn's results. A draw without repeats stops early if the rows run out. */
export function resolve(cast: Cast, find: (id: string) => Table | undefined): TableRoll[][] {
  const { seed, value, modifier, take, times = 1, drawn, rerolls = [] } = cast;
  const table = find(cast.table);
  if (!table) return [];
  const turns: TableRoll[][] = [];
  const taken: Taken | undefined = drawn && !cast.nestedRepeats ? new Map() : undefined;
  for (let turn = 0; turn < times; turn++) {
    // A generator has no rows of its own to run out of.
    const exclude =
      drawn && !table.generator
        ? [...new Set([...drawn, ...rowsTaken(turns.flat(), table.id)])]
        : undefined;
    if (exclude && value === undefined && exclude.length >= table.rows.length) break;
    try {
      const options = {
        seed: turn ? `${seed}/${turn}` : seed,
        find,
        // A stored link may name dice that the table no longer offers.
        dice: table.diceChoices?.find((dice) => dice === cast.dice),
        value,
        modifier,
        ...(typeof take === 'number' ? { column: take } : { mode: take }),
        exclude,
        rerolls: rerolls
          .filter((path) => path.startsWith(`${turn}.`))
          .map((path) => path.slice(`${turn}.`.length)),
      };
      turns.push(rollTurn(table, options, taken));
    } catch (error) {
      // The rows that are left may be out of the die's reach.
      if (drawn && turn > 0 && error instanceof DiceError) break;
      throw error;
    }
  }
  return turns;
}
