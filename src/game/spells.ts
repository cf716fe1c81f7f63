import type { Alignment } from './alignment.ts';
import type { Calling } from './classes.ts';
import type { Item } from './pack.ts';

export interface Spell {
  name: string;
  caster: 'Magic-user' | 'Cleric';
  level: number;
  material: string;
}

const list = (caster: Spell['caster'], spells: [string, number, string][]): Spell[] =>
  spells.map(([name, level, material]) => ({ name, caster, level, material }));

export const SPELLS: readonly Spell[] = [
  ...list('Magic-user', [
    ['Light', 1, 'a kilo of incense'],
    ['Hold Door', 1, 'a lock and key'],
    ['Ventriloquism', 1, 'a sock puppet'],
    ['Sleep', 1, 'a goose-down bolster'],
    ['Invisibility', 2, 'a large pane of glass'],
    ['Fireball', 3, 'a volcanic rock'],
  ]),
  ...list('Cleric', [
    ['Mend', 1, 'a crock of honey'],
    ['Hearten', 1, 'a hand bell'],
    ['Purify', 1, 'a block of salt'],
    ['Candour', 2, 'a pair of scales'],
    ['Physic', 2, 'a keg of spring water'],
    ['Absolve', 3, 'a whole fleece'],
  ]),
];

/** By the caster's level from 1, then by the spell's. */
export const SPELL_SLOTS = [
  [1], [2], [2, 1], [2, 2], [2, 2, 1], [3, 2, 2], [3, 3, 2], [4, 3, 3], [4, 4, 3],
]; // prettier-ignore

export const TUNINGS = ['usual', 'heavy', 'trinket'] as const;
export type Tuning = (typeof TUNINGS)[number];

export const spellBulk = (spell: Spell, tuning: Tuning = 'usual'): number =>
  spell.level * { usual: 1, heavy: 5, trinket: 0 }[tuning];

export interface Caster {
  calling: Calling;
  spells: readonly string[];
  side?: Alignment;
}

/** A Chaotic cleric casts every spell reversed. */
export const nameAsCast = ({ name }: Spell, caster?: Caster): string =>
  caster?.calling === 'Cleric' && caster.side === 'Chaotic' ? `${name}, reversed` : name;

/** The spells that a class can learn. */
export const spellsOf = (caster?: Caster): Spell[] =>
  SPELLS.filter((spell) => !caster || spell.caster === caster.calling);

/** A cleric knows all of theirs, and a magic-user those in the book. */
export const knows = ({ calling, spells }: Caster, spell: Spell): boolean =>
  spell.caster === calling && (calling === 'Cleric' || spells.includes(spell.name));

export interface Preparation {
  casterLevel: number;
  inTown: boolean;
  /** The level of each spell cast today. Its slot stays spent until tomorrow. */
  castToday?: number[];
  /** Absent where it is nobody in particular, who may prepare anything. */
  caster?: Caster;
  tuning?: Tuning;
  /** Something other than the usual material. */
  object?: { name: string; slots: number };
}

export type Refusal = 'unknown' | 'wild' | 'no slot' | 'too small';

/** The day's spell slots of one level: the objects that hold some, and those spent and free. */
export function spellSlots(items: readonly Item[], level: number, how: Preparation) {
  const total = SPELL_SLOTS[how.casterLevel - 1]?.[level - 1] ?? 0;
  const held = items.filter(({ spell }) => spell?.level === level && !spell.inert);
  const spent = how.castToday?.filter((each) => each === level).length ?? 0;
  return { total, held, spent, free: Math.max(0, total - held.length - spent) };
}

/** The object that now holds the spell, or why there is none. */
export function prepare(spell: Spell, items: readonly Item[], how: Preparation): Item | Refusal {
  if (how.caster && !knows(how.caster, spell)) return 'unknown';
  if (!how.inTown) return 'wild';
  const { level } = spell;
  if (spellSlots(items, level, how).free === 0) return 'no slot';
  const least = spellBulk(spell, how.tuning);
  const { name, slots } = how.object ?? { name: spell.material, slots: least };
  if (slots < least) return 'too small';
  return {
    name: `${nameAsCast(spell, how.caster)} (${name})`,
    kind: 'spell',
    count: 1,
    place: 'pack',
    spell: { level, slots, inert: false },
  };
}

/** The object after its spell is cast, as bulky as ever; undefined if it held none. */
export const cast = (item: Item): Item | undefined =>
  item.spell && !item.spell.inert ? { ...item, spell: { ...item.spell, inert: true } } : undefined;
