import { describe, expect, test } from 'vitest';
import { particulars } from '../../../src/game/finds.ts';
import { rollStory } from '../../../src/game/story.ts';
import { rollTreasure, saleValue } from '../../../src/game/treasure.ts';
import { loaded } from './dice.ts';

describe('an item’s story', () => {
  test.each([
    ['one stop', [4], [4]],
    ['made here', [10], [10]],
    ['an earlier stop', [1, 4, 7], [7, 4]],
    ['a further 1, a further stop', [1, 4, 1, 5, 6], [6, 5, 4]],
    ['made only at the earliest', [1, 10, 4, 10], [10, 4]],
  ])('%s', (_, faces, stops) => {
    const script = faces.map((face) => `d10=${face}`).join(' ');
    expect(rollStory(loaded(`d10=2 ${script}`))).toEqual({ origin: 2, stops });
  });

  test('once it has had an owner, it is not made afterwards', () => {
    expect(rollStory(loaded('d10=1 d10=10 d10=4'))).toEqual({ origin: 1, stops: [4] });
  });

  test('from another world, it wants something', () => {
    expect(rollStory(loaded('d10=9 d10=2 d4=3')).longing).toBe(3);
  });
});

describe('treasure', () => {
  test.each([
    [2, 3, [2, 3]],
    [5, 5, [5]],
    [1, 4, []],
    [4, 1, []],
  ])('qualities %i and %i leave %o', (first, second, qualities) => {
    expect(rollTreasure(loaded(`d10=9 d5=${first} d5=${second}`)).qualities).toEqual(qualities);
  });

  test('that is magical has a story', () => {
    const { story } = rollTreasure(loaded('d10=10 d5=2 d5=2 d10=5 d10=6'));
    expect(story).toEqual({ origin: 5, stops: [6] });
  });

  test('is worth more further down', () => {
    expect(saleValue(7, 3)).toBe(1050);
  });
});

test.each([
  [{ kind: 2, qualities: [1, 2] }, 'd6=2', 'a captive locksmith', ['an impostor', 'frail']],
  [{ kind: 10, qualities: [], story: {} }, 'd6=1', 'a +1 sword', []],
  [
    { kind: 10, qualities: [5], story: {} },
    'd6=6 d12=4',
    'a hat that casts Sleep once a day',
    ['unusually potent'],
  ],
])('a find is one particular thing: %j', (treasure, dice, thing, qualities) => {
  expect(particulars(treasure, loaded(dice))).toEqual({ thing, qualities });
});
