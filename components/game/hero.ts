import { is, type Tool } from 'rollfold/kit';
import { ALIGNMENTS } from '../../src/game/alignment.ts';
import { type Character, startingPack } from '../../src/game/character.ts';
import { CALLINGS } from '../../src/game/classes.ts';
import { type Belongings, savedPack } from './pack-shape.ts';
import { savedPlan } from './practice-shape.ts';

/** The reader's own character, whom the other tools take as their starting point. */
export interface Hero extends Character {
  /** Tells apart two heroes of one name. */
  id: number;
  name: string;
  /** Set on one who was only rolled, until the reader names, changes or plays them. */
  untouched?: boolean;
}

const threeDice = (value: unknown): value is number[] =>
  is.list(is.integer(1, 6))(value) && value.length === 3;

export const TOP_HERO_LEVEL = 9;

export const isHero = is.record<Omit<Hero, 'scores'>>({
  id: is.integer(),
  name: is.text,
  untouched: is.optional(is.flag),
  calling: is.oneOf(CALLINGS),
  side: is.oneOf(ALIGNMENTS),
  abilities: is.record({
    Strength: threeDice,
    Dexterity: threeDice,
    Constitution: threeDice,
    Intelligence: threeDice,
    Wisdom: threeDice,
    Charisma: threeDice,
  }),
  hitDie: is.integer(1, 8),
  gold: threeDice,
  spells: is.list(is.text),
  skills: is.list(is.text),
  level: is.optional(is.integer(1, TOP_HERO_LEVEL)),
});

export const savedHero = (tool: Tool) => tool.saved('hero', is.optional(isHero));

export const firstBelongings = (hero: Hero): Belongings => ({
  ...startingPack(hero),
  owner: hero.id,
  inTown: true,
  casterLevel: 1,
});

export interface HeroNow extends Hero {
  level: number;
  pack: Belongings;
}

/**
 * The hero as every tool sees them. Each fact is saved in one place: gear and Strength with the
 * pack, Intelligence with the plan of practice, and the rest with the hero.
 */
export function heroNow(tool: Tool): HeroNow | undefined {
  const [hero, carried, plan] = [
    savedHero(tool).get(),
    savedPack(tool).get(),
    savedPlan(tool).get(),
  ];
  if (!hero) return undefined;
  const pack = carried?.owner === hero.id ? carried : firstBelongings(hero);
  const Intelligence = plan?.owner === hero.id ? plan.intelligence : undefined;
  // A caster's level may have been saved with the pack alone.
  const level = hero.level ?? (hero.spells.length > 0 ? pack.casterLevel : 1);
  return { ...hero, level, pack, scores: { Strength: pack.strength, Intelligence } };
}

export function editHero(tool: Tool, edit: Partial<Hero>): void {
  const hero = savedHero(tool).get();
  if (hero) savedHero(tool).set({ ...hero, ...edit, untouched: undefined });
}

/** Notes that the hero has been played, and so is never forgotten unasked. */
export function keepHero(tool: Tool): void {
  if (savedHero(tool).get()?.untouched) editHero(tool, {});
}
