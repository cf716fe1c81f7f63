import type { Random } from '../engine/index.ts';
import { COIN, percent } from './money.ts';
import { sum, times } from './rolls.ts';

export const SHARES = 100;
export const DIRECTOR = 10;
const LOWEST_PRICE = 100 * COIN.gp;

export interface Company {
  /** The crown's percentage. */
  cut: number;
  stock: { merchants: number; nobles: number; sinister: number; adventurers: number };
}

export function rollCompany(random: Random): Company {
  const d10s = (count: number) => sum(times(count, () => random.die(10)));
  const cut = random.die(4) * 10;
  const held = { nobles: d10s(4), sinister: d10s(2), adventurers: d10s(1) };
  return { cut, stock: { merchants: SHARES - sum(Object.values(held)), ...held } };
}

export const rollCompetitors = (random: Random): Company[] =>
  times(random.die(3), () => rollCompany(random));

/** A year's accounts, in coppers. What will not divide among the shares stays in the strongbox. */
export function ledger(hauls: number, cut: number, held = 0) {
  const crown = percent(hauls, cut);
  const delvers = percent(hauls - crown, 50);
  const dividend = hauls - crown - delvers;
  const perShare = Math.floor(dividend / SHARES);
  const price = Math.max(LOWEST_PRICE, 5 * perShare);
  return {
    crown,
    delvers,
    dividend,
    perShare,
    price,
    income: held * perShare,
    /** What the shares still needed for a seat on the board would cost. */
    seat: Math.max(0, DIRECTOR - held) * price,
  };
}
