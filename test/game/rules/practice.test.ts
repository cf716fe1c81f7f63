import { describe, expect, test } from 'vitest';
import * as rules from '../../../src/game/practice.ts';
import { loaded } from './dice.ts';

const skill = (level, hours) => ({ name: 'lute', level, hours });
const levels = (week) => week.map(({ skill }) => skill.level);

describe('a week’s practice', () => {
  test('check: five hours a day gives 5 in 6, then level 1, 49 points and 4 in 6', () => {
    expect(rules.freePoints(5, [skill(0, 35)])).toBe(50);
    const [week] = rules.practise(5, [skill(0, 35)], loaded('d6=5'));
    expect(week).toMatchObject({ chances: 5, die: 6, skill: { level: 1 } });
    expect([rules.freePoints(5, [week.skill]), rules.upkeep(1)]).toEqual([49, 1]);
    expect(rules.prospect(week.skill, 49)).toMatchObject({ chances: 4, die: 6 });
  });

  test.each([
    [0, 0, 6], [4, 1, 6], [5, 1, 8], [6, 3, 8], [9, 3, 8], [10, 3, 10],
    [11, 7, 10], [14, 7, 10], [15, 7, 20], [16, 14, 20], [19, 14, 20],
  ])('level %i needs %i hours of upkeep, and seeks the next on a d%i', (level, upkeep, die) => {
    expect(rules.prospect(skill(level, upkeep + 6), 9)).toEqual({ chances: 0, die, neglected: false });
    expect(rules.prospect(skill(level, upkeep + 7), 9).chances).toBe(1);
    expect(rules.prospect(skill(level, 112), 9).chances).toBe(5);
  }); // prettier-ignore

  test('a roll above the chances gains nothing', () => {
    expect(levels(rules.practise(5, [skill(0, 35)], loaded('d6=6')))).toEqual([0]);
  });

  test('levels stop at 20', () => {
    expect(levels(rules.practise(18, [skill(20, 100)], loaded()))).toEqual([20]);
  });

  test('the last free point goes to the first skill that earns it', () => {
    const skills = [skill(4, 36), skill(5, 36)];
    expect(levels(rules.practise(1, skills, loaded('d6=1')))).toEqual([5, 5]);
  });

  test('an hour short loses a level, and frees its point', () => {
    const skills = [skill(4, 36), skill(6, 2)];
    expect(levels(rules.practise(1, skills, loaded('d6=1')))).toEqual([5, 5]);
  });
});

describe('a skill in earnest', () => {
  const attempt = (level, task, script, free = 1) =>
    rules.attempt(level, free, { modifier: 0, strict: true, ...task }, loaded(script));

  test('a success teaches 1 time in 10, and a failure 1 in 100', () => {
    expect(attempt(3, { difficulty: 3 }, 'd20=11 d10=1').gained).toBe(true);
    expect(attempt(3, { difficulty: 3 }, 'd20=11 d10=2').gained).toBe(false);
    expect(attempt(3, { difficulty: 3 }, 'd20=10 d100=1').gained).toBe(true);
    expect(attempt(3, { difficulty: 3 }, 'd20=10 d100=2').gained).toBe(false);
  });

  test('the ability modifies the roll', () => {
    expect(attempt(3, { difficulty: 4, modifier: 2 }, 'd20=11 d10=5').trial.passed).toBe(true);
  });

  test('no modifier alters what is certain or impossible', () => {
    expect(attempt(6, { difficulty: 1, modifier: -3 }, 'd20=1').trial.passed).toBe(true);
    expect(attempt(0, { difficulty: 5, modifier: 3 }, 'd20=20 d100=9').trial.passed).toBe(false);
  });

  test('an easy task teaches only where the option is off', () => {
    expect(attempt(3, { difficulty: 2 }, 'd20=20').gained).toBe(false);
    expect(attempt(3, { difficulty: 2, strict: false }, 'd20=20 d10=1').gained).toBe(true);
  });

  test('nothing is learnt without a free point, or past level 20', () => {
    expect(attempt(3, { difficulty: 3 }, 'd20=20', 0).gained).toBe(false);
    expect(attempt(20, { difficulty: 20 }, 'd20=20').gained).toBe(false);
  });
});

test('a skill kept up by working is never neglected, and all its hours train', () => {
  const trade = (hours) => ({ ...skill(3, hours), kept: true });
  expect(levels(rules.practise(10, [trade(0), skill(3, 0)], loaded()))).toEqual([3, 2]);
  expect(rules.prospect(trade(14), 1).chances).toBe(2);
});
