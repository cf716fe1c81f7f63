import type { Random } from '../engine/index.ts';
import { times } from './rolls.ts';
import { rollStory, type Story } from './story.ts';

const MAGIC = 10;
const [SHODDY, MASTERWORK] = [1, 4];

export interface Treasure {
  /** A row of the table of kinds. */
  kind: number;
  /** The two quality dice, and the rows that they leave standing. */
  faces: number[];
  qualities: number[];
  story?: Story;
}

export function rollTreasure(random: Random): Treasure {
  const kind = random.die(10);
  const faces = times(2, () => random.die(5));
  const opposed = faces.includes(SHODDY) && faces.includes(MASTERWORK);
  const qualities = opposed ? [] : [...new Set(faces)];
  return { kind, faces, qualities, ...(kind === MAGIC && { story: rollStory(random) }) };
}

export const rollHoard = (size: number, random: Random): Treasure[] =>
  times(size, () => rollTreasure(random));

/** What a hoard fetches in gold pieces, on a roll of 2d6. */
export const saleValue = (total: number, floor: number): number => total * 50 * floor;
