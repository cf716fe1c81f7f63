import type { Table } from './model.ts';

/** A table without whatever else its holder keeps on it, such as its file and its markup. */
export function modelOf(table: Table): Table {
  const { id, title, dice, columns, mode, modifier, rows, diceLabel, faces, generator } = table;
  return {
    ...{ id, title, dice, columns, mode, modifier, rows },
    ...(table.diceChoices && { diceChoices: table.diceChoices }),
    ...(diceLabel && { diceLabel }),
    ...(faces && { faces }),
    ...(generator && { generator }),
  };
}
