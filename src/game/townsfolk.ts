import type { Random } from '../engine/index.ts';
import { type Alignment, ALIGNMENTS } from './alignment.ts';
import { type Calling, CALLINGS } from './classes.ts';
import { pick, times } from './rolls.ts';

/** A row of the table of townsfolk, other than those of people already met, while any is left. */
export function rollTownsperson(met: readonly number[], random: Random): number {
  const rows = times(8, (index) => index + 1);
  const fresh = rows.filter((row) => !met.includes(row));
  return pick(fresh.length > 0 ? fresh : rows, random);
}

export interface Rivals {
  side: Alignment;
  /** The strongest leads, and comes first. */
  members: { calling: Calling; level: number }[];
}

/** 1d4+2 heroes, each within a level of the party's. */
export function rollRivals(level: number, random: Random): Rivals {
  const side = pick(ALIGNMENTS, random);
  const callings = CALLINGS.filter((calling) => calling !== 'Cleric' || side !== 'Neutral');
  const members = times(random.die(4) + 2, () => ({
    calling: pick(callings, random),
    level: Math.max(1, level + random.die(3) - 2),
  }));
  return { side, members: members.sort((a, b) => b.level - a.level) };
}
