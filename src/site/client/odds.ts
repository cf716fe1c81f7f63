import { DiceError, rowChances } from '../../engine/index.ts';
import { all, element } from '../../browser/dom.ts';
import { notify } from '../../browser/notice.ts';
import type { Roller } from './elements/rollfold-roller.ts';
import { cellsOf } from './rows.ts';
import { find } from './tables.ts';

const percent = new Intl.NumberFormat(document.documentElement.lang, {
  style: 'percent',
  maximumFractionDigits: 1,
  maximumSignificantDigits: 2,
  roundingPriority: 'morePrecision',
});

/** Writes each row's chance beside its key, with the reader's dice and modifier, or takes them away. */
export function showOdds(roller: Roller, shown: boolean): void {
  for (const table of roller.tables.flatMap((id) => find(id) ?? [])) {
    for (const old of all('.chance')) if (old.dataset.of === table.id) old.remove();
    if (!shown) continue;
    const modifier = (table.modifier && roller.modifier) || 0;
    const shift = (end: number | null) => (end === null ? null : end - modifier);
    const rows = table.rows.map(({ keys, cells }) => ({
      cells,
      keys: keys.map(({ min, max }) => ({ min: shift(min), max: shift(max) })),
    }));
    try {
      rowChances({ dice: roller.diceFor(table.id) ?? table.dice, rows }).forEach((chance, row) => {
        for (const cell of cellsOf(table.id, row)) {
          if (!cell.matches('li, [data-key]')) continue;
          const figure = element('small', { className: 'chance' }, ` ${percent.format(chance)} `);
          figure.dataset.of = table.id;
          if (cell.matches('li')) cell.prepend(figure);
          else cell.append(figure);
        }
      });
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      notify(error.message);
    }
  }
}
