import { sum } from './rolls.ts';

/** The slots that one of each kind fills. Trinkets and coins come to fractions, which pool. */
const SLOTS = {
  thing: 1, trinket: 0, coins: 0, paper: 0,
  d4: 0, d6: 1, d8: 2, d10: 3, d12: 4, reach: 4,
  light: 1, medium: 2, heavy: 3, shield: 1,
  furniture: 4, body: 20, pouch: 1, spell: 0,
}; // prettier-ignore

export type Kind = keyof typeof SLOTS;
export const KINDS = Object.keys(SLOTS) as Kind[];

export const PLACES = ['pack', 'quick', 'hand', 'worn', 'apprentice'] as const;
export type Place = (typeof PLACES)[number];

export const SIZES = ['ordinary', 'big', 'tiny'] as const;

export interface Item {
  name: string;
  kind: Kind;
  count: number;
  place: Place;
  /** For the object that holds a spell. With no slots it is a trinket. */
  spell?: { level: number; slots: number; inert: boolean };
}

export interface Pack {
  strength: number;
  size: (typeof SIZES)[number];
  backpack: boolean;
  items: Item[];
}

const isArmour = ({ kind }: Item) => kind === 'light' || kind === 'medium' || kind === 'heavy';
const isArms = ({ kind }: Item) => /^(d\d+|reach|shield)$/.test(kind);

/** An item's own slots, wherever it is. Armour that isn't worn takes double. */
export const bulk = (item: Item): number =>
  (item.spell?.slots ?? SLOTS[item.kind]) *
  item.count *
  (isArmour(item) && item.place !== 'worn' ? 2 : 1);

/** Hands are not slots, but weapons count even when drawn. */
export const counts = (item: Item): boolean =>
  item.place !== 'apprentice' && (item.place !== 'hand' || isArms(item));

export function trinkets(items: readonly Item[]): number {
  const small = items.filter((item) => counts(item) && bulk(item) === 0);
  const thin = ({ kind }: Item) => kind === 'coins' || kind === 'paper';
  const count = (some: Item[]) => sum(some.map((item) => item.count));
  return Math.floor(count(small.filter(thin)) / 10) + count(small.filter((item) => !thin(item)));
}

export const slotsUsed = (items: readonly Item[]): number =>
  sum(items.filter(counts).map(bulk)) + Math.floor(trinkets(items) / 10);

export const capacity = ({ strength, size, backpack }: Pack): number =>
  backpack ? Math.floor(strength * { ordinary: 1, big: 2, tiny: 0.5 }[size]) : 0;

/** Each load holds up to so many times one's slots. */
export const LOADS = [
  { name: 'free', upTo: 1, penalty: 0, speed: 1 },
  { name: 'burdened', upTo: 1.5, penalty: 1, speed: 0.75 },
  { name: 'staggering', upTo: 2, penalty: 4, speed: 0.5 },
  { name: 'all but helpless', upTo: 3, penalty: Infinity, speed: 0 },
] as const;

/** Undefined where it is more than can be carried at all. */
export function load(pack: Pack): (typeof LOADS)[number] | undefined {
  // With no pack to fill, only what is neither worn nor held is a problem.
  const loose = pack.items.filter(
    ({ place }) => pack.backpack || !['worn', 'hand'].includes(place),
  );
  return LOADS.find(({ upTo }) => slotsUsed(loose) <= capacity(pack) * upTo);
}

/** Enough to fail any roll of a d20. */
export const HELPLESS = 20;

export const loadPenalty = (pack: Pack): number =>
  Math.min(HELPLESS, load(pack)?.penalty ?? HELPLESS);

/** The quick slots that pouches give, less those in use. */
function quickRoom(items: readonly Item[]): number {
  const pouches = items.filter((item) => item.kind === 'pouch' && item.place !== 'apprentice');
  const quick = items.filter(({ place }) => place === 'quick');
  const used = sum(quick.map(bulk)) + Math.ceil(trinkets(quick) / 10);
  return 3 * sum(pouches.map(({ count }) => count)) - used;
}

/** Whether every item can be where it is said to be. */
export function fits(items: readonly Item[]): boolean {
  const at = (where: Place) => items.filter(({ place }) => place === where);
  const held = at('hand');
  return (
    at('worn').length <= 1 &&
    at('worn').every((item) => isArmour(item) && item.count === 1) &&
    sum(held.map((item) => (isArms(item) ? item.count : Math.max(1, bulk(item))))) <= 2 &&
    held.every((item) => isArms(item) || trinkets([{ ...item, place: 'pack' }]) < 20) &&
    at('quick').every(({ kind }) => kind !== 'pouch') &&
    quickRoom(items) >= 0
  );
}

/** The places to which one item could move, its present one included. */
export const placesFor = (items: readonly Item[], moved: Item): Place[] =>
  PLACES.filter((place) => fits(items.map((item) => (item === moved ? { ...item, place } : item))));

/** Puts back in the pack whatever has lost its place, as when its pouch is dropped. */
export function settle(items: readonly Item[]): Item[] {
  const settled = items.map((item): Item => ({ ...item, place: 'pack' }));
  items.forEach((item, index) => {
    if (item.place === 'apprentice') settled[index] = item;
  });
  items.forEach((item, index) => {
    if (fits(settled.with(index, item))) settled[index] = item;
  });
  return settled;
}

/** Adds an item, to a pile of its like if there is one. A first suit of armour is put on. */
export function stow(items: readonly Item[], added: Item): Item[] {
  const dressed = [...items, { ...added, place: 'worn' as const }];
  if (fits(dressed)) return dressed;
  const pile = items.find(
    ({ name, kind, place, spell }) =>
      name === added.name && kind === added.kind && place === added.place && !spell,
  );
  if (!pile) return [...items, added];
  return items.map((item) => (item === pile ? { ...item, count: item.count + added.count } : item));
}
