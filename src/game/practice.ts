import type { Random } from '../engine/index.ts';
import { entry, rollOver, sum, type Trial } from './rolls.ts';

export const TOP_LEVEL = 20;

/** Each rank spans five levels. Upkeep is in hours a week. */
export const RANKS = [
  { name: 'novice', upkeep: 1, die: 6 },
  { name: 'veteran', upkeep: 3, die: 8 },
  { name: 'expert', upkeep: 7, die: 10 },
  { name: 'master', upkeep: 14, die: 20 },
] as const;

export interface Skill {
  name: string;
  level: number;
  /** A week's practice, upkeep included. */
  hours: number;
  /** Working for a living counts as its upkeep, as with a thief's trade. */
  kept?: boolean;
}

export const rank = (level: number) => entry(RANKS, Math.max(0, Math.ceil(level / 5) - 1));
export const upkeep = (level: number): number => (level > 0 ? rank(level).upkeep : 0);

export const hoursOwed = ({ level, kept }: Skill): number => (kept ? 0 : upkeep(level));

export const freePoints = (intelligence: number, skills: readonly Skill[]): number =>
  intelligence * 10 - sum(skills.map((skill) => skill.level));

export interface Prospect {
  /** A level is gained on a roll of `chances` or less on `die`. */
  chances: number;
  die: number;
  neglected: boolean;
}

export function prospect(skill: Skill, free: number): Prospect {
  const { level, hours } = skill;
  const spare = hours - hoursOwed(skill);
  const open = spare > 0 && free > 0 && level < TOP_LEVEL;
  return {
    chances: open ? Math.min(5, Math.floor(spare / 7)) : 0,
    die: rank(Math.min(TOP_LEVEL, level + 1)).die,
    neglected: spare < 0,
  };
}

export interface Progress extends Prospect {
  skill: Skill;
  face?: number;
  change: number;
}

/** A week's practice. Points freed by neglect can be spent in the same week, in list order. */
export function practise(intelligence: number, skills: Skill[], random: Random): Progress[] {
  const neglected = skills.filter((skill) => skill.hours < hoursOwed(skill));
  let free = freePoints(intelligence, skills) + neglected.length;
  return skills.map((skill) => {
    const odds = prospect(skill, free);
    const face = odds.chances > 0 ? random.die(odds.die) : undefined;
    const gained = face !== undefined && face <= odds.chances;
    if (gained) free--;
    const change = odds.neglected ? -1 : Number(gained);
    return { ...odds, face, change, skill: { ...skill, level: skill.level + change } };
  });
}

/** What the d20 must reach: certain at 1 or less, impossible above 20. */
export const taskTarget = (level: number, difficulty: number): number =>
  11 + 2 * (difficulty - level);

export interface Task {
  difficulty: number;
  /** The fitting ability's modifier. */
  modifier: number;
  /** Whether only tasks at least as hard as the skill's level teach anything. */
  strict: boolean;
}

export interface Attempt {
  trial: Trial;
  /** The roll to learn from it, where there was something to learn: a 1 gains a level. */
  lesson?: { die: number; face: number };
  gained: boolean;
}

export function attempt(level: number, free: number, task: Task, random: Random): Attempt {
  const target = taskTarget(level, task.difficulty);
  const trial = rollOver(target, random, task.modifier);
  if (target <= 1 || target > 20) trial.passed = target <= 1;
  if (free < 1 || level >= TOP_LEVEL || (task.strict && task.difficulty < level)) {
    return { trial, gained: false };
  }
  const die = trial.passed ? 10 : 100;
  const face = random.die(die);
  return { trial, lesson: { die, face }, gained: face === 1 };
}
