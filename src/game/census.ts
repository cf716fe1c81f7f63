import type { Random } from '../engine/index.ts';

export const NAME_LEVEL = 9;
export const TOWER_LEVEL = 12;

export type Place = 'realm' | 'garrison';

/** One in how many has exactly this level. Level 0 stands for the men-at-arms. */
const rarity = (level: number, place: Place) => (place === 'realm' ? 100 : 4) * 2 ** level;

export const expectedAt = (people: number, level: number, place: Place = 'realm'): number =>
  people / rarity(level, place);

/** One in how many has this level or a higher one. */
export const oneIn = (level: number, place: Place = 'realm'): number => rarity(level, place) / 2;

/** The highest level expected at least once, or -1 where not even a man-at-arms is. */
export function highestLevel(people: number, place: Place = 'realm'): number {
  let level = -1;
  while (expectedAt(people, level + 1, place) >= 1) level++;
  return level;
}

export const strongholds = (people: number): number => people / oneIn(NAME_LEVEL) / 4;
export const towers = (people: number): number => people / oneIn(TOWER_LEVEL) / 4;

const GRAIN = 1_000_000;

/** A whole number for a definite place: the fraction is the chance of one more. */
export const rollFraction = (expected: number, random: Random): number =>
  Math.floor(expected) + Number(random.die(GRAIN) <= (expected % 1) * GRAIN);

/**
 * A definite place's head count by level, from men-at-arms up to its greatest.
 * It goes on until the chance is below one in a million, so any hamlet may hide a legend.
 */
export function rollCensus(people: number, place: Place, random: Random): number[] {
  const counts: number[] = [];
  let left = people;
  for (let level = 0; expectedAt(people, level, place) * GRAIN >= 1; level++) {
    const count = Math.min(left, rollFraction(expectedAt(people, level, place), random));
    counts.push(count);
    left -= count;
  }
  return counts.slice(0, counts.findLastIndex(Boolean) + 1);
}
