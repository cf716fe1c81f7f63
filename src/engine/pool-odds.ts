import type { Pool } from './notation.ts';

/** The chance of each total that can come up. */
export type Spread = Map<number, number>;

/** Called before each costly step, with its multiplications and the totals it can yield. */
export type Charge = (work: number, outcomes: number) => void;

/** An exploding die is followed until the chance of going further is below this. */
const TAIL = 1e-12;

type Faces = [value: number, chance: number][];

export function poolOdds(pool: Pool, charge: Charge): Spread {
  const faces = dieOdds(pool, charge);
  if (pool.count === 1) return new Map(faces);

  // Totals are held as distances from the best face, so that they can index an array.
  const direction = pool.lowest ? 1 : -1;
  if (!pool.lowest) faces.reverse();
  const best = faces[0]?.[0] ?? 0;
  const steps: Faces = faces.map(([value, chance]) => [Math.abs(value - best), chance]);
  const chances = (pool.keep < pool.count ? addBest : addAll)(pool, steps, charge);

  // An ordinary die can reach every total, even one whose chance is too small for a double.
  const dense = pool.digits === 1 && !pool.explode;
  const spread: Spread = new Map();
  chances.forEach((chance, distance) => {
    if (dense || chance > 0) spread.set(best * pool.keep + direction * distance, chance);
  });
  return spread;
}

/** The values of one die, in rising order. */
function dieOdds({ sides, digits, explode }: Pool, charge: Charge): Faces {
  if (sides === 'F') return [-1, 0, 1].map((value) => [value, 1 / 3]);
  const rounds = explode ? Math.ceil(Math.log(TAIL) / -Math.log(sides)) : 1;
  charge(sides * rounds * 100, sides * rounds);
  const pips = Array.from({ length: sides }, (_, index) => index + 1);
  if (explode) {
    return Array.from({ length: rounds }).flatMap((_, round) =>
      pips.slice(0, -1).map((pip): Faces[number] => [round * sides + pip, sides ** -(round + 1)]),
    );
  }
  let values = pips;
  for (let digit = 1; digit < digits; digit++) {
    values = values.flatMap((value) => pips.map((pip) => value * 10 + pip));
  }
  return values.map((value) => [value, 1 / values.length]);
}

function addAll({ count }: Pool, steps: Faces, charge: Charge): Float64Array {
  const span = steps.at(-1)?.[0] ?? 0;
  charge(((count * (count - 1)) / 2) * span * steps.length, count * span);
  let sums = new Float64Array([1]);
  for (let die = 1; die <= count; die++) {
    const next = new Float64Array(die * span + 1);
    for (const [step, chance] of steps) addShifted(next, sums, step, chance);
    sums = next;
  }
  return sums;
}

/**
 * Walks the faces from best to worst, asking how many of the remaining dice show each one.
 * `placed[n]` holds the sums of the `n` dice seen so far; once `keep` are seen, the rest don't matter.
 */
function addBest({ count, keep }: Pool, steps: Faces, charge: Charge): Float64Array {
  const span = steps.at(-1)?.[0] ?? 0;
  charge(steps.length * ((span * (keep ** 3 - keep)) / 12 + keep * count * 20), keep * span);
  const sums = new Float64Array(keep * span + 1);
  const mass = remainingMass(steps);
  let placed = [new Float64Array([1])];

  steps.forEach(([step, chance], index) => {
    const next = Array.from({ length: keep }, (_, seen) => new Float64Array(seen * step + 1));
    placed.forEach((before, seen) => {
      let enough = 0;
      binomial(count - seen, chance / (mass[index] ?? 1)).forEach((weight, showing) => {
        const after = next[seen + showing];
        if (after) addShifted(after, before, showing * step, weight);
        else enough += weight;
      });
      addShifted(sums, before, (keep - seen) * step, enough);
    });
    placed = next;
  });
  return sums;
}

/** The chance of each face or a worse one, summed from the far end to keep small values exact. */
function remainingMass(steps: Faces): number[] {
  let mass = 0;
  return steps
    .toReversed()
    .map(([, chance]) => (mass += chance))
    .reverse();
}

/** The chance of each number of hits. Logarithms keep a large pool from overflowing. */
function binomial(tries: number, chance: number): number[] {
  let ways = 0;
  return Array.from({ length: tries + 1 }, (_, hits) => {
    if (chance >= 1) return Number(hits === tries);
    if (hits > 0) ways += Math.log((tries - hits + 1) / hits);
    return Math.exp(ways + hits * Math.log(chance) + (tries - hits) * Math.log1p(-chance));
  });
}

function addShifted(target: Float64Array, source: Float64Array, shift: number, weight: number) {
  for (let index = 0; index < source.length; index++) {
    target[index + shift] = (target[index + shift] ?? 0) + (source[index] ?? 0) * weight;
  }
}
