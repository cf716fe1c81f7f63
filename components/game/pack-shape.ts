import { is, type Tool } from 'rollfold/kit';
import { type Item, KINDS, type Pack, PLACES, SIZES } from '../../src/game/pack.ts';

export const MOST_OF_A_THING = 99_999;

export interface Belongings extends Pack {
  /** The id of the hero who set out with it. */
  owner?: number;
  inTown: boolean;
  casterLevel: number;
  castToday?: number[];
}

export const isBelongings = is.record<Belongings>({
  owner: is.optional(is.integer()),
  inTown: is.flag,
  casterLevel: is.integer(1, 9),
  castToday: is.optional(is.list(is.integer(1, 3))),
  strength: is.integer(1, 30),
  size: is.oneOf(SIZES),
  backpack: is.flag,
  items: is.list(
    is.record<Item>({
      name: is.text,
      kind: is.oneOf(KINDS),
      count: is.integer(0, MOST_OF_A_THING),
      place: is.oneOf(PLACES),
      spell: is.optional(
        is.record({ level: is.integer(1, 3), slots: is.integer(0, 20), inert: is.flag }),
      ),
    }),
  ),
});

export const savedPack = (tool: Tool) => tool.saved('pack', is.optional(isBelongings));
