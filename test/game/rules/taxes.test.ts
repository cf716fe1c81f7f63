import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/index.ts';
import { rollCharacter, startingPack } from '../../../src/game/character.ts';
import * as gate from '../../../src/game/collector.ts';
import { ware } from '../../../src/game/gear.ts';
import { money } from '../../../src/game/money.ts';
import { sum, times } from '../../../src/game/rolls.ts';
import { assess, EMPTY_PARTY, rollLevies, rollLevy, seizure } from '../../../src/game/taxes.ts';
import { declaration } from '../../../src/game/travellers.ts';
import { loaded } from './dice.ts';

const line = (tax, script, party, declined) =>
  assess(rollLevy(tax, loaded(script)), { ...EMPTY_PARTY, ...party }, declined);

const [LAWFUL, NEUTRAL, CHAOTIC] = [2, 3, 5];
const [GOOD, EVIL] = [1, 6];
const collector = (alignment, morals = 4) => ({ faces: { alignment, morals }, escort: 7 });

test('check: feet, beards and retinue come to 26 gp 7 sp, and the bribe to 13 gp 3 sp 5 cp', () => {
  const party = { bootedFeet: 14, shodFeet: 4, beardInches: 12, retinue: 3 };
  const due = [14, 16, 20].map((tax) => line(tax, '', party).due);
  expect(due.map(money)).toEqual(['14 gp 4 sp', '12 gp', '3 sp']);
  const { total, bribe } = gate.demand(sum(due), collector(NEUTRAL), {});
  expect([total, bribe].map(money)).toEqual(['26 gp 7 sp', '13 gp 3 sp 5 cp']);
});

describe('the tariff', () => {
  test.each([
    [1, 'd4=3', { pp: 1, gp: 10, sp: 10, cp: 7 }, '3 gp 1 sp 6 cp'],
    [2, 'd6=4', { cargo: 110, valuableCargo: 3 }, '3 sp 4 cp'],
    [3, 'd6=5 d6=2', { arrows: 20, bowFeet: 5 }, '1 gp'],
    [3, 'd6=5 d6=1 d6=3', { arrows: 20, bowFeet: 5 }, '1 gp 1 sp 5 cp'],
    [4, 'd6=6', { iron: 25.5 }, '1 gp 5 sp 3 cp'],
    [5, 'd4=3', { copper: 2, cp: 120 }, '1 sp 3 cp'],
    [6, 'd4=2', { silver: 1, sp: 75 }, '5 sp'],
    [7, 'd4=4', { gold: 0.5, gp: 20, pp: 5 }, '4 gp'],
    [8, 'd4=2', { gems: 250 }, '25 gp'],
    [9, '', { magicItems: 3 }, '30 gp'],
    [10, 'd10=7 d6=3', { magicUsers: 2 }, '4 gp 2 sp'],
    [11, '', { plainSymbols: 2, preciousSymbols: 1, healings: 3 }, '10 gp 5 sp'],
    [11, '', { plainSymbols: 1, healings: 9 }, 'nothing'],
    [12, 'd10=2 d6=2', { strength10: 1, strength13: 1, strength16: 2 }, '8 gp 4 sp 4 cp'],
    [13, 'd10=10 d6=6', { charmers: 1 }, '6 gp'],
    [14, '', { bareFeet: 2, shodFeet: 4, bootedFeet: 6 }, '6 gp 4 sp 2 cp'],
    [15, 'd6=3', { wheels: 4 }, '1 gp 2 sp'],
    [16, '', { beardInches: 2.5 }, '2 gp 5 sp'],
    [17, 'd10=4 d6=5', { warriors: 3 }, '6 gp'],
    [18, 'd4=4', { finery: 120 }, '24 gp'],
    [19, 'd10=3', { animalHides: 2, magicalHides: 1, dragonHides: 1 }, '33 gp 6 sp'],
    [20, '', { retinue: 12 }, '1 gp 2 sp'],
  ])('tax %i, rolled %s, on %o is %s', (tax, script, party, due) => {
    expect(money(line(tax, script, party).due)).toBe(due);
  });

  test('a prorated weight that comes to a whole copper is not rounded below it', () => {
    for (let rate = 1; rate <= 4; rate++) {
      for (let cp = 0; cp <= 2000; cp += 25) {
        const { due } = assess({ tax: 5, rate }, { ...EMPTY_PARTY, cp });
        expect(due).toBe(Math.floor((cp * rate) / 50));
      }
    }
  });

  test.each([10, 12, 13, 17])('tax %i can be served instead', (tax) => {
    const party = { magicUsers: 1, strength13: 1, charmers: 1, warriors: 1 };
    const served = line(tax, 'd10=5 d6=4', party, true);
    expect(served).toMatchObject({ due: 0, instead: 'serve', levy: { days: 4 } });
  });

  test('unpaid, gems are held for a further tenth of their value, and hides are seized', () => {
    expect(line(8, 'd4=1', { gems: 100 }, true)).toMatchObject({ due: 0, ransom: 1500 });
    expect(line(19, 'd10=1', { animalHides: 1 }, true)).toMatchObject({ instead: 'forfeit' });
  });

  test('no other tax can be declined', () => {
    expect(line(16, '', { beardInches: 1 }, true).due).toBe(100);
  });

  test('the church pays a tenth for what is demonic, or jails a Chaotic owner', () => {
    expect(seizure(500, false)).toEqual({ paid: 5000, jailed: false });
    expect(seizure(500, true)).toEqual({ paid: 0, jailed: true });
  });

  test('a town has 1d4+1 taxes, with repeats rolled again', () => {
    const levies = rollLevies(loaded('d4=2 d20=16 d20=16 d20=20 d20=14'));
    expect(levies.map(({ tax }) => tax)).toEqual([14, 16, 20]);
  });
});

describe('the collector', () => {
  test.each([
    [79, '', 'commoner', 0], [80, '', 'captain', 5], [89, '', 'captain', 5],
    [90, '', 'aristocrat', 3], [99, '', 'aristocrat', 3],
    [100, 'd2=1 d4=1', 'fighter', 4], [100, 'd2=2 d4=4', 'thief', 7],
  ])('on %i %s is a %s', (face, more, rank, level) => {
    const rolled = gate.rollCollector(loaded(`d100=${face} d6=1 d6=1 d6=3 ${more}`));
    expect(rolled).toMatchObject({ rank, level, escort: 7 });
  }); // prettier-ignore

  test('has a side and a heart, or with three alignments a side alone', () => {
    const each = (read) => times(6, (n) => read(collector(n + 1, 6 - n))[0]).join('');
    expect(each(gate.alignmentOf)).toBe('LLNNCC');
    expect(each((him) => gate.moralsOf(him, false))).toBe('EEiiGG');
    expect(each((him) => gate.moralsOf(him, true))).toBe('GGiiEE');
  });

  test.each([
    [GOOD, { downAndOut: true }, 900],
    [GOOD, { downAndOut: false }, 1000],
    [EVIL, { watched: false }, 1100],
    [EVIL, { watched: true, downAndOut: true }, 1000],
  ])('with a heart of %i and %o asks %i, and half as a bribe', (morals, scene, total) => {
    const asked = gate.demand(1000, collector(NEUTRAL, morals), scene);
    expect(asked).toMatchObject({ total, bribe: total / 2 });
  });

  test.each([
    ['bribe', LAWFUL, '', false, undefined],
    ['bribe', NEUTRAL, 'd20=10', true, undefined],
    ['bribe', NEUTRAL, 'd20=11', false, undefined],
    ['bribe', CHAOTIC, 'd20=12 d6=2', true, undefined],
    ['bribe', CHAOTIC, 'd20=12 d6=1', true, { kind: 'bill' }],
    ['bribe', CHAOTIC, 'd20=13', false, undefined],
    ['threaten', LAWFUL, 'd20=8', true, undefined],
    ['threaten', LAWFUL, 'd20=9', false, undefined],
    ['threaten', NEUTRAL, 'd20=12', true, { kind: 'escort', count: 21 }],
    ['threaten', NEUTRAL, 'd20=13', false, undefined],
    ['threaten', CHAOTIC, 'd20=12 d6=4', true, { kind: 'assassins', count: 4 }],
  ])('%s a side of %i with Charisma 12: %s', (how, side, script, worked, sequel) => {
    const parley = gate[how](collector(side), 12, loaded(script));
    expect([parley.worked, parley.sequel]).toEqual([worked, sequel]);
  });
});

test('a hero declares what is in the pack', () => {
  const rolled = rollCharacter(createRandom(1), 'Fighter');
  const abilities = { ...rolled.abilities, Strength: [5, 5, 5], Charisma: [4, 4, 5] };
  const who = { ...rolled, abilities, gold: [1, 2, 3] };
  const items = [...startingPack(who).items, ware('Bow'), ware('Arrow', 9)];
  expect(declaration(who, items)).toEqual({
    ...EMPTY_PARTY,
    ...{ gp: 6, cargo: 132, iron: 31, arrows: 9, bowFeet: 5 },
    ...{ warriors: 1, charmers: 1, strength13: 1, bootedFeet: 2 },
  });
});
