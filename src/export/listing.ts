import type { BookTable } from '../model/book.ts';
import type { Cell } from '../engine/model.ts';
import { runChances } from '../engine/odds.ts';

export const cellText = (cell: Cell): string => cell.map(({ text }) => text).join('');

/** A table as `tables --json` lists it: plain text, with one entry for each run of a row's key. */
export function listing(table: BookTable) {
  const { id, title, file, line, dice, columns, mode, modifier } = table;
  const chances = runChances(table);
  const rows = table.rows.flatMap(({ keys, cells }) =>
    keys.map((run) => ({
      min: run.min,
      max: run.max,
      chance: chances.get(run) ?? 0,
      cells: cells.map(cellText),
    })),
  );
  const { diceChoices } = table;
  return {
    id,
    title,
    file,
    line,
    dice,
    ...(diceChoices && { diceChoices }),
    columns,
    mode,
    modifier,
    rows,
  };
}
