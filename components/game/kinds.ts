import type { Kind } from '../../src/game/pack.ts';

/** The kinds of thing that a reader can add to a pack by hand. */
export const KIND_NAMES: Record<Exclude<Kind, 'spell'>, string> = {
  thing: 'most things do',
  trinket: 'a trinket',
  coins: 'a coin',
  paper: 'a sheet of paper',
  d4: 'a d4 weapon',
  d6: 'a d6 weapon',
  d8: 'a d8 weapon',
  d10: 'a d10 weapon',
  d12: 'a d12 weapon',
  reach: 'a reach weapon',
  light: 'light armour',
  medium: 'medium armour',
  heavy: 'heavy armour',
  shield: 'a shield',
  pouch: 'a pouch, belt or quiver',
  furniture: 'furniture',
  body: 'a person or statue',
};
