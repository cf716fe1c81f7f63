import { is } from 'rollfold/kit';
import type { Trial } from '../../src/game/rolls.ts';

/** Bonuses and penalties can carry a figure well past what a d20 shows. */
export const isFigure = is.integer(-999, 999);

export const isTrial = is.record<Trial>({
  face: is.integer(1, 20),
  target: isFigure,
  passed: is.flag,
});
