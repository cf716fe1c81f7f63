import type { Grid } from './grid.ts';
import { diceIn } from '../dice/mentions.ts';

/** Makes one column of ranges from “From” and “To”, which is how a spreadsheet's lookup wants them. */
export function withBoundsJoined(grid: Grid): Grid {
  const [[label, , ...columns] = [], ...rows] = grid;
  const bounds = rows.map((row) =>
    row.slice(0, 2).map(({ text }) => (/^\d+$/.test(text) ? Number(text) : NaN)),
  );
  const runsOn = bounds.every(
    ([min = NaN, max = NaN], at) => min <= max && (at === 0 || min - 1 === bounds[at - 1]?.[1]),
  );
  const hasRange = bounds.some(([min], at) => at > 0 && min !== (bounds[at - 1]?.[0] ?? 0) + 1);
  if (!label || columns.length === 0 || !runsOn || !hasRange) return grid;
  return [
    [{ ...label, text: diceIn(label.text)[0]?.dice ?? '' }, ...columns],
    ...rows.map(([key, , ...cells], at) => [
      { ...key, text: bounds[at]?.join('-') ?? '' },
      ...cells,
    ]),
  ];
}
