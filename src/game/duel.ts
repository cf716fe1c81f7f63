import type { Random } from '../engine/index.ts';
import { ADVANTAGE, entry, rollOver, type Trial } from './rolls.ts';

export type Fate = 'killed' | 'stunned' | 'floored' | 'yielded';

export interface Duellist {
  attack: number;
  /** The bonus of worn armour and shield, which tires, and of hide, which does not. */
  armour: number;
  hide: number;
  fortitude: number;
  reflex: number;
  attacks: number;
  ambidextrous: boolean;
  /** What their telling blow does: the merciful do not kill. */
  blow: Exclude<Fate, 'yielded'>;
}

export interface Combatant extends Duellist {
  /** The lowest natural roll that threatens, and the highest that fumbles. */
  threat: number;
  fumble: number;
  fatigued: boolean;
  /** Their foes have advantage: for the rest of the duel, or for the coming round. */
  hampered: boolean;
  exposed: boolean;
  fate?: Fate;
}

/** The first combatant stands alone against all the others. */
export interface Duel {
  round: number;
  combatants: Combatant[];
}

export interface Swing {
  /** Index among the combatants. */
  who: number;
  face: number;
  bonus: number;
  total: number;
  /** False for a roll that only defends. */
  strikes: boolean;
}

export type Upshot = { who: number } & (
  | { kind: 'down'; fate: Fate }
  | { kind: 'catastrophe'; face: number; reflex?: Trial; harmless: boolean }
  | { kind: 'save'; save: Trial; winner: boolean }
  | { kind: 'threat'; from: number }
);

export interface Exchange {
  swings: [Swing, Swing];
  winner?: number;
  upshots: Upshot[];
}

export const [DISARMED, FALL, CORNERED, BLINDED, HAND_CUT, ROLL_AGAIN] = [1, 2, 3, 4, 5, 6];

export const beginDuel = (lone: Duellist, foes: Duellist[]): Duel => ({
  round: 0,
  combatants: [lone, ...foes].map((duellist) => ({
    ...duellist,
    threat: 20,
    fumble: 1,
    fatigued: false,
    hampered: false,
    exposed: false,
  })),
});

/** The same fight, with its ranges and wounds, between duellists whose figures have changed. */
export const withFigures = (duel: Duel, lone: Duellist, foe: Duellist): Duel => ({
  ...duel,
  combatants: duel.combatants.map((one, index) => ({ ...one, ...(index === 0 ? lone : foe) })),
});

/** Indexes of the lone fighter's foes who are still in the fight. */
export const standing = ({ combatants }: Duel): number[] =>
  combatants.map((_, index) => index).filter((index) => index > 0 && !combatants[index]?.fate);

export function victor(duel: Duel): 'lone' | 'foes' | undefined {
  if (entry(duel.combatants, 0).fate) return 'foes';
  return standing(duel).length === 0 ? 'lone' : undefined;
}

export const surrender = (duel: Duel, who: number): Duel => ({
  ...duel,
  combatants: duel.combatants.map((one, index) =>
    index === who ? { ...one, fate: 'yielded' } : one,
  ),
});

const half = (bonus: number) => Math.floor(bonus / 2);

function catastrophe(who: number, fumbler: Combatant, random: Random): Upshot {
  let face = random.die(6);
  while (face === ROLL_AGAIN) face = random.die(6);
  const harmless = face === HAND_CUT && fumbler.ambidextrous;
  if (face <= FALL) fumbler.exposed = true;
  else if (!harmless) fumbler.hampered = true;
  const reflex = face === FALL ? rollOver(fumbler.reflex, random) : undefined;
  return { who, kind: 'catastrophe', face, reflex, harmless };
}

function endure(who: number, tiring: Combatant, winner: boolean, random: Random): Upshot {
  const save = rollOver(tiring.fortitude, random, -half(tiring.armour));
  if (!save.passed) {
    tiring.fatigued = true;
    tiring.fumble = Math.min(20, tiring.fumble + 1);
  }
  return { who, kind: 'save', save, winner };
}

/** One round. The lone fighter strikes at `chosen`, or else at the first foe standing. */
export function fightRound(duel: Duel, random: Random, chosen?: number) {
  const foes = standing(duel);
  const target = foes.find((foe) => foe === chosen) ?? entry(foes, 0);
  const round = duel.round + 1;
  // Rolls read `before` and results go to `after`, so nothing changes until the next round.
  const combatants = duel.combatants.map((one) => ({ ...one, exposed: false }));
  const before = (who: number) => entry(duel.combatants, who);
  const after = (who: number): Combatant => entry(combatants, who);
  const winners = new Set<number>();

  function swing(who: number, against: number, strikes: boolean): Swing {
    const { attack, armour, hide, fatigued } = before(who);
    const { hampered, exposed } = before(against);
    const advantage = hampered || exposed || (who > 0 && foes.length > 1);
    const bonus = attack + half(armour + hide) - (fatigued ? 2 : 0) + (advantage ? ADVANTAGE : 0);
    const face = random.die(20);
    return { who, face, bonus, total: face + bonus, strikes };
  }

  function resolve(swings: [Swing, Swing]): Exchange {
    const [high, low] = swings[0].total >= swings[1].total ? swings : [swings[1], swings[0]];
    const winner = high.total > low.total ? high.who : undefined;
    const threatening = [high, low].filter((s) => s.strikes && s.face >= before(s.who).threat);
    const [killer] = threatening.length === 2 && winner === undefined ? [] : threatening;
    const upshots: Upshot[] = [];
    if (killer) {
      const { who } = killer === high ? low : high;
      const fate = (after(who).fate = before(killer.who).blow);
      upshots.push({ who, kind: 'down', fate });
    }
    for (const { who, face } of swings) {
      const { fumble, threat } = before(who);
      if (face <= fumble && face < threat && !after(who).fate) {
        upshots.push(catastrophe(who, after(who), random));
      }
    }
    const fightGoesOn = !victor({ round, combatants });
    if (fightGoesOn && winner !== undefined && high.strikes) {
      if (!after(low.who).fate) upshots.push(endure(low.who, after(low.who), false, random));
      const victorious = after(winner);
      if (!victorious.fate && !winners.has(winner)) {
        winners.add(winner);
        if (round % 2 === 0) upshots.push(endure(winner, victorious, true, random));
        victorious.threat = Math.max(1, victorious.threat - 1);
        upshots.push({ who: winner, kind: 'threat', from: victorious.threat });
      }
    }
    return { swings, winner, upshots };
  }

  const exchanges: Exchange[] = [];
  for (const foe of [target, ...foes.filter((other) => other !== target)]) {
    const [own, theirs] = [foe === target ? before(0).attacks : 0, before(foe).attacks];
    for (let n = 0; n < Math.max(own, theirs) && !after(0).fate && !after(foe).fate; n++) {
      exchanges.push(resolve([swing(0, foe, n < own), swing(foe, 0, n < theirs)]));
    }
  }
  return { duel: { round, combatants } satisfies Duel, exchanges };
}

export interface Forecast {
  fights: number;
  /** The fights that the lone fighter won and lost, by the round in which they ended, from 1. */
  rounds: { won: number; lost: number }[];
}

/** Fights the same duel to the finish many times, with no surrender. */
export function forecast(start: Duel, fights: number, random: Random): Forecast {
  const rounds: Forecast['rounds'] = [];
  for (let fight = 0; fight < fights; fight++) {
    let duel = start;
    while (!victor(duel)) duel = fightRound(duel, random).duel;
    while (rounds.length < duel.round) rounds.push({ won: 0, lost: 0 });
    entry(rounds, duel.round - 1)[victor(duel) === 'lone' ? 'won' : 'lost']++;
  }
  return { fights, rounds };
}
