import { is, type Tool } from 'rollfold/kit';
import { ALIGNMENTS } from '../../src/game/alignment.ts';
import type { Character } from '../../src/game/character.ts';
import { CALLINGS } from '../../src/game/classes.ts';

/** The reader's own character, whom the other tools take as their starting point. */
export interface Hero extends Character {
  /** Tells apart two heroes of one name. */
  id: number;
  name: string;
}

const threeDice = (value: unknown): value is number[] =>
  is.list(is.integer(1, 6))(value) && value.length === 3;

const isHero = is.record<Hero>({
  id: is.integer(),
  name: is.text,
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
});

export const savedHero = (tool: Tool) => tool.saved('hero', isHero);
