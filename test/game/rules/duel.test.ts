import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/index.ts';
import * as rules from '../../../src/game/duel.ts';
import { brave, monsterDuellist, shoot } from '../../../src/game/perils.ts';
import { sum } from '../../../src/game/rolls.ts';
import { loaded } from './dice.ts';

const PLAIN = { ...monsterDuellist(0, 0), fortitude: 12, reflex: 14 };

/** A duel already under way: each combatant is plain, but for what is given. */
function between(...changes) {
  const [lone, ...foes] = changes.map(() => PLAIN);
  const { round, combatants } = rules.beginDuel(lone, foes);
  return { round, combatants: combatants.map((one, who) => ({ ...one, ...changes[who] })) };
}

function fight(start, script, chosen) {
  const { duel, exchanges } = rules.fightRound(start, loaded(script), chosen);
  const bonuses = exchanges.flatMap(({ swings }) => swings.map(({ bonus }) => bonus));
  const [you, foe, other] = duel.combatants;
  return { duel, exchanges, bonuses, you, foe, other };
}

describe('identical duellists', () => {
  test('check: 38 in 400 of their duels end in round one', () => {
    const ends = [];
    for (let pair = 0; pair < 400; pair++) {
      const faces = [1 + (pair % 20), 1 + Math.floor(pair / 20)];
      const { duel } = rules.fightRound(between({}, {}), { die: () => faces.shift() ?? 3 });
      ends.push(rules.victor(duel));
    }
    expect(ends.filter(Boolean)).toHaveLength(38);
    expect(ends.filter((end) => end === 'lone')).toHaveLength(19);
  });

  test('check: they win equally often', () => {
    const { rounds } = rules.forecast(between({}, {}), 20_000, createRandom('equals'));
    const [won, lost] = ['won', 'lost'].map((end) => sum(rounds.map((round) => round[end])));
    expect(won + lost).toBe(20_000);
    // Three standard deviations.
    expect(Math.abs(won - 10_000)).toBeLessThan(212);
  });
});

describe('a round', () => {
  test('adds half of armour and hide, and takes half of armour alone from the save', () => {
    const start = between({ attack: 2, armour: 5, hide: 2 }, { hide: 3 });
    expect(fight(start, 'd20=2 d20=19 d20=14')).toMatchObject({
      bonuses: [5, 1],
      you: { fatigued: false },
    });
    expect(fight(start, 'd20=2 d20=19 d20=13').you.fatigued).toBe(true);
  });

  test('widens the winner’s threat, and tires a loser who fails to save', () => {
    const { you, foe } = fight(between({}, {}), 'd20=15 d20=5 d20=11');
    expect(you).toMatchObject({ threat: 19, fumble: 1, fatigued: false });
    expect(foe).toMatchObject({ threat: 20, fumble: 2, fatigued: true });
  });

  test('takes 2 for fatigue once, but widens the fumble each time', () => {
    const start = between({}, { fatigued: true, fumble: 3 });
    const { duel, foe } = fight(start, 'd20=15 d20=5 d20=1');
    expect(foe.fumble).toBe(4);
    expect(fight(duel, 'd20=8 d20=10').bonuses).toEqual([0, -2]);
  });

  test('has the winner save too, if it is an even one', () => {
    const { you } = fight({ ...between({}, {}), round: 1 }, 'd20=15 d20=5 d20=12 d20=11');
    expect(you).toMatchObject({ threat: 19, fatigued: true });
  });

  test('that is tied has no winner and no saves', () => {
    const start = { ...between({}, {}), round: 1 };
    expect(fight(start, 'd20=9 d20=9').duel).toEqual({ ...start, round: 2 });
  });

  test('changes ranges only from the next', () => {
    const { foe } = fight(between({ attacks: 2 }, {}), 'd20=15 d20=5 d20=1  d20=19 d20=2 d20=20');
    expect(foe.fate).toBeUndefined();
  });
});

describe('a threat', () => {
  test.each(['killed', 'stunned', 'floored'])('leaves the foe %s, even in a lost round', (blow) => {
    const { duel, foe } = fight(between({ blow }, { attack: 9 }), 'd20=20 d20=19');
    expect([foe.fate, rules.victor(duel)]).toEqual([blow, 'lone']);
  });

  test('from both sides goes to the higher total, and a tie spares both', () => {
    expect(rules.victor(fight(between({}, { attack: 1 }), 'd20=20 d20=20').duel)).toBe('foes');
    expect(rules.victor(fight(between({}, {}), 'd20=20 d20=20').duel)).toBeUndefined();
  });

  test('wins where the ranges overlap', () => {
    expect(fight(between({ threat: 8, fumble: 9 }, {}), 'd20=8 d20=12').foe.fate).toBe('killed');
  });
});

describe('a catastrophe', () => {
  /** The foe's bonus in each of the two rounds after a fumble. */
  function aftermath(script, fumbler = {}) {
    const first = fight(between(fumbler, {}), `d20=1 d20=10 ${script} d20=20`);
    let { duel } = first;
    const bonuses = [1, 2].map(() => {
      const next = rules.fightRound(duel, { die: () => 15 });
      duel = next.duel;
      return next.exchanges[0].swings[1].bonus;
    });
    return { bonuses, ...first.exchanges[0].upshots[0] };
  }

  test.each([
    ['disarmed', 'd6=1', [2, 0]],
    ['a fall', 'd6=2 d20=14', [2, 0]],
    ['cornered', 'd6=3', [2, 2]],
    ['blood in the eyes', 'd6=4', [2, 2]],
    ['a cut hand', 'd6=5', [2, 2]],
    ['rolled again', 'd6=6 d6=6 d6=1', [2, 0]],
  ])('%s (%s) gives the foe %o', (_, script, bonuses) => {
    expect(aftermath(script).bonuses).toEqual(bonuses);
  });

  test('a fall drops the weapon on a failed Reflex save', () => {
    expect(aftermath('d6=2 d20=14').reflex.passed).toBe(true);
    expect(aftermath('d6=2 d20=13').reflex.passed).toBe(false);
  });

  test('a cut hand is no matter to the ambidextrous', () => {
    expect(aftermath('d6=5', { ambidextrous: true }).bonuses).toEqual([0, 0]);
  });

  test('does not stop the fumbler winning the round', () => {
    const { exchanges } = fight(between({ attack: 9 }, {}), 'd20=1 d20=2 d6=3 d20=20');
    expect(exchanges[0].winner).toBe(0);
  });
});

describe('outnumbered', () => {
  const mob = (lone = {}) => between(lone, {}, {});

  test('every attacker has advantage, which never stacks', () => {
    const ties = 'd20=12 d20=10 d20=12 d20=10';
    expect(fight(mob(), ties).bonuses).toEqual([0, 2, 0, 2]);
    expect(fight(mob({ hampered: true, exposed: true }), ties).bonuses).toEqual([0, 2, 0, 2]);
  });

  test('you save for each roll lost', () => {
    expect(fight(mob(), 'd20=5 d20=9 d20=1  d20=5 d20=9 d20=1').you.fumble).toBe(3);
  });

  test('any attacker can kill', () => {
    expect(fight(mob(), 'd20=12 d20=10  d20=5 d20=20').you.fate).toBe('killed');
  });

  test('you tire, kill and widen your threat against the chosen foe alone', () => {
    const { you, foe, other } = fight(mob(), 'd20=15 d20=5 d20=1  d20=20 d20=5', 2);
    expect([you.threat, other.fatigued]).toEqual([19, true]);
    expect(foe).toEqual(mob().combatants[1]);
  });

  test('the last foe standing has no advantage', () => {
    const duel = rules.surrender(mob(), 1);
    expect(fight(duel, 'd20=9 d20=9', 1).bonuses).toEqual([0, 0]);
    expect(rules.victor(rules.surrender(duel, 2))).toBe('lone');
    expect(rules.victor(rules.surrender(duel, 0))).toBe('foes');
  });
});

test('each of several attacks is opposed, and the defender’s extra rolls only defend', () => {
  const start = between({ attacks: 2 }, {});
  expect(fight(start, 'd20=9 d20=9  d20=5 d20=20').you).toEqual(start.combatants[0]);
  expect(fight(start, 'd20=9 d20=9  d20=20 d20=5').foe.fate).toBe('killed');
});

test.each([
  ['d20=9', 'missed'],
  ['d20=10 d12=12 d20=14', 'grazed'],
  ['d20=10 d12=9 d20=13', 'crippled'],
  ['d20=10 d12=10 d20=13', 'killed'],
])('a missile at +2 against 12, rolling %s, has %s', (script, outcome) => {
  expect(shoot(2, 12, 14, loaded(script)).outcome).toBe(outcome);
});

test.each([
  [14, false, 'unharmed'],
  [13, false, 'maimed'],
  [1, false, 'killed'],
  [14, true, 'unharmed'],
  [13, true, 'killed'],
])('a save of %i against fire (ruthless: %s) leaves you %s', (face, ruthless, outcome) => {
  expect(brave(14, ruthless, loaded(`d20=${face}`)).outcome).toBe(outcome);
});
