import type { Grid } from './grid.ts';
import type { Entry, Lookup } from './lookup.ts';
import { vocabulary } from '../vocabulary.ts';

const MOST_WEIGHT = 10_000;

/** A table whose rows each say how likely they are: `12`, `5`, `2`, `1`, or `60%`, `40%`. */
export function weighted([head = [], ...rows]: Grid): Lookup | undefined {
  // After the name of a thing, “Weight” is what it weighs.
  const at = head.findIndex(
    ({ text }, index) =>
      vocabulary.likelihood.test(text) || (index === 0 && vocabulary.weight.test(text)),
  );
  const label = head[at]?.text;
  const weights = rows.map((row) => Number(/^(\d+) ?%?$/.exec(row[at]?.text ?? '')?.[1]));
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const others = <T>(row: T[]) => row.filter((_, index) => index !== at);
  const hasWords = rows.every((row) => /^\P{N}*\p{L}/u.test(others(row)[0]?.text ?? ''));
  if (!label || rows.length < 2 || !hasWords || !(sum > 1 && sum <= MOST_WEIGHT)) return;
  const isPercent = label.includes('%') || rows.some((row) => row[at]?.text.includes('%'));
  // Chances that don't add up to the whole are each thrown for alone.
  if ((isPercent || at > 0) && sum !== 100) return;

  let reached = 0;
  const entries = rows.flatMap((row, index): Entry[] => {
    const [key, weight] = [row[at], weights[index]];
    if (!key || !weight) return [];
    const runs = [{ min: reached + 1, max: (reached += weight) }];
    return [{ runs, written: key.text, keyCells: [key], cells: others(row).map((cell) => [cell]) }];
  });
  const falls = weights.every((weight, index) => weight <= (weights[index - 1] ?? weight));
  // The commonest first and a die's worth in all: a list of burdens is seldom both.
  const fillsDie = falls && [6, 8, 10, 12, 20, 100].includes(sum);
  return {
    label,
    weighted: true,
    // `d66` would be read as two digits.
    dice: /^6{2,4}$/.test(`${sum}`) ? `d0${sum}` : `d${sum}`,
    doubtful: !(fillsDie || isPercent || at > 0),
    columns: others(head).map(({ text }) => text),
    entries,
    unread: [],
    nodes: [],
  };
}
