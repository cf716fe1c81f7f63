import type { Run } from '../../engine/model.ts';
import { faultIn, DIE_LETTER, inAscii } from '../../engine/notation.ts';
import { odds } from '../../engine/odds.ts';
import { covers } from '../../engine/rows.ts';
import { memoize } from '../../memoize.ts';
import { highest, isOpen, lowest, single } from './keys.ts';

/** No table has so many rows, and prose is full of dice that would be slow to work out. */
const MOST_TOTALS = 10_000;

/** Every total that dice can give, rising. None where there are too many for a table. */
export const totalsOf = memoize((dice) => {
  const pools = [...dice.matchAll(/(\d*)\p{L}(\d+)/gu)];
  const size = pools.reduce((sum, [, count, sides]) => sum + Number(count || 1) * Number(sides), 0);
  let totals: number[] = [];
  if (size <= MOST_TOTALS)
    faultIn(dice, () => (totals = odds(dice).outcomes.map(({ value }) => value)));
  return totals;
});

/** `1D100` and `d%` → `d100`. */
export const tidyDice = (dice: string): string =>
  inAscii(dice)
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(
      new RegExp(
        `(?<![\\p{L}\\d%!])(?!(?<=[-−–])[hl])(\\d*)${DIE_LETTER}(?=[\\d%f])(%|0+\\b)?`,
        'gu',
      ),
      (_, count: string, hundred?: string) =>
        `${count === '1' ? '' : count}d${hundred ? '100' : ''}`,
    )
    .replace(/df/g, 'dF');

/** Two dice read one after the other, as the digits of one number. */
export function pairOf(first: number, second: number): { dice: string; base: number } {
  const base = 10 ** String(second).length;
  return { dice: first === 6 && second === 6 ? 'd66' : `d${first}*${base}+d${second}`, base };
}

/** The sides of a lone, plain die. */
export function sidesOf(dice: string): number | undefined {
  const sides = Number(/^d(\d+)$/.exec(dice)?.[1]);
  return sides && totalsOf(dice).length === sides ? sides : undefined;
}

/** Keys from 11 show that `d44`, or a `2d6` that runs to 66, is read as digits. */
export function asRead(dice: string, runs: Run[]): string {
  const [, tens, units = tens] = /^d([2-9])([2-9])$/.exec(dice) ?? /^2?d([2-9])$/.exec(dice) ?? [];
  const digits = tens && lowest(runs) === 11 && highest(runs) === Number(`${tens}${units}`);
  return digits ? pairOf(Number(tens), Number(units)).dice : dice;
}

/** On a die marked from 0, the 0 is the top face: `00–09` is 100 and 1 to 9. */
export function zeroOnTop(dice: string, all: Run[]): (run: Run) => Run[] {
  const sides = sidesOf(dice) ?? 0;
  const marked =
    /^10+$/.test(`${sides}`) &&
    lowest(all) === 0 &&
    highest(all) === sides - 1 &&
    !all.some(isOpen);
  return (run) => {
    if (!marked || run.min !== 0) return [run];
    return run.max === 0 ? [single(sides)] : [{ min: 1, max: run.max }, single(sides)];
  };
}

export interface Fit {
  /** The share of the die's totals that have a row. */
  covered: number;
  /** Some key names a number that the die can't reach. */
  beyond: boolean;
  /** The die's least total has a row. */
  starts: boolean;
  /** The first and last keys are the die's least and greatest totals, or are open towards them. */
  ends: boolean;
  exact: boolean;
}

export function fitOf(dice: string, written: Run[]): Fit {
  const runs = written.flatMap(zeroOnTop(dice, written));
  const totals = totalsOf(dice);
  const has = (total = NaN) => runs.some((run) => covers(run, total));
  const covered =
    rowsOf(
      totals,
      runs.map((run) => ({ keys: [run] })),
    ).filter((row) => row !== null).length / (totals.length || 1);
  const beyond = lowest(runs) < (totals[0] ?? 0) || highest(runs) > (totals.at(-1) ?? 0);
  const ends = !beyond && has(totals[0]) && has(totals.at(-1));
  return { covered, beyond, starts: has(totals[0]), ends, exact: ends && covered === 1 };
}

const usual = 'd4 d6 d8 d10 d12 d20 d100 2d6 d66 d666 2d4 2d8 2d10 2d12 3d6 d3 d30 d1000'.split(
  ' ',
);

/** The one usual die that these keys span. */
export function usualDie(runs: Run[]): string | undefined {
  const fitting = usual.filter((dice) => {
    const { ends, covered } = fitOf(dice, runs);
    return ends && covered >= 0.9;
  });
  // Open ends fit many dice.
  const tight = fitting.filter(
    (dice) => totalsOf(dice)[0] === lowest(runs) && totalsOf(dice).at(-1) === highest(runs),
  );
  return tight[0] ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** For keys that are open at both ends, which fit many dice: the one whose mean is nearest their middle. */
export function centredDie(runs: Run[]): string | undefined {
  const middle = (lowest(runs) + highest(runs)) / 2;
  const offset = (dice: string) =>
    Math.abs(((totalsOf(dice)[0] ?? 0) + (totalsOf(dice).at(-1) ?? 0)) / 2 - middle);
  return usual.filter((dice) => fitOf(dice, runs).exact).sort((a, b) => offset(a) - offset(b))[0];
}

/** Nothing but dice is numbered from 01 to 00, or from 11 to 66 with no 17. */
export function impliedDie(entries: { runs: Run[]; written: string }[]): string | undefined {
  const runs = entries.flatMap((entry) => entry.runs);
  const usual = usualDie(runs);
  if (usual === 'd100')
    return entries.some(({ written }) => /(?<!\d)0\d/.test(written)) ? usual : undefined;
  const digits =
    /^d66+$/.test(usual ?? '') && !runs.some(({ min, max }) => /[07-9]/.test(`${min}${max}`));
  return digits ? usual : undefined;
}

/** The row that each of a die's totals picks, as `rowFor` would give it, in one sweep. */
export function rowsOf(totals: number[], rows: { keys: Run[] }[]): (number | null)[] {
  const picked = totals.map((): number | null => null);
  rows.forEach(({ keys }, row) => {
    for (const run of keys) {
      // Totals are whole and rising, so none before this one can be in the run.
      let index = Math.max(0, totals.length - 1 - ((totals.at(-1) ?? 0) - (run.min ?? -Infinity)));
      for (; index < totals.length && (totals[index] ?? 0) <= (run.max ?? Infinity); index++) {
        if (covers(run, totals[index] ?? 0)) picked[index] ??= row;
      }
    }
  });
  return picked;
}

/** The die with a face for each number from 1 to the last key. */
export function countingDie(runs: Run[]): string | undefined {
  const dice = `d${highest(runs)}`;
  return lowest(runs) === 1 && sidesOf(dice) ? dice : undefined;
}
