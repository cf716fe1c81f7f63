import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, DiceError, odds, rollDice } from '../../src/engine/index.ts';
import { seeded, smallDice } from './arbitraries.ts';

const loaded = (...faces) => ({ die: () => faces.shift() });

describe('notation', () => {
  test.each([
    ['d20', [17], 17],
    ['2D6', [3, 4], 7],
    ['d%', [100], 100],
    ['d66', [3, 5], 35],
    ['d666', [6, 1, 2], 612],
    ['4dF', [1, 2, 3, 3], 1],
    ['4d6kh3', [1, 6, 3, 4], 13],
    ['4d6dl1', [1, 6, 3, 4], 13],
    ['2d20kl1', [18, 4], 4],
    ['3d6dh1', [6, 2, 3], 5],
    ['d6!', [6, 6, 2], 14],
    ['2d6!kh1', [6, 1, 5], 7],
    ['1d4+1', [2], 3],
    ['d6 x 10', [3], 30],
    ['1d4 × 1d100', [2, 41], 82],
    ['2 + d6 * 3', [4], 14],
    ['(2 + d6) * 3', [4], 18],
    ['10 - d4 - d4', [1, 2], 7],
    ['d6 − 7', [2], -5],
    ['d6/2', [5], 2],
    ['2d6 x 1,000', [1, 2], 3000],
    ['2W6', [1, 2], 3],
  ])('%s showing %j is %i', (dice, faces, total) => {
    expect(rollDice(dice, loaded(...faces)).total).toBe(total);
  });

  test('a percentage and a chance read as a player would say them', () => {
    expect(rollDice('1d4 x 5%', loaded(3)).text).toBe('15%');
    expect(rollDice('2 in 6', loaded(2))).toMatchObject({ total: 1, text: 'yes' });
    expect(rollDice('2-in-6', loaded(3))).toMatchObject({ total: 0, text: 'no' });
  });

  test('dropped dice are still shown', () => {
    const { faces } = rollDice('3d6kh2', loaded(4, 1, 5));
    expect(faces.map(({ value, kept }) => [value, kept])).toEqual([
      [4, true],
      [1, false],
      [5, true],
    ]);
  });

  test.each([
    ['', 'expected a number or dice such as 2d6 at the end'],
    ['2d', 'a die needs its number of sides, as in 2d6'],
    ['2d6 swords', 'expected +, -, x or / at “swords”'],
    ['(d6', 'expected “)” at the end'],
    ['0d6', 'there must be at least one die'],
    ['d0', 'a die has from 1 to 1000000 sides'],
    ['d1!', 'this die cannot explode'],
    ['2d6kh3', 'it must keep from 1 to 2 of its dice'],
    ['7 in 6', 'a chance can be at most 6 in 6'],
    ['600d6+600d6', 'the limit is 1000 dice'],
    ['d1000001', 'a die has from 1 to 1000000 sides'],
    [`${'('.repeat(21)}d6${')'.repeat(21)}`, 'brackets can nest at most 20 deep'],
    ['1+'.repeat(101), 'at most 200 characters'],
    ['d6/0', 'divide by zero'],
    ['d6*999999999*999999999', 'too large a total'],
  ])('refuses “%s”', (dice, reason) => {
    const roll = () => rollDice(dice, createRandom(1));
    expect(roll).toThrow(DiceError);
    expect(roll).toThrow(reason);
  });

  test('a die that always explodes stops at the limit', () => {
    expect(rollDice('d6!', { die: () => 6 }).faces).toHaveLength(101);
  });

  test('any text gives a whole number or a DiceError', () => {
    const pieces = fc.constantFrom(...'dd0126+-x/()!%F ', 'kh', 'dl', 'in', '66', '1e9', '999');
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: pieces }));
    const answers = (dice) => {
      try {
        expect(Number.isSafeInteger(rollDice(dice, createRandom(dice)).total)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(DiceError);
      }
    };
    fc.assert(fc.property(text, answers), seeded(3000));
  });
});

describe('the generator', () => {
  test('gives the sequence that shared links rely on', () => {
    const random = createRandom('rollfold');
    expect(Array.from({ length: 8 }, () => random.die(100))).toMatchInlineSnapshot(`
      [
        79,
        83,
        39,
        93,
        35,
        19,
        45,
        61,
      ]
    `);
  });

  test('favours no face, even where the sides divide its range badly', () => {
    // A plain remainder would land in the lowest third half of the time.
    const sides = 3 * 2 ** 30;
    const random = createRandom('bias');
    const low = Array.from({ length: 9000 }, () => random.die(sides)).filter((n) => n <= 2 ** 30);
    expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
  });

  test('neighbouring seeds give unrelated first rolls', () => {
    const firsts = Array.from({ length: 6000 }, (_, seed) => createRandom(seed).die(6));
    const steps = firsts.slice(1).map((face, index) => (face - firsts[index] + 6) % 6);
    for (const same of Map.groupBy(steps, (step) => step).values()) {
      expect(Math.abs(same.length - 1000)).toBeLessThan(120);
    }
  });

  test('rolls fit the odds', () => {
    const ROLLS = 2000;
    const fits = (dice) => {
      const random = createRandom(dice);
      const totals = Array.from({ length: ROLLS }, () => rollDice(dice, random).total);
      const counts = Map.groupBy(totals, (total) => total);
      let drift = 0;
      for (const { value, chance } of odds(dice).outcomes) {
        drift += (counts.get(value)?.length ?? 0) / ROLLS - chance;
        // Kolmogorov's bound: fair dice pass it all but once in 10,000 tries.
        expect(Math.abs(drift)).toBeLessThan(2.23 / Math.sqrt(ROLLS));
      }
    };
    const dice = fc.oneof(smallDice, fc.constantFrom('d4!', '3d6!kh2', '20d10'));
    fc.assert(fc.property(dice, fits), seeded(40));
  });
});
