import { describe, expect, test } from 'vitest';
import { createRandom, odds, rollDice } from '../../src/engine/index.ts';
import { namesIn, withValues } from '../../src/engine/named.ts';
import { foundryFormula } from '../../src/export/foundry-formula.ts';

const showing = (...faces) => ({ die: () => faces.shift() });
const chances = (dice) => new Map(odds(dice).outcomes.map(({ value, chance }) => [value, chance]));

/** Rolls the dice in every way that they can fall, down to chances too small to matter. */
function everyRoll(dice) {
  const totals = new Map();
  const follow = (faces, chance) => {
    const left = [...faces];
    let wanted;
    const die = (sides) => left.shift() ?? ((wanted ??= sides), 1);
    const { total } = rollDice(dice, { die });
    if (!wanted) return totals.set(total, (totals.get(total) ?? 0) + chance);
    if (chance < 1e-7) return;
    for (let face = 1; face <= wanted; face++) follow([...faces, face], chance / wanted);
  };
  follow([], 1);
  return totals;
}

describe('pools and rerolls', () => {
  test.each([
    ['4d6>=5', [5, 1, 6, 4], 2],
    ['4d6cs>=5', [5, 1, 6, 4], 2],
    ['4d6>5', [5, 1, 6, 4], 1],
    ['4d6<4', [5, 1, 3, 4], 2],
    ['4d6 ≤ 4', [5, 1, 3, 4], 3],
    ['4d6=4+1', [5, 4, 3, 4], 3],
    ['2d6!>=5', [6, 6, 2, 5], 3],
    ['2d6r1', [1, 1, 4, 2], 6],
    ['2d6r<3', [2, 1, 3, 6], 9],
    ['2d6ro1', [1, 1, 4], 5],
    ['3d6r1kh2', [1, 5, 2, 3], 8],
    ['3d6kh2r1', [1, 5, 2, 3], 8],
    ['2d6ro<5>=5', [4, 4, 1, 5], 1],
  ])('%s, showing %j, is %i', (dice, faces, total) => {
    const roll = rollDice(dice, showing(...faces));
    expect([roll.total, roll.faces.map(({ value }) => value)]).toEqual([total, faces]);
  });

  test.each([
    ...['4d6>=5', '3d6=3', '3d4<1', '4d4kh2=3', '4d4kl3>2', '3d4ro<3kh2>=3', '2d6ro1', '3d4ro2kh2'],
    ...['2d4r1', '2d4r2', 'd4r<4', '2d4!>=3', 'd4!ro1', 'd4!r4', '2d3r>2=1'],
  ])('the odds of %s are those of its rolls', (dice) => {
    const [exact, rolled] = [chances(dice), everyRoll(dice)];
    for (const total of new Set([...exact.keys(), ...rolled.keys()]))
      expect(exact.get(total) ?? 0).toBeCloseTo(rolled.get(total) ?? 0, 4);
    if (!dice.includes('!')) expect(new Set(exact.keys())).toEqual(new Set(rolled.keys()));
  });

  test('a large pool has every count, and a rare face is soon found', () => {
    expect(odds('1000d6>=6')).toMatchObject({ min: 0, max: 1000 });
    expect(odds('6d6>=5').mean).toBe(2);
    expect(rollDice('1000d1000000r<1000000', createRandom(1)).total).toBe(1e9);
  });

  test.each([
    ['d6r<7', /never end/],
    ['d1r1', /never end/],
    ['d6!r<6', /never end/],
    ['2d6>=8', /counts single dice/],
    ['4dF>0', /cannot be counted/],
    ['d66r1', /cannot be rerolled/],
    ['4d6!kh2>4', /must all be kept/],
  ])('%s is refused', (dice, reason) => {
    expect(() => rollDice(dice, createRandom(1))).toThrow(reason);
    expect(() => odds(dice)).toThrow(reason);
  });

  test('Foundry gets them in its own spelling', () => {
    expect(['6d6>4', '2d6r<3', '4d6ro1kh3'].map(foundryFormula)).toEqual([
      '6d6cs>=5',
      '2d6rr<=2',
      '4d6r=1kh3',
    ]);
  });
});

test('a name stands for a number, and is never part of the dice', () => {
  expect(namesIn('4d6-L+dF+W6+Hard Luck-Stärke x 2')).toEqual(['Hard Luck', 'Stärke']);
  expect(withValues('2d6 + Grip-Harm', (name) => (name === 'Grip' ? -1 : -2))).toBe('2d6 -1+2');
});
