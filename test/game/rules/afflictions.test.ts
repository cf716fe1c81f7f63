import { describe, expect, test } from 'vitest';
import * as rules from '../../../src/game/afflictions.ts';
import { times } from '../../../src/game/rolls.ts';
import { loaded } from './dice.ts';

const stages = (score, suspicion) =>
  times(score + 1, (day) => rules.doomStage(score, day, suspicion));

describe('a doom', () => {
  test('check: on a score of 10, the stages come on days 2, 5, 8 and 10; the cure is 7–8 off', () => {
    expect(rules.STAGES.map((stage) => stages(10).indexOf(stage))).toEqual([0, 2, 5, 8, 10]);
    expect(rules.cureDistance(10)).toEqual({ near: 7, far: 8 });
  });

  test('thresholds round up, and suspicion may wait for a third point', () => {
    expect(rules.STAGES.map((stage) => stages(13, 3).indexOf(stage))).toEqual([0, 3, 7, 10, 13]);
  });

  test('a low score shows the highest stage reached', () => {
    expect(stages(3)).toEqual(['unseen', 'unseen', 'concern', 'transformed']);
  });

  test('the cure is always within reach', () => {
    for (let score = 3; score <= 30; score++) {
      expect(rules.cureDistance(score).far).toBeLessThan(score);
    }
  });
});

describe('a disease', () => {
  function suffer(score, script) {
    const [days, dice] = [[], loaded(script)];
    while (rules.course(score, days).outcome === 'sick') days.push(rules.sickDay(days, 14, dice));
    return { ...rules.course(score, days), days: days.length };
  }

  test('ends with two saves in a row, and not two apart', () => {
    const script = 'd20=14 d3=1  d20=13 d3=3  d20=20 d3=2  d20=14';
    expect(suffer(10, script)).toEqual({ score: 4, outcome: 'recovered', days: 4 });
  });

  test('ends with the score', () => {
    expect(suffer(4, 'd20=1 d3=3 d20=2 d3=3')).toEqual({ score: 0, outcome: 'gone', days: 2 });
  });
});
