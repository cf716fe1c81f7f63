import { entry } from './rolls.ts';
import type { Allowance } from './unarmoured.ts';

export const ABILITIES = [
  'Strength',
  'Dexterity',
  'Constitution',
  'Intelligence',
  'Wisdom',
  'Charisma',
] as const;
export type Ability = (typeof ABILITIES)[number];

/** The lowest score for each modifier from −2 upwards. */
const STEPS = [4, 6, 9, 13, 16, 18];

export const modifier = (score: number): number => STEPS.filter((step) => score >= step).length - 3;

export const SAVES = { Fortitude: 'Constitution', Reflex: 'Dexterity', Will: 'Wisdom' } as const;
export type Save = keyof typeof SAVES;

export const CALLINGS = ['Fighter', 'Cleric', 'Magic-user', 'Thief'] as const;
export type Calling = (typeof CALLINGS)[number];

interface Class {
  hitDie: number;
  armour: Allowance;
  saves: Record<Save, number>;
  /** By level, from the first. */
  attack: number[];
}

const MIDDLING = [0, 1, 2, 2, 3, 4, 4, 5, 6];

export const CLASSES: Record<Calling, Class> = {
  Fighter: {
    hitDie: 8,
    armour: 'any',
    saves: { Fortitude: 12, Reflex: 14, Will: 15 },
    attack: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  },
  Cleric: {
    hitDie: 6,
    armour: 'any',
    saves: { Fortitude: 13, Reflex: 15, Will: 12 },
    attack: MIDDLING,
  },
  'Magic-user': {
    hitDie: 4,
    armour: 'none',
    saves: { Fortitude: 15, Reflex: 14, Will: 12 },
    attack: [0, 0, 1, 1, 1, 2, 2, 2, 3],
  },
  Thief: {
    hitDie: 6,
    armour: 'light',
    saves: { Fortitude: 14, Reflex: 12, Will: 15 },
    attack: MIDDLING,
  },
};

export const attackBonus = (calling: Calling, level: number): number =>
  entry(CLASSES[calling].attack, level - 1);

/** What the bare d20 must reach, once level and ability have been counted. */
export const saveTarget = (base: number, level: number, bonus = 0): number =>
  base - Math.floor(level / 2) - bonus;
