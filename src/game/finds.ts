import type { Random } from '../engine/index.ts';
import { entry, pick } from './rolls.ts';
import { SPELLS } from './spells.ts';
import type { Treasure } from './treasure.ts';

/** The five qualities, as they are said of each sort of thing. */
const MADE = ['shoddy', 'fragile', 'exotic', 'a masterwork', 'a little magical'];
const STORED = ['adulterated', 'perishable', 'exotic', 'of the finest', 'a little magical'];
const PRECIOUS = ['fake', 'fragile', 'exotic', 'genuine', 'a little magical'];
const PERSON = ['an impostor', 'frail', 'far from home', 'an expert', 'a little magical'];
const MAGICAL = ['flawed', 'fragile', 'exotic', 'a masterwork', 'unusually potent'];

/** By row of the table of kinds. */
const FINDS: [qualities: string[], things: string[]][] = [
  [MADE, ['a greatsword', 'a coat of mail', 'a shield', 'a sheaf of arrows', 'a pike', 'a catapult']],
  [PERSON, ['a captive guide', 'a captive locksmith', 'a captive surgeon', 'a captive herald', 'a captive cook', 'a captive auditor']],
  [STORED, ['a wheel of cheese', 'a cask of water', 'a side of bacon', 'a sack of meal', 'a barrel of eels', 'a tun of ale']],
  [MADE, ['a coil of rope', 'a bundle of torches', 'a lantern', 'a tent', 'a grappling hook', 'a ladder']],
  [MADE, ['an anvil', 'a loom', 'a mason’s chisel', 'a barber’s kit', 'an astrolabe', 'a coiner’s die']],
  [STORED, ['a pot of salve', 'an antidote', 'a jar of leeches', 'a sleeping draught', 'a fever cure', 'a roll of lint']],
  [STORED, ['a bale of wool', 'a bolt of silk', 'a sack of pepper', 'a keg of dye', 'a stack of furs', 'a crate of candles']],
  [PRECIOUS, ['a chest of coin', 'a ruby', 'a lump of silver ore', 'a portrait', 'a string of pearls', 'an ivory saint']],
  [PRECIOUS, ['a map', 'a ledger', 'a true name', 'a title deed', 'a confession', 'a bestiary']],
  [MAGICAL, ['a sword', 'a mace', 'a shield', 'a ring', 'a wand', 'a hat']],
]; // prettier-ignore

/** An item gives +1, or casts one spell a day: arms the one, and the rest the other. */
function enchanted(thing: string, random: Random): string {
  if (/sword|mace|shield/.test(thing)) return thing.replace('a ', 'a +1 ');
  return `${thing} that casts ${pick(SPELLS, random).name} once a day`;
}

/** One particular thing of a treasure's kind, and its qualities in words that suit it. */
export function particulars({ kind, qualities, story }: Treasure, random: Random) {
  const [words, things] = entry(FINDS, kind - 1);
  const thing = pick(things, random);
  return {
    thing: story ? enchanted(thing, random) : thing,
    qualities: qualities.map((row) => entry(words, row - 1)),
  };
}
