import type { Purse } from './money.ts';
import type { Item, Kind } from './pack.ts';

/** The price list's wares, by how they pack. A weapon's kind is its damage die. */
export const WARES = {
  Dagger: 'd4',
  Staff: 'd6',
  Mace: 'd6',
  'Short sword': 'd6',
  Bow: 'd6',
  Sword: 'd8',
  Pike: 'reach',
  Greatsword: 'd10',
  Padded: 'light',
  Leather: 'light',
  Mail: 'medium',
  Plate: 'heavy',
  Shield: 'shield',
  Arrow: 'trinket',
  'Flask of oil': 'thing',
  'Holy symbol': 'trinket',
  Pouch: 'pouch',
  Ration: 'thing',
  Rope: 'thing',
  Spellbook: 'thing',
  'Thieves’ tools': 'thing',
  Tinderbox: 'trinket',
  Torches: 'thing',
  Waterskin: 'thing',
  'Copper pieces': 'coins',
  'Silver pieces': 'coins',
  'Gold pieces': 'coins',
  'Platinum pieces': 'coins',
} satisfies Record<string, Kind>;

export type Ware = keyof typeof WARES;

export const ARMOUR_BONUS = new Map<string, number>([
  ['Padded', 1],
  ['Leather', 2],
  ['Mail', 4],
  ['Plate', 6],
  ['Shield', 1],
]);

export const ware = (name: Ware, count = 1): Item => ({
  name,
  kind: WARES[name],
  count,
  place: 'pack',
});

const METALS = { cp: /copper|\bcp\b/i, sp: /silver|\bsp\b/i, pp: /platinum|\bpp\b/i };

/** The coins among some items, by the metal in their names. Those that name none pass for gold. */
export function purseOf(items: readonly Item[]): Purse {
  const purse = { pp: 0, gp: 0, sp: 0, cp: 0 };
  for (const { name, count } of items.filter(({ kind }) => kind === 'coins')) {
    purse[(['cp', 'sp', 'pp'] as const).find((coin) => METALS[coin].test(name)) ?? 'gp'] += count;
  }
  return purse;
}

/** What the suit that is worn and a shield that is to hand add to armour class. */
export function armourBonus(items: readonly Item[]): number {
  const suit = items.find(({ place }) => place === 'worn');
  const shield = items.some(({ kind, place }) => kind === 'shield' && place !== 'apprentice');
  const usual = { light: 2, medium: 4, heavy: 6 } as Partial<Record<Kind, number>>;
  return (suit ? (ARMOUR_BONUS.get(suit.name) ?? usual[suit.kind] ?? 0) : 0) + Number(shield);
}
