import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bars } from '../../src/engine/bars.ts';
import { DiceError, odds, rollDice, rowChances } from '../../src/engine/index.ts';
import { bruteForce, seeded, smallDice } from './arbitraries.ts';

const sum = (list) => list.reduce((total, { chance }) => total + chance, 0);
const chanceOf = (dice, total) => odds(dice).outcomes.find(({ value }) => value === total).chance;

test('odds match every way that the dice can fall', () => {
  const matches = (dice) => {
    const counted = bruteForce((die) => rollDice(dice, { die }).total);
    const { outcomes, min, max } = odds(dice);
    const totals = [...counted.keys()].sort((a, b) => a - b);
    expect(outcomes.map(({ value }) => value)).toEqual(totals);
    expect([min, max]).toEqual([totals[0], totals.at(-1)]);
    for (const { value, chance } of outcomes) expect(chance).toBeCloseTo(counted.get(value), 12);
  };
  fc.assert(fc.property(smallDice, matches), seeded(80));
});

test('odds sum to 1 for large and exploding pools', () => {
  const pools = fc
    .tuple(
      fc.integer({ min: 3, max: 30 }),
      fc.constantFrom('4', '6!', '10!', '20', '66', 'F'),
      fc.constantFrom('', 'kh3', 'kl2', 'dl1'),
    )
    .filter(([count, sides, rule]) => count < 10 || rule !== 'dl1' || !sides.endsWith('!'))
    .map(([count, sides, rule]) => `${count}d${sides}${rule}`);
  const whole = (dice) => void expect(sum(odds(dice).outcomes)).toBeCloseTo(1, 9);
  fc.assert(fc.property(pools, whole), seeded(60));
});

test('well-known figures', () => {
  expect(chanceOf('2d6', 7)).toBeCloseTo(1 / 6, 14);
  expect(chanceOf('4d6kh3', 18)).toBeCloseTo(21 / 1296, 14);
  expect(odds('4d6kh3').mean).toBeCloseTo(15869 / 1296, 10);
  expect(odds('2d20kh1').mean).toBe(13.825);
  expect(odds('4dF').mean).toBe(0);
  expect(odds('d66').outcomes).toHaveLength(36);
  expect(odds('100d100')).toMatchObject({ min: 100, max: 10_000, mean: 5050 });
});

test('an exploding die is followed until less than one chance in a trillion is left', () => {
  const { outcomes, open, mean } = odds('d6!');
  expect(open).toBe(true);
  expect(outcomes.map(({ value }) => value)).not.toContain(6);
  expect(chanceOf('d6!', 7)).toBeCloseTo(1 / 36, 14);
  expect(1 - sum(outcomes)).toBeLessThan(1e-12);
  expect(mean).toBeCloseTo(4.2, 9);
});

test.each(['1000d1000', '1000d100kh999', 'd1000000*d1000000'])('%s is refused', (dice) => {
  expect(() => odds(dice)).toThrow(DiceError);
  expect(() => odds(dice)).toThrow('too many outcomes');
});

test('a row takes its totals, an overlap goes to the first, and a gap to none', () => {
  const row = (...runs) => ({ keys: runs.map(([min, max]) => ({ min, max })), cells: [] });
  const rows = [row([null, 3]), row([3, 6], [8, 8]), row([10, null])];
  const inThirtySixths = rowChances({ dice: '2d6', rows }).map((chance) => chance * 36);
  expect(inThirtySixths).toEqual([3, 17, 6].map((ways) => expect.closeTo(ways, 10)));
});

test('a chart has a bar for each total, or equal groups that leave off only thin tails', () => {
  expect(bars(odds('2d6'), 40).map(({ from }) => from)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
  const flat = bars(odds('d100 x 10'), 20);
  expect(flat.map(({ chance }) => chance)).toEqual(Array(20).fill(expect.closeTo(0.05, 10)));
  const bell = bars(odds('100d100'), 40);
  expect(bell.length).toBeLessThanOrEqual(40);
  expect(bell[0].from).toBeGreaterThan(4000);
  expect(sum(bell)).toBeGreaterThan(0.999);
});
