import { countOf, type Faces, isAmong, type Pool } from './notation.ts';

/** The chance of each total that can come up. */
export type Spread = Map<number, number>;

/** Called before each costly step, with its multiplications and the totals it can yield. */
export type Charge = (work: number, outcomes: number) => void;

/** An exploding die is followed until the chance of going further is below this. */
const TAIL = 1e-12;

type Chances = [value: number, chance: number][];

export function poolOdds(pool: Pool, charge: Charge): Spread {
  if (pool.hits) return hitOdds(pool, pool.hits, charge);
  const faces = dieOdds(pool, (face) => face, charge);
  if (pool.count === 1) return new Map(faces);

  // Totals are held as distances from the best face, so that they can index an array.
  const direction = pool.lowest ? 1 : -1;
  if (!pool.lowest) faces.reverse();
  const best = faces[0]?.[0] ?? 0;
  const steps: Chances = faces.map(([value, chance]) => [Math.abs(value - best), chance]);
  return addUp(pool, steps, charge, (distance) => best * pool.keep + direction * distance);
}

/** How many dice succeed. */
function hitOdds(pool: Pool, hits: Faces, charge: Charge): Spread {
  const scores = dieOdds(pool, (face) => Number(isAmong(face, hits)), charge);
  // Dice are kept by their faces, so only neighbours that score alike may be taken as one.
  if (!pool.lowest) scores.reverse();
  if (pool.keep === pool.count) scores.sort(([a], [b]) => a - b);
  const steps: Chances = [];
  for (const [score, chance] of scores) {
    const last = steps.at(-1);
    if (last?.[0] === score) last[1] += chance;
    else steps.push([score, chance]);
  }
  return addUp(pool, steps, charge, (count) => count);
}

/** `steps` are what one die adds, from its best face to its worst. */
function addUp(pool: Pool, steps: Chances, charge: Charge, totalOf: (sum: number) => number) {
  const chances = (pool.keep < pool.count ? addBest : addAll)(pool, steps, charge);
  // A die with no gaps can reach every total, even one whose chance is too small for a double.
  const dense = !pool.explode && new Set(steps.map(([step]) => step)).size > spanOf(steps);
  const spread: Spread = new Map();
  chances.forEach((chance, sum) => {
    if (dense || chance > 0) spread.set(totalOf(sum), chance);
  });
  return spread;
}

const spanOf = (steps: Chances) => steps.reduce((most, [step]) => Math.max(most, step), 0);

/** What one die is worth, in the rising order of its faces. */
function dieOdds(pool: Pool, worth: (face: number) => number, charge: Charge): Chances {
  const { sides, digits, explode } = pool;
  if (sides === 'F') return [-1, 0, 1].map((value) => [value, 1 / 3]);
  const again = explode ? faceChance(sides, sides, pool) : 0;
  const rounds = again ? Math.ceil(Math.log(TAIL) / Math.log(again)) : 1;
  charge(sides * rounds * 100, sides * rounds);
  const pips = Array.from({ length: sides }, (_, index) => index + 1);
  if (digits === 1) {
    const last = pips.filter((pip) => faceChance(pip, sides, pool) && !(again && pip === sides));
    return Array.from({ length: rounds }).flatMap((_, round) =>
      last.map((pip): Chances[number] => [
        round * worth(sides) + worth(pip),
        again ** round * faceChance(pip, sides, pool),
      ]),
    );
  }
  let values = pips;
  for (let digit = 1; digit < digits; digit++) {
    values = values.flatMap((value) => pips.map((pip) => value * 10 + pip));
  }
  return values.map((value) => [value, 1 / values.length]);
}

/** The chance that a face stands, after any reroll. */
function faceChance(face: number, sides: number, { reroll }: Pool): number {
  if (!reroll) return 1 / sides;
  const stands = Number(!isAmong(face, reroll));
  return reroll.once
    ? (stands + countOf(reroll) / sides) / sides
    : stands / (sides - countOf(reroll));
}

function addAll({ count }: Pool, steps: Chances, charge: Charge): Float64Array {
  const span = spanOf(steps);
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
function addBest({ count, keep }: Pool, steps: Chances, charge: Charge): Float64Array {
  const span = spanOf(steps);
  charge(steps.length * ((span * (keep ** 3 - keep)) / 12 + keep * count * 20), keep * span);
  const sums = new Float64Array(keep * span + 1);
  const mass = remainingMass(steps);
  let placed = [new Float64Array([1])];
  let reach = 0;

  steps.forEach(([step, chance], index) => {
    reach = Math.max(reach, step);
    const next = Array.from({ length: keep }, (_, seen) => new Float64Array(seen * reach + 1));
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
function remainingMass(steps: Chances): number[] {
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
