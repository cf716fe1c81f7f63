import { grid, is, type Tool } from 'rollfold/kit';
import { startingPack } from '../../src/game/character.ts';
import {
  bulk,
  capacity,
  counts,
  type Item,
  KINDS,
  type Pack,
  PLACES,
  SIZES,
  slotsUsed,
  trinkets,
} from '../../src/game/pack.ts';
import type { Hero } from './hero.ts';

export const MOST_OF_A_THING = 99_999;

export interface Belongings extends Pack {
  /** The id of the hero who set out with it. */
  owner?: number;
  inTown: boolean;
  casterLevel: number;
}

const isBelongings = is.record<Belongings>({
  owner: is.optional(is.integer()),
  inTown: is.flag,
  casterLevel: is.integer(1, 9),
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

export const savedPack = (tool: Tool) => tool.saved('pack', isBelongings);

export const firstBelongings = (hero: Hero): Belongings => ({
  ...startingPack(hero),
  owner: hero.id,
  inTown: true,
  casterLevel: 1,
});

/** What the hero carries now: the saved pack if it is theirs, or else what they began with. */
export function belongingsOf(hero: Hero, tool: Tool): Belongings {
  const pack = savedPack(tool).get();
  return pack?.owner === hero.id ? pack : firstBelongings(hero);
}

export function slotGrid(pack: Pack) {
  const blocks = pack.items.filter(counts).flatMap((item) => {
    const size = bulk({ ...item, count: 1 });
    const label = item.spell?.inert ? 'Spent spell' : item.name.replace(/ \(.*/, '');
    const block = { label, size, marked: item.spell?.inert === false };
    return Array.from({ length: size && Math.min(item.count, 200) }, () => block);
  });
  const pooled = { label: 'Trinkets', size: Math.floor(trinkets(pack.items) / 10) };
  const description = `${slotsUsed(pack.items)} slots filled of ${capacity(pack)}`;
  return grid([...blocks, pooled], capacity(pack), description);
}
