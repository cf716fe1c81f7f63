import type { Random } from '../engine/index.ts';

export const ADVANTAGE = 2;

/** A d20 and the number that it had to reach (a save, an attack) or stay within (a check). */
export interface Trial {
  face: number;
  target: number;
  passed: boolean;
}

/** A saving throw or an attack: the die, with its bonus, at or over the target. */
export function rollOver(target: number, random: Random, bonus = 0): Trial {
  const face = random.die(20);
  return { face, target: target - bonus, passed: face + bonus >= target };
}

/** An ability check: the die at or under the score, which a penalty lowers. */
export function rollUnder(score: number, random: Random, penalty = 0): Trial {
  const face = random.die(20);
  return { face, target: score - penalty, passed: face <= score - penalty };
}

/** The entry of a list that must be there, as when a die indexes its own table. */
export function entry<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No entry ${index} among ${list.length}`);
  return found;
}

export const pick = <T>(list: readonly T[], random: Random): T =>
  entry(list, random.die(list.length) - 1);

/** `count` different faces of one die, repeats being rolled again. */
export function distinct(count: number, sides: number, random: Random): number[] {
  const faces = new Set<number>();
  while (faces.size < Math.min(count, sides)) faces.add(random.die(sides));
  return [...faces];
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
