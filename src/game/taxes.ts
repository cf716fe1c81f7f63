import type { Random } from '../engine/index.ts';
import { COIN, COINS_PER_POUND, percent, worth } from './money.ts';
import { distinct, entry } from './rolls.ts';

/** What a collector can count. Weights are in pounds, and values in gold pieces. */
export const EMPTY_PARTY = {
  cp: 0, sp: 0, gp: 0, pp: 0,
  cargo: 0, valuableCargo: 0, arrows: 0, bowFeet: 0,
  iron: 0, copper: 0, silver: 0, gold: 0, gems: 0, finery: 0,
  magicItems: 0, demonicValue: 0, plainSymbols: 0, preciousSymbols: 0, healings: 0,
  magicUsers: 0, warriors: 0, charmers: 0, retinue: 0,
  strength10: 0, strength13: 0, strength16: 0,
  bareFeet: 0, shodFeet: 0, bootedFeet: 0, wheels: 0, beardInches: 0,
  animalHides: 0, magicalHides: 0, dragonHides: 0,
}; // prettier-ignore

export type Party = typeof EMPTY_PARTY;

/** One of a town's taxes, with the dice that fix it for good. */
export interface Levy {
  /** Its row of the d20 table. */
  tax: number;
  /** The rate die's face; 1 where the rate is fixed. */
  rate: number;
  /** The days or nights of service that may stand in for payment. */
  days?: number;
  /** Coppers a foot, in the one town in six that taxes bows along with arrows. */
  bows?: number;
}

/** So many of something, at so many coppers each, or at a percentage of their worth. */
export interface Charge {
  of: keyof Party | 'coin';
  count: number;
  each: number;
}

interface Tax {
  /** Sides of the rate die. */
  die?: number;
  /** What a traveller can do instead of paying. */
  instead?: 'serve' | 'pledge' | 'forfeit';
  /** The coppers due on one of each thing counted. */
  rates: (levy: Required<Levy>) => Partial<Record<Charge['of'], number>>;
}

const { sp, gp, pp } = COIN;
const perCoin = (perPound: number) => perPound / COINS_PER_POUND;
const service = (who: keyof Party): Tax => ({
  die: 10,
  instead: 'serve',
  rates: ({ rate, days }) => ({ [who]: rate * days * sp }),
});

// A gold piece is 100 coppers, so a percentage of a value in gold is that many coppers on each.
export const TAXES: readonly Tax[] = [
  { die: 4, rates: ({ rate }) => ({ coin: rate * 5 }) },
  { die: 6, rates: ({ rate }) => ({ cargo: rate / 20, valuableCargo: rate }) },
  { die: 6, rates: ({ rate, bows }) => ({ arrows: rate, ...(bows > 0 && { bowFeet: bows }) }) },
  { die: 6, rates: ({ rate }) => ({ iron: rate }) },
  { die: 4, rates: ({ rate }) => ({ copper: rate, cp: perCoin(rate) }) },
  { die: 4, rates: ({ rate }) => ({ silver: rate * sp, sp: perCoin(rate * sp) }) },
  {
    die: 4,
    rates: ({ rate }) => ({ gold: rate * gp, gp: perCoin(rate * gp), pp: perCoin(rate * gp) }),
  },
  { die: 4, instead: 'pledge', rates: ({ rate }) => ({ gems: rate * 5 }) },
  { rates: () => ({ magicItems: 10 * gp }) },
  service('magicUsers'),
  { rates: () => ({ plainSymbols: 10 * sp, preciousSymbols: 10 * gp, healings: -5 * sp }) },
  {
    die: 10,
    instead: 'serve',
    rates: ({ rate, days }) => ({
      strength10: rate * days,
      strength13: rate * days * sp,
      strength16: rate * days * gp,
    }),
  },
  service('charmers'),
  { rates: () => ({ bareFeet: 1, shodFeet: sp, bootedFeet: gp }) },
  { die: 6, rates: ({ rate }) => ({ wheels: rate * sp }) },
  { rates: () => ({ beardInches: gp }) },
  service('warriors'),
  { die: 4, rates: ({ rate }) => ({ finery: rate * 5 }) },
  {
    die: 10,
    instead: 'forfeit',
    rates: ({ rate }) => ({
      animalHides: rate * sp,
      magicalHides: rate * gp,
      dragonHides: rate * pp,
    }),
  },
  { rates: () => ({ retinue: sp }) },
];

export const ARROWS = 3;
export const MAGIC_ITEMS = 9;

export const taxOf = (levy: Levy): Tax => entry(TAXES, levy.tax - 1);

export function rollLevy(tax: number, random: Random): Levy {
  const { die, instead } = entry(TAXES, tax - 1);
  const levy: Levy = { tax, rate: die ? random.die(die) : 1 };
  if (instead === 'serve') levy.days = random.die(6);
  if (tax === ARROWS && random.die(6) === 1) levy.bows = random.die(6);
  return levy;
}

export const rollLevies = (random: Random): Levy[] =>
  distinct(random.die(4) + 1, TAXES.length, random)
    .sort((a, b) => a - b)
    .map((tax) => rollLevy(tax, random));

export interface Assessment {
  levy: Levy;
  charges: Charge[];
  /** Coppers to pay now. */
  due: number;
  /** Set where the party does this instead of paying. */
  instead?: Tax['instead'];
  /** Coppers that would redeem gems left with the collector. */
  ransom?: number;
}

/** One line of the bill, on what the party carries before it has paid anything. */
export function assess(levy: Levy, party: Party, declined = false): Assessment {
  const { rates, instead } = taxOf(levy);
  const counts = { ...party, coin: worth(party) / gp };
  const charges = Object.entries(rates({ days: 0, bows: 0, ...levy })).map(([key, each]) => {
    const of = key as Charge['of'];
    return { of, count: counts[of], each };
  });
  const exact = charges.reduce((total, { count, each }) => total + count * each, 0);
  // Prorated weights are inexact in binary, and must not fall a hair short of a whole copper.
  const due = Math.max(0, Math.floor(exact + 1e-6));
  if (!declined || !instead || due === 0) return { levy, charges, due };
  const ransom = instead === 'pledge' ? due + percent(party.gems * gp, 10) : undefined;
  return { levy, charges, due: 0, instead, ransom };
}

/** The church seizes demonic items, and then either pays a tenth or jails a Chaotic owner. */
export const seizure = (value: number, chaotic: boolean): { paid: number; jailed: boolean } => ({
  paid: chaotic ? 0 : percent(value * gp, 10),
  jailed: chaotic,
});
