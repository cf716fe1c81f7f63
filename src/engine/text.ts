import type { Table, TableRoll } from './model.ts';
import { phrasesOf, textOf } from './sentence.ts';

/** A result as plain text. Where it spans several columns, each is named. */
export function resultText(table: Table, cells: TableRoll['cells']): string {
  return cells
    .flatMap(({ column, parts }) => {
      const text = phrasesOf(parts).map(textOf).join('');
      const name = cells.length > 1 && table.columns[column];
      return text ? [name ? `${name}: ${text}` : text] : [];
    })
    .join(' · ');
}

/** A table's dice, or one choice of them, with the book's own letter for a die. */
export function diceName({ dice: own, diceLabel = own }: Table, dice = own): string {
  return dice === own ? diceLabel : dice.replace('d', /\p{L}/u.exec(diceLabel)?.[0] ?? 'd');
}
