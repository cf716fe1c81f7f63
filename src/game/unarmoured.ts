import { percent } from './money.ts';

/** The most armour that a class may wear. */
export type Allowance = 'any' | 'light' | 'none';
export const DRESS = ['heavier', 'leather', 'padded', 'clothes', 'naked'] as const;
export type Dress = (typeof DRESS)[number];

const BONUS: Record<Allowance, Partial<Record<Dress, number>>> = {
  any: { leather: 10, padded: 15, clothes: 20, naked: 25 },
  light: { clothes: 5, naked: 10 },
  none: {},
};

export interface Award {
  /** Percentages: what the dress earns, and what is left once magic has had its share. */
  base: number;
  rate: number;
  bonus: number;
  total: number;
}

export function awardExperience(xp: number, allowed: Allowance, dress: Dress, plus = 0): Award {
  const base = BONUS[allowed][dress] ?? 0;
  const rate = Math.max(0, base - 5 * plus);
  const bonus = percent(xp, rate);
  return { base, rate, bonus, total: xp + bonus };
}

/** Optional rule: a fighter who wears next to nothing may impress by Strength instead. */
export const reactionScore = (
  who: { fighter: boolean; strength: number; charisma: number },
  dress: Dress,
): number =>
  who.fighter && dress === 'naked' ? Math.max(who.strength, who.charisma) : who.charisma;

/** Optional rule: what forswearing armour for good adds to armour class. */
export const classicalBonus = (level: number): number => Math.ceil(level / 2);
