import { type Character, score } from './character.ts';
import { armourBonus, purseOf } from './gear.ts';
import { type Item, slotsUsed } from './pack.ts';
import { sum } from './rolls.ts';
import { EMPTY_PARTY, type Party } from './taxes.ts';

/** Four heroes, three hirelings and a horse and cart, home from a good week. */
export const SAMPLE_PARTY: Party = {
  ...EMPTY_PARTY,
  gp: 180, sp: 250, cp: 400, cargo: 300, valuableCargo: 20, arrows: 40, bowFeet: 5,
  iron: 90, copper: 12, silver: 3, gold: 1, gems: 250, finery: 120, magicItems: 2,
  plainSymbols: 1, magicUsers: 1, warriors: 3, charmers: 1, retinue: 3,
  strength10: 4, strength13: 1, strength16: 1, shodFeet: 4, bootedFeet: 14,
  wheels: 2, beardInches: 12, animalHides: 3, magicalHides: 1,
}; // prettier-ignore

/** `one` may be a correction to `other`, and so hold less than nothing. */
export function together(one: Party, other: Party): Party {
  const both = { ...one };
  for (const key of Object.keys(both) as (keyof Party)[]) {
    // Rounded, since weights such as 0.1 are inexact in binary.
    both[key] = Math.max(0, Number((one[key] + other[key]).toFixed(6)));
  }
  return both;
}

/** A slot's five kilos. */
const POUNDS_A_SLOT = 11;

/** A collector's guess at the iron in one of each kind, in pounds. */
const IRON: Partial<Record<Item['kind'], number>> = {
  d4: 1, d6: 2, d8: 3, d10: 6, d12: 8, reach: 2, shield: 2, medium: 25, heavy: 45,
}; // prettier-ignore

/** How one booted character looks to a collector. */
export function declaration(who: Character, items: readonly Item[]): Party {
  const total = (each: (item: Item) => number) => sum(items.map((item) => item.count * each(item)));
  const named = (pattern: RegExp) => total(({ name }) => Number(pattern.test(name)));
  const strength = score(who, 'Strength');
  const suit = items.filter((item) => item.place === 'worn');
  return {
    ...EMPTY_PARTY,
    ...purseOf(items),
    cargo:
      slotsUsed(
        items.map((item) => ({ ...item, place: item.place === 'worn' ? 'worn' : 'pack' })),
      ) * POUNDS_A_SLOT,
    arrows: named(/^(arrow|bolt)/i),
    bowFeet: 5 * named(/bow$/i),
    iron: total(({ name, kind }) => (/staff|bow$/i.test(name) ? 0 : (IRON[kind] ?? 0))),
    plainSymbols: named(/holy symbol/i),
    magicUsers: Number(who.calling === 'Magic-user'),
    warriors: Number(armourBonus(suit) >= 2),
    charmers: Number(score(who, 'Charisma') >= 13),
    strength10: Number(strength >= 10 && strength <= 12),
    strength13: Number(strength >= 13 && strength <= 15),
    strength16: Number(strength >= 16),
    bootedFeet: 2,
  };
}
