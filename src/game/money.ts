/** Each coin's worth in coppers, the unit in which every sum is reckoned. */
export const COIN = { cp: 1, sp: 10, gp: 100, pp: 1000 } as const;
export const COINS_PER_POUND = 50;

export type Purse = Record<keyof typeof COIN, number>;

export const worth = ({ cp, sp, gp, pp }: Purse): number =>
  cp + sp * COIN.sp + gp * COIN.gp + pp * COIN.pp;

/** A sum in the fewest coins, short of platinum, in which nobody quotes a price. */
export const change = (coppers: number): Purse => ({
  pp: 0,
  gp: Math.floor(coppers / COIN.gp),
  sp: Math.floor(coppers / COIN.sp) % 10,
  cp: coppers % 10,
});

/** A sum as the book writes it: `26 gp 7 sp`. */
export function money(coppers: number): string {
  const purse = change(coppers);
  const parts = (['gp', 'sp', 'cp'] as const)
    .filter((coin) => purse[coin] > 0)
    .map((coin) => `${purse[coin].toLocaleString('en')} ${coin}`);
  return parts.join(' ') || 'nothing';
}

/** A share of a sum, rounded down to a copper. */
export const percent = (coppers: number, rate: number): number =>
  Math.floor((coppers * rate) / 100);
