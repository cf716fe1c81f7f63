import type { Random } from '../engine/index.ts';
import { type Alignment, ALIGNMENTS } from './alignment.ts';
import {
  ABILITIES,
  type Ability,
  attackBonus,
  type Calling,
  CALLINGS,
  CLASSES,
  modifier,
  type Save,
  SAVES,
  saveTarget,
} from './classes.ts';
import type { Duellist } from './duel.ts';
import { armourBonus, type Ware, ware } from './gear.ts';
import { type Item, type Pack, stow } from './pack.ts';
import { distinct, entry, pick, sum, times } from './rolls.ts';
import { prepare, SPELLS } from './spells.ts';

export const KITS: Record<Calling, Ware[]> = {
  Fighter: ['Sword', 'Mail', 'Shield', 'Dagger'],
  Cleric: ['Mace', 'Leather', 'Shield', 'Holy symbol'],
  'Magic-user': ['Staff', 'Dagger', 'Spellbook'],
  Thief: ['Short sword', 'Leather', 'Thieves’ tools', 'Rope'],
};

const THIEF_SKILLS = ['climbing', 'forgery', 'listening', 'locks', 'pockets', 'sneaking', 'traps']; // prettier-ignore
export const THIEF_SKILL_LEVEL = 3;

const TALENT: Record<Calling, Ability> = {
  Fighter: 'Strength',
  Cleric: 'Wisdom',
  'Magic-user': 'Intelligence',
  Thief: 'Dexterity',
};

/** A character, as the dice fell. Everything else follows from these. */
export interface Character {
  calling: Calling;
  side: Alignment;
  abilities: Record<Ability, number[]>;
  hitDie: number;
  gold: number[];
  /** The first is prepared. */
  spells: string[];
  skills: string[];
  /** The first, unless given. */
  level?: number;
  /** Scores that have changed since they were rolled. */
  scores?: Partial<Record<Ability, number>>;
}

export const score = (who: Pick<Character, 'abilities' | 'scores'>, ability: Ability): number =>
  who.scores?.[ability] ?? sum(who.abilities[ability]);

const some = (count: number, names: string[], random: Random) =>
  distinct(count, names.length, random).map((face) => entry(names, face - 1));

/** Without a chosen class, the character takes the one that suits their best score. */
export function rollCharacter(random: Random, chosen?: Calling): Character {
  const threeDice = () => times(3, () => random.die(6));
  const abilities = Object.fromEntries(
    ABILITIES.map((ability) => [ability, threeDice()]),
  ) as Character['abilities'];
  const talent = (calling: Calling) => score({ abilities }, TALENT[calling]);
  const best = Math.max(...CALLINGS.map(talent));
  const suited = CALLINGS.filter((calling) => talent(calling) === best);
  const calling = chosen ?? pick(suited, random);
  const sides = ALIGNMENTS.filter((side) => calling !== 'Cleric' || side !== 'Neutral');
  const spells = SPELLS.filter(({ caster, level }) => caster === calling && level === 1);
  const names = spells.map(({ name }) => name);
  return {
    calling,
    side: pick(sides, random),
    abilities,
    hitDie: random.die(CLASSES[calling].hitDie),
    gold: threeDice(),
    spells: some(calling === 'Cleric' ? names.length : 2, names, random),
    skills: calling === 'Thief' ? some(3, THIEF_SKILLS, random) : [],
  };
}

export const bonus = (who: Character, ability: Ability): number => modifier(score(who, ability));

export const hitPoints = (who: Character, hitDice = [who.hitDie]): number =>
  sum(hitDice.map((face) => Math.max(1, face + bonus(who, 'Constitution'))));

export const save = (who: Character, kind: Save, level = who.level ?? 1): number =>
  saveTarget(CLASSES[who.calling].saves[kind], level, bonus(who, SAVES[kind]));

export const attack = (
  who: Character,
  by: 'Strength' | 'Dexterity',
  level = who.level ?? 1,
): number => attackBonus(who.calling, level) + bonus(who, by);

export const armourClass = (who: Character, items: readonly Item[]): number =>
  10 + armourBonus(items) + bonus(who, 'Dexterity');

/** Whether the suit that is worn is more than the class allows. */
export function overdressed({ calling }: Character, items: readonly Item[]): boolean {
  const { armour } = CLASSES[calling];
  const suit = items.find(({ place }) => place === 'worn');
  return suit !== undefined && armour !== 'any' && suit.kind !== armour;
}

export function startingPack(who: Character): Pack {
  const items = [
    ...KITS[who.calling].map((name) => ware(name)),
    ware('Ration', 3),
    ware('Waterskin'),
    ware('Torches'),
    ware('Tinderbox'),
    ware('Gold pieces', sum(who.gold)),
  ].reduce<Item[]>(stow, []);
  const spell = SPELLS.find(({ name }) => name === who.spells[0]);
  const prepared = spell && prepare(spell, items, { casterLevel: 1, inTown: true, caster: who });
  if (typeof prepared === 'object') items.push(prepared);
  return { strength: score(who, 'Strength'), size: 'ordinary', backpack: true, items };
}

/** A load comes off every roll. */
export const laden = (duellist: Duellist, penalty: number): Duellist => ({
  ...duellist,
  attack: duellist.attack - penalty,
  fortitude: duellist.fortitude + penalty,
  reflex: duellist.reflex + penalty,
});

export const asDuellist = (
  who: Character,
  items: readonly Item[],
  level = who.level ?? 1,
): Duellist => ({
  attack: attack(who, 'Strength', level),
  armour: armourBonus(items),
  hide: 0,
  fortitude: save(who, 'Fortitude', level),
  reflex: save(who, 'Reflex', level),
  attacks: who.calling === 'Fighter' && level >= 5 ? 2 : 1,
  ambidextrous: false,
  blow: 'killed',
});
