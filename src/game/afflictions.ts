import type { Random } from '../engine/index.ts';
import { rollOver, type Trial } from './rolls.ts';

export const STAGES = ['unseen', 'suspicion', 'concern', 'confirmation', 'transformed'] as const;
export type Stage = (typeof STAGES)[number];

/** The points lost, and so the days or hours gone, when each stage of a doom begins. */
export const stageStarts = (score: number, suspicion = 2): Record<Stage, number> => ({
  unseen: 0,
  suspicion,
  concern: Math.ceil(score / 2),
  confirmation: Math.ceil((score * 3) / 4),
  transformed: score,
});

/** The highest stage reached: a low score can pass over the earlier ones. */
export function doomStage(score: number, elapsed: number, suspicion?: number): Stage {
  const starts = stageStarts(score, suspicion);
  return STAGES.findLast((stage) => elapsed >= starts[stage]) ?? 'unseen';
}

/** How far off to put the cure, in the doom's own unit of time. */
export const cureDistance = (score: number): { near: number; far: number } => ({
  near: Math.round((score * 7) / 10),
  far: Math.round((score * 8) / 10),
});

export interface SickDay {
  save: Trial;
  lost: number;
}

export interface Course {
  score: number;
  outcome: 'sick' | 'recovered' | 'gone';
}

/** Where a common disease has left someone who began with `score`. */
export function course(score: number, days: readonly SickDay[]): Course {
  const left = days.reduce((points, day) => Math.max(0, points - day.lost), score);
  const recovered = days.at(-1)?.save.passed && days.at(-2)?.save.passed;
  return { score: left, outcome: recovered ? 'recovered' : left === 0 ? 'gone' : 'sick' };
}

/** The next day of a common disease. Only the second save in a row spares the day's loss. */
export function sickDay(days: readonly SickDay[], fortitude: number, random: Random): SickDay {
  const save = rollOver(fortitude, random);
  return { save, lost: save.passed && days.at(-1)?.save.passed ? 0 : random.die(3) };
}
