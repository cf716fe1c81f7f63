import { rollDice } from './dice.ts';
import { DiceError } from './error.ts';
import { limits } from './limits.ts';
import type { DicePart, Part, RolledPart, Row, SamePart, Table, TableRoll } from './model.ts';
import { withValues } from './named.ts';
import { createRandom, freshSeed } from './random.ts';
import { rowFor } from './rows.ts';
import { numberIn } from './sentence.ts';
import { resultText } from './text.ts';

export interface TableOptions {
  /** The same seed and options always give the same result. */
  seed?: string | number;
  /** Looks up the tables that results link to. Without it, a link is only text. */
  find?: (id: string) => Table | undefined;
  /** Dice to throw in place of the table's own, such as one of its `diceChoices`. */
  dice?: string;
  /** A number rolled at the table, to look up instead of rolling. */
  value?: number;
  modifier?: number;
  /** Index of the one result column to take. */
  column?: number;
  mode?: Table['mode'];
  /** Indexes of rows already drawn, which will not come up again. */
  exclude?: number[];
  /** Paths of results or parts to roll afresh, in the order that the reader asked. */
  rerolls?: string[];
}

/** The rows that have come up, by table and columns. Rolls that share one repeat no row. */
export type Taken = Map<string, Set<number>>;

/** One roll that is due. */
interface Draw {
  table: Table;
  columns: number[];
  path: string;
  depth: number;
  modifier: number;
  exclude: number[];
  value?: number;
  /** The dice that a link asks for. */
  dice?: string | undefined;
}

/** Gives a part of the cell in hand by its index, and rolls it if it hasn't been. */
type PartAt = (index: number) => RolledPart;

const isVacant = (row: Row | undefined, columns: number[]) =>
  row?.vacant ?? columns.every((column) => row?.vacantIn?.includes(column));

/** Throws of the dice spent on finding rows that aren't excluded, counted in faces. */
const PATIENCE = 500_000;
/** The same for one nested roll, which can do without a fresh row. */
const NESTED_PATIENCE = 10_000;

/** Gives one result, or one for each column in `columns` mode. */
export const rollTable = (table: Table, options: TableOptions = {}): TableRoll[] =>
  rollTurn(table, options);

/** One turn of a cast. Given `taken`, it adds to it, and no roll at any depth repeats a row. */
export function rollTurn(table: Table, options: TableOptions, taken?: Taken): TableRoll[] {
  const { seed = freshSeed(), find, value, modifier = 0, exclude = [], rerolls = [] } = options;
  const first = table.id;
  let rolls = 0;
  let wasted = 0;
  /** By path, so that a cell which is read twice says the same. */
  const read = new Map<string, RolledPart>();

  if (options.column !== undefined && !(options.column in table.columns)) {
    throw new DiceError(`“${table.title}” has no such column`);
  }
  const groups =
    options.column === undefined
      ? columnGroups(table, value === undefined ? options.mode : 'row')
      : [[options.column]];
  const decks = groups.map((columns) => takenFrom(table, columns));
  for (const deck of decks) for (const row of exclude) deck?.add(row);
  return groups.flatMap((columns, index) =>
    draw({ table, columns, path: `${index}`, depth: 0, modifier, exclude, value }),
  );

  /** Each path has dice of its own, so that rerolling one leaves the others as they were. */
  function randomAt(path: string) {
    const latest = rerolls.findLastIndex((rerolled) => `${path}.`.startsWith(`${rerolled}.`));
    return createRandom(`${seed}|${path}|${latest}`);
  }

  function takenFrom({ id, generator }: Table, columns: number[]) {
    if (!taken || generator) return undefined;
    const key = `${id}#${columns.join()}`;
    if (!taken.has(key)) taken.set(key, new Set());
    return taken.get(key);
  }

  /** One result, or none where a further roll finds every row drawn. */
  function draw(due: Draw): TableRoll[] {
    const { table, path } = due;
    if (due.depth > limits.depth || ++rolls > limits.rolls) {
      throw new DiceError(
        `“${table.title}” keeps rolling: the limit is ${limits.rolls} rolls, ${limits.depth} deep`,
      );
    }
    const deck = takenFrom(table, due.columns);
    const picked = pick(due, deck);
    if (!picked) return [];
    if (picked.row !== null) deck?.add(picked.row);
    const row = picked.row === null ? undefined : table.rows[picked.row];
    const cells = (row ? due.columns : []).map((column) => cellOf(due, picked.row ?? 0, column));
    const text = row ? resultText(table, cells) : `No row for ${picked.total}`;
    const face = table.faces?.[picked.total - 1];
    return [{ table: table.id, path, ...picked, ...(face && { face }), cells, text }];
  }

  function cellOf(due: Draw, row: number, column: number) {
    const cell = due.table.rows[row]?.cells[column] ?? [];
    const partAt: PartAt = (index) => {
      const path = `${due.path}.${column}.${index}`;
      const part = cell[index] ?? { type: 'text', text: '' };
      const rolled =
        read.get(path) ?? resolve(part, { ...due, path, value: undefined }, row, index, partAt);
      read.set(path, rolled);
      return rolled;
    };
    return { column, parts: cell.map((_, index) => partAt(index)) };
  }

  function pick(due: Draw, deck: Set<number> | undefined) {
    const { table, modifier, exclude, value, depth } = due;
    if (value !== undefined) {
      const row = rowFor(table, value + modifier);
      if (row === null || !isVacant(table.rows[row], due.columns))
        return { total: value + modifier, row };
    }
    const unseen = [...exclude, ...(deck ?? [])];
    if (deck && depth > 0) {
      const fresh = search(due, unseen, Math.min(PATIENCE, wasted + NESTED_PATIENCE));
      // The table being drawn from runs out. One that it links to starts again.
      if (fresh || decks.includes(deck)) return fresh;
      deck.clear();
    }
    const picked = search(due, depth > 0 ? exclude : unseen, PATIENCE);
    if (!picked) throw new DiceError(`“${table.title}” has no row left to draw`);
    return picked;
  }

  function search(due: Draw, without: number[], patience: number) {
    const { table, columns, path, modifier } = due;
    const dice = due.dice ?? ((table.id === first && options.dice) || table.dice);
    const random = randomAt(path);
    const drawn = new Set([
      ...without,
      ...table.rows.flatMap((row, index) => (isVacant(row, columns) ? index : [])),
    ]);
    while (wasted < patience && table.rows.some((_, index) => !drawn.has(index))) {
      const roll = rollDice(dice, random);
      const total = roll.total + modifier;
      const row = rowFor(table, total);
      if (row === null || !drawn.has(row)) return { total, roll, row };
      wasted += roll.faces.length + 1;
    }
    return undefined;
  }

  function rollPart(part: DicePart, path: string, partAt: PartAt): RolledPart {
    const values = new Map(
      Object.entries(part.adds ?? {}).map(([name, index]) => [name, numberIn(partAt(index))]),
    );
    if (!part.rolled || [...values.values()].includes(undefined)) return { part, path };
    const dice = part.adds ? withValues(part.dice, (name) => values.get(name) ?? 0) : part.dice;
    return { part, path, roll: rollDice(dice, randomAt(path)) };
  }

  /** It shares its source's path, so a reroll of either changes both. */
  function recall(part: SamePart, source: RolledPart, from: Draw): RolledPart {
    const { column } = part;
    if (column === undefined || !source.results) return { ...source, part };
    // Where each column was rolled apart, the one asked for has its own row.
    const own = source.results.filter(({ cells }) => cells.some((cell) => cell.column === column));
    const results = (own.length > 0 ? own : source.results).flatMap((result) =>
      inColumn(result, column, from),
    );
    return { part, path: source.path, results };
  }

  /** Another column of a result's row or, where that said to roll again, of the rows that it led to. */
  function inColumn(result: TableRoll, column: number, from: Draw): TableRoll[] {
    const { row, path } = result;
    const table = find?.(result.table);
    if (!table || row === null) return [result];
    const further = result.cells
      .flatMap(({ parts }) => parts)
      .flatMap(({ part, results = [] }) => (part.type === 'again' ? results : []))
      .flatMap((each) => inColumn(each, column, from));
    const written = table.rows[row]?.cells[column] ?? [];
    const isSpent = written.length === 0 || written.some(({ type }) => type === 'again');
    if (further.length > 0 && isSpent) return further;
    const due = { table, columns: [column], path, depth: from.depth + 1, modifier: 0, exclude: [] };
    const cells = [cellOf(due, row, column)];
    return [{ ...result, cells, text: resultText(table, cells) }, ...further];
  }

  function resolve(part: Part, from: Draw, row: number, index: number, partAt: PartAt): RolledPart {
    const { path } = from;
    if (part.type === 'text') return { part, path };
    if (part.type === 'dice') return rollPart(part, path, partAt);
    if (part.type === 'same') return recall(part, partAt(part.of), from);

    const before = part.counted && Array.from({ length: index }, (_, at) => partAt(at));
    const count = before?.findLast(({ roll }) => roll)?.roll?.total;
    const repeat = (draws: (turn: number) => Draw[]) => {
      const results: TableRoll[] = [];
      for (let turn = 0; turn < (count ?? part.times); turn++) {
        for (const due of draws(turn)) {
          results.push(
            ...draw({ ...due, path: `${path}.${results.length}`, depth: from.depth + 1 }),
          );
        }
      }
      const text = count === 1 && part.type === 'table' && part.singular;
      return { part: text ? { ...part, text } : part, path, results };
    };

    if (part.type === 'again') {
      const exclude = part.ignoreThis ? [...from.exclude, row] : from.exclude;
      return repeat(() => [{ ...from, exclude }]);
    }
    const linked = find?.(part.table);
    if (!linked) return { part, path };
    return repeat((turn) => {
      const column = part.anyColumn
        ? randomAt(`${path}.${turn}.column`).die(linked.columns.length) - 1
        : part.column;
      return (column === undefined ? columnGroups(linked) : [[column]]).map((columns) => ({
        ...from,
        table: linked,
        dice: part.dice,
        columns,
        modifier: 0,
        exclude: [],
      }));
    });
  }
}

/** The columns that each roll takes. */
function columnGroups(table: Table, mode = table.mode): number[][] {
  const columns = table.columns.map((_, index) => index);
  return mode === 'columns' ? columns.map((column) => [column]) : [columns];
}
