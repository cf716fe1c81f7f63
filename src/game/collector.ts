import type { Random } from '../engine/index.ts';
import { ALIGNMENTS, type Alignment } from './alignment.ts';
import { percent } from './money.ts';
import { entry, pick, rollUnder, type Trial } from './rolls.ts';

const MORALS = ['Good', 'indifferent', 'Evil'] as const;

export interface Collector {
  /** The faces of the d100 and the two d6. */
  faces: { rank: number; alignment: number; morals: number };
  rank: 'commoner' | 'captain' | 'aristocrat' | 'fighter' | 'thief';
  /** Hit Dice, or the level of a fighter or thief. */
  level: number;
  escort: number;
}

export function rollCollector(random: Random): Collector {
  const faces = { rank: random.die(100), alignment: random.die(6), morals: random.die(6) };
  const rolled = { faces, escort: random.die(6) + 4 };
  if (faces.rank < 80) return { ...rolled, rank: 'commoner', level: 0 };
  if (faces.rank < 90) return { ...rolled, rank: 'captain', level: 5 };
  if (faces.rank < 100) return { ...rolled, rank: 'aristocrat', level: 3 };
  return { ...rolled, rank: pick(['fighter', 'thief'], random), level: random.die(4) + 3 };
}

const third = (face: number) => Math.ceil(face / 2) - 1;

export const alignmentOf = ({ faces }: Collector): Alignment =>
  entry(ALIGNMENTS, third(faces.alignment));

/** With three alignments the second die is ignored: Law is Good, and Chaos is Evil. */
export const moralsOf = ({ faces }: Collector, threeAlignments: boolean) =>
  entry(MORALS, third(threeAlignments ? faces.alignment : faces.morals));

export interface Scene {
  threeAlignments: boolean;
  downAndOut: boolean;
  watched: boolean;
}

/** What the collector asks for taxes that come to `assessed`, and the bribe that he might take. */
export function demand(assessed: number, collector: Collector, scene: Scene) {
  const morals = moralsOf(collector, scene.threeAlignments);
  const tenth = percent(assessed, 10);
  let adjustment = 0;
  if (morals === 'Good' && scene.downAndOut) adjustment -= tenth;
  if (morals === 'Evil' && !scene.watched) adjustment += tenth;
  const total = assessed + adjustment;
  return { adjustment, total, bribe: percent(total, 50) };
}

export interface Parley {
  /** Absent where he will not so much as listen. */
  check?: Trial;
  worked: boolean;
  sequel?: { kind: 'bill' } | { kind: 'escort' | 'assassins'; count: number };
}

export function bribe(collector: Collector, charisma: number, random: Random): Parley {
  const side = alignmentOf(collector);
  if (side === 'Lawful') return { worked: false };
  const check = rollUnder(charisma, random, side === 'Neutral' ? 2 : 0);
  const returns = check.passed && side === 'Chaotic' && random.die(6) === 1;
  return { check, worked: check.passed, ...(returns && { sequel: { kind: 'bill' } }) };
}

export function threaten(collector: Collector, charisma: number, random: Random): Parley {
  const side = alignmentOf(collector);
  const check = rollUnder(charisma, random, side === 'Lawful' ? 4 : 0);
  if (!check.passed || side === 'Lawful') return { check, worked: check.passed };
  const sequel: Parley['sequel'] =
    side === 'Neutral'
      ? { kind: 'escort', count: collector.escort * 3 }
      : { kind: 'assassins', count: random.die(6) };
  return { check, worked: true, sequel };
}
