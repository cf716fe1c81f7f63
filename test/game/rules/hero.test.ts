import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/index.ts';
import { bargain } from '../../../src/game/alignment.ts';
import * as hero from '../../../src/game/character.ts';
import { CALLINGS } from '../../../src/game/classes.ts';
import { money, percent, worth } from '../../../src/game/money.ts';
import { slotsUsed } from '../../../src/game/pack.ts';
import { rollOver, rollUnder, times } from '../../../src/game/rolls.ts';
import { awardExperience, classicalBonus, reactionScore } from '../../../src/game/unarmoured.ts';
import { loaded } from './dice.ts';

const d6s = (faces) => [...faces.replaceAll(' ', '')].map((face) => `d6=${face}`).join(' ');

describe('the core', () => {
  test('a save is at or over its target, and a check at or under its score', () => {
    const dice = loaded('d20=12 d20=11 d20=9 d20=10');
    expect(times(2, () => rollOver(14, dice, 2).passed)).toEqual([true, false]);
    expect(times(2, () => rollUnder(11, dice, 2).passed)).toEqual([true, false]);
  });

  test('coins go by tens, and shares round down to a copper', () => {
    expect(worth({ pp: 1, gp: 2, sp: 3, cp: 4 })).toBe(1234);
    expect([123_456, 100, 0].map(money)).toEqual(['1,234 gp 5 sp 6 cp', '1 gp', 'nothing']);
    expect(percent(19, 10)).toBe(1);
  });
});

describe('a character', () => {
  test('follows from the dice', () => {
    const dice = `${d6s('655 544 221 334 333 111')} d1=1 d3=2 d8=7 ${d6s('234')}`;
    const who = hero.rollCharacter(loaded(dice));
    const { items, strength } = hero.startingPack(who);
    expect(who).toMatchObject({ calling: 'Fighter', side: 'Neutral', spells: [], skills: [] });
    expect([hero.hitPoints(who), hero.armourClass(who, items)]).toEqual([5, 16]);
    expect([hero.attack(who, 'Strength'), hero.attack(who, 'Dexterity')]).toEqual([3, 2]);
    expect(['Fortitude', 'Reflex', 'Will'].map((save) => hero.save(who, save))).toEqual([
      14, 13, 15,
    ]);
    expect([slotsUsed(items), strength]).toEqual([10, 16]);
    expect(items.at(-1)).toMatchObject({ kind: 'coins', count: 9 });
    expect(hero.asDuellist(who, items)).toMatchObject({ attack: 3, armour: 5, attacks: 1 });
    expect(hero.asDuellist(who, items, 5)).toMatchObject({ attack: 7, fortitude: 12, attacks: 2 });
  });

  test('takes the class that suits the best score', () => {
    const dice = `${d6s('111 666 222 222 222 222')} d1=1 d3=3 d6=1 ${d6s('111')} d7=4 d7=4 d7=5 d7=7`;
    expect(hero.rollCharacter(loaded(dice))).toMatchObject({
      calling: 'Thief',
      skills: ['locks', 'pockets', 'traps'],
    });
  });

  test.each(CALLINGS)('is always fit to play as a %s', (calling) => {
    const random = createRandom(calling);
    for (const who of times(200, () => hero.rollCharacter(random, calling))) {
      const { items } = hero.startingPack(who);
      expect(hero.hitPoints(who)).toBeGreaterThanOrEqual(1);
      expect(`${who.side} ${who.calling}`).not.toBe('Neutral Cleric');
      expect(who.spells).toHaveLength({ Cleric: 3, 'Magic-user': 2 }[calling] ?? 0);
      expect(items.filter(({ spell }) => spell)).toHaveLength(Math.min(1, who.spells.length));
      expect(items.some(({ place }) => place === 'worn')).toBe(calling !== 'Magic-user');
    }
  });
});

describe('fighting unarmoured', () => {
  test('check: a fighter in +1 leather earns 1,050 of 1,000, and a naked thief 1,100', () => {
    expect(awardExperience(1000, 'any', 'leather', 1).total).toBe(1050);
    expect(awardExperience(1000, 'light', 'naked').total).toBe(1100);
  });

  test.each([
    ['any', [0, 10, 15, 20, 25]],
    ['light', [0, 0, 0, 5, 10]],
    ['none', [0, 0, 0, 0, 0]],
  ])('a class allowed %s armour', (allowed, rates) => {
    const dress = ['heavier', 'leather', 'padded', 'clothes', 'naked'];
    expect(dress.map((worn) => awardExperience(100, allowed, worn).bonus)).toEqual(rates);
  });

  test('magic never makes the bonus a penalty', () => {
    expect(awardExperience(1000, 'any', 'leather', 3).total).toBe(1000);
  });

  test('only a naked fighter sways by Strength, and only if it helps', () => {
    const who = { fighter: true, strength: 16, charisma: 8 };
    expect(reactionScore(who, 'naked')).toBe(16);
    expect(reactionScore(who, 'clothes')).toBe(8);
    expect(reactionScore({ ...who, fighter: false }, 'naked')).toBe(8);
    expect(reactionScore({ ...who, charisma: 17 }, 'naked')).toBe(17);
  });

  test('classical armour class improves with level', () => {
    expect([1, 2, 3, 9].map(classicalBonus)).toEqual([1, 1, 2, 5]);
  });
});

test.each([
  ['Lawful', { poison: false, oil: false, healing: 0, refusable: false, clerics: 'heal' }],
  ['Neutral', { poison: false, oil: true, healing: 50, refusable: false, clerics: 'none' }],
  ['Chaotic', { poison: true, oil: true, healing: 250, refusable: true, clerics: 'reversed' }],
])('the %s bargain', (side, terms) => {
  expect(bargain(side, 500)).toMatchObject(terms);
});
