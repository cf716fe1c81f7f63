import type { Random } from '../engine/index.ts';
import { saveTarget } from './classes.ts';
import type { Duellist } from './duel.ts';
import { rollOver, type Trial } from './rolls.ts';

const MONSTER_SAVE = 14;

export const monsterDuellist = (hitDice: number, hide: number): Duellist => ({
  attack: hitDice,
  armour: 0,
  hide,
  fortitude: saveTarget(MONSTER_SAVE, hitDice),
  reflex: saveTarget(MONSTER_SAVE, hitDice),
  attacks: 1,
  ambidextrous: false,
  blow: 'killed',
});

/** The d12 of hit locations finds the heart, throat or head from here up. */
export const FIRST_VITAL = 10;

export interface Shot {
  attack: Trial;
  hit?: { location: number; reflex: Trial };
  outcome: 'missed' | 'grazed' | 'crippled' | 'killed';
}

export function shoot(bonus: number, armourClass: number, reflex: number, random: Random): Shot {
  const attack = rollOver(armourClass, random, bonus);
  if (!attack.passed) return { attack, outcome: 'missed' };
  const hit = { location: random.die(12), reflex: rollOver(reflex, random) };
  const wound = hit.location >= FIRST_VITAL ? 'killed' : 'crippled';
  return { attack, hit, outcome: hit.reflex.passed ? 'grazed' : wound };
}

/** Fire, a fall or frost. */
export function brave(target: number, ruthless: boolean, random: Random) {
  const save = rollOver(target, random);
  const killed = save.face === 1 || (ruthless && !save.passed);
  return { save, outcome: killed ? 'killed' : save.passed ? 'unharmed' : 'maimed' } as const;
}
