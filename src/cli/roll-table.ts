import { BookError } from '../model/error.ts';
import { resolve } from '../engine/cast.ts';
import { DiceError } from '../engine/error.ts';
import type { Table, TableRoll } from '../engine/model.ts';
import { suggest } from '../markdown/report.ts';
import { tidyDice } from '../tables/dice/fit.ts';
import { assertWhole, type BookTables, tablesOf } from './book-tables.ts';
import { command, plural, print, printJson, tell } from './report.ts';
import type { Options } from './roll-options.ts';
import { UsageError } from './usage.ts';

/** `notDice` says why the id could not be read as dice instead. */
export async function rollOnTable(
  id: string,
  options: Options & { seed: string; times: number },
  notDice?: DiceError,
): Promise<void> {
  const { seed, value, modifier, column, times, unique } = options;
  // What starts like dice was meant as dice, unless the book has a table of that name.
  const slip = /^\s*\(|^[\d\s-]*(d[\d%f]|\d+\s*(d|in|[-+*x/]\s*[\d(]|$))/i.test(id)
    ? notDice
    : undefined;
  const book = await tablesOf(options.book, options).catch((error: unknown) => {
    throw slip && error instanceof BookError ? slip : error;
  });
  const byId = new Map(book.tables.map((table) => [table.id, table]));
  const table = byId.get(id);
  if (!table) throw slip ?? missing(id, book, options.book, !notDice);
  if (table.generator && (value ?? modifier ?? column) !== undefined) {
    throw new UsageError(
      `“${table.title}” is a generator, so it takes no --value, --modifier or --column.`,
    );
  }
  if (unique && value !== undefined) {
    throw new UsageError('--value looks up one row, so it cannot go with --unique.');
  }

  const take = column === undefined ? undefined : columnOf(table, column);
  const dice = diceOf(table, options);
  const cast = {
    table: id,
    seed,
    dice,
    value,
    modifier,
    take,
    times,
    ...(unique && { drawn: [] }),
  };
  let turns;
  try {
    turns = resolve(cast, (other) => byId.get(other));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw new BookError(`${table.file}:${table.line}: ${error.message}.`);
  }
  if (turns.length < times) {
    throw new UsageError(
      `“${table.title}” ran out of rows after ${plural(turns.length, 'draw')}, and --times asks for ${times}.`,
    );
  }

  const rolls = turns.map((trace) => {
    const text = trace.map((result) => named(result, table, trace.length > 1)).join(' · ');
    return { total: trace[0]?.total, text, table: id, dice: dice ?? table.dice, seed, trace };
  });
  if (options.json) printJson(rolls);
  else if (table.generator) print(rolls.map(({ text }) => text).flatMap(apart));
  else print(rolls.map(({ trace, text }) => `${trace.map(thrown).join(', ')}: ${text}`));
}

const thrown = ({ face, total }: TableRoll) => face ?? total;

/** A blank line parts results that have several lines of their own. */
const apart = (text: string, index: number) =>
  (index > 0 && text.includes('\n') ? `\n${text}` : text).split('\n');

function missing(id: string, book: BookTables, dir: string, isDice: boolean): UsageError {
  if (isDice)
    return new UsageError(`--dice, --value and --column need a table's id, and ${id} is dice.`);
  assertWhole(book);
  const ids = book.tables.map((table) => table.id);
  const fuller = ids.find((known) => known.endsWith(`/${id.toLowerCase()}`));
  const hint = fuller ? ` Did you mean \`${fuller}\`?` : suggest(id, ids);
  return new UsageError(
    `“${id}” is neither dice nor a table's id.${hint} \`${command('tables', dir)}\` lists the ids.`,
  );
}

/** The choice of dice that `--dice` names: `d6+2`, or `3` or `3d6` for a pool of three. */
function diceOf({ title, dice, diceChoices }: Table, options: Options): string | undefined {
  const choices = diceChoices ?? [dice];
  const offer = `“${title}” rolls on ${choices.join(', ')}.`;
  if (options.dice === undefined) {
    if (diceChoices && options.value === undefined)
      tell(`${offer} This is ${dice}; choose with --dice.`);
    return undefined;
  }
  const wanted = tidyDice(options.dice);
  const chosen =
    choices.find((each) => each === wanted) ??
    choices.find((each) =>
      [each.replace(/k.*/, ''), `${Number.parseInt(each) || 1}`].includes(wanted),
    );
  if (!chosen) throw new UsageError(`${offer} \`${options.dice}\` is not among those.`);
  return chosen;
}

/** By name, or else counted from 1. */
function columnOf({ columns, title }: Table, name: string): number {
  const named = columns.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  const index = named < 0 ? Number(name) - 1 : named;
  if (index in columns) return index;
  const known = columns.map((each, place) => each || place + 1).join(', ');
  throw new UsageError(`“${title}” has no column “${name}”. It has: ${known}.`);
}

function named({ cells, text }: TableRoll, { columns }: Table, several: boolean): string {
  const name = several && cells[0] && columns[cells[0].column];
  return name ? `${name}: ${text}` : text;
}
