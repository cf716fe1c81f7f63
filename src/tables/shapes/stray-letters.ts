import { fitOf, tidyDice } from '../dice/fit.ts';
import { isUnbroken, readKeys, runsIn } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import type { Grid } from './grid.ts';

/** Reads `1-2n` as `1-2`, where the keys then fit the die over them with no gap or overlap. */
export function withoutStrayLetters(grid: Grid): Grid {
  const [head = [], ...rows] = grid;
  const [die] = diceIn(head[0]?.text ?? '');
  const texts = rows.map(([key]) => key?.text.replace(/(?<=\d)\p{L}$/u, '') ?? '');
  // One alone may be a mistyped digit, as in `2l`.
  const marked = rows.filter(([key], at) => key?.text !== texts[at]);
  if (!die || marked.length < 2) return grid;
  const runs = runsIn(readKeys(texts));
  if (!isUnbroken(runs) || !fitOf(tidyDice(die.dice), runs).exact) return grid;
  return [
    head,
    ...rows.map(([key, ...cells], at) => [{ ...key, text: texts[at] ?? '' }, ...cells]),
  ];
}
