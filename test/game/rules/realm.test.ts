import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/index.ts';
import { muster } from '../../../src/game/armies.ts';
import * as census from '../../../src/game/census.ts';
import { ledger, rollCompany, rollCompetitors } from '../../../src/game/company.ts';
import { money } from '../../../src/game/money.ts';
import { sum, times } from '../../../src/game/rolls.ts';
import { rollRivals, rollTownsperson } from '../../../src/game/townsfolk.ts';
import { loaded } from './dice.ts';

describe('a muster', () => {
  test.each([
    [500, 'herders', 250, 250, 8],
    [1000, 'farmers', 200, 250, 6],
    [1000, 'hunters', 300, 300, 8],
    [50_000, 'townsfolk', 500, 500, 4],
  ])('check: %i %s raise %i to %i', (population, people, least, most, hitDie) => {
    expect(muster(people, population)).toMatchObject({ least, most, hitDie });
  });

  test('of herders stops at 300,000', () => {
    expect(muster('herders', 1_000_000)).toMatchObject({ most: 300_000, turnedAway: 200_000 });
  });

  test('is of paid men-at-arms only among the settled', () => {
    expect(muster('farmers', 1000).troops).toBe('militia');
    expect(muster('townsfolk', 1000, true)).toMatchObject({ troops: 'men-at-arms', hitDie: 8 });
    expect(muster('hunters', 1000, true).troops).toBe('warriors');
  });
});

describe('a census', () => {
  const seats = (people) => [census.strongholds(people), census.towers(people)];

  test('check: 300 people have 1.5 of level 1', () => {
    expect(census.expectedAt(300, 1)).toBe(1.5);
  });

  test('check: 12 million have 468.75 of level 9 or more, 117 strongholds and 15 towers', () => {
    expect(12e6 / census.oneIn(9)).toBe(468.75);
    expect(seats(12e6).map(Math.round)).toEqual([117, 15]);
    expect(seats(12e6 / 25).map((count) => count.toFixed(1))).toEqual(['4.7', '0.6']);
  });

  test('check: 300 million have 11,719 of level 9 or more, and a best of level 21', () => {
    expect(Math.round(300e6 / census.oneIn(9))).toBe(11_719);
    expect(census.highestLevel(300e6)).toBe(21);
  });

  test('check: a garrison of 120', () => {
    const counts = times(6, (level) => census.expectedAt(120, level, 'garrison'));
    expect(counts).toEqual([30, 15, 7.5, 3.75, 1.875, 0.9375]);
  });

  test('of a definite place rolls the fractions', () => {
    const random = createRandom('village');
    const firsts = times(2000, () => census.rollCensus(300, 'realm', random)[1]);
    expect(new Set(firsts)).toEqual(new Set([1, 2]));
    expect(sum(firsts) / 2000).toBeCloseTo(1.5, 1);
  });

  test('never counts more heads than there are', () => {
    expect(sum(census.rollCensus(1, 'garrison', { die: () => 1 }))).toBe(1);
  });
});

describe('a company', () => {
  test('check: 10,000 gp at 20% pays 2,000, 4,000 and 40 a share, which costs 200', () => {
    const { crown, delvers, perShare, price } = ledger(1_000_000, 20);
    expect([crown, delvers, perShare, price].map(money).join('; ')).toBe(
      '2,000 gp; 4,000 gp; 40 gp; 200 gp',
    );
  });

  test('sells no share under 100 gp, and seats a director at ten', () => {
    expect(ledger(0, 20, 7)).toMatchObject({ price: 10_000, income: 0, seat: 30_000 });
    expect(ledger(1_000_000, 20, 10)).toMatchObject({ income: 40_000, seat: 0 });
  });

  test('owes the crown 1d4 × 10%, and has 100 shares', () => {
    const stock = { merchants: 30, nobles: 40, sinister: 20, adventurers: 10 };
    expect(rollCompany(loaded(`d4=3 ${'d10=10 '.repeat(7)}`))).toEqual({ cut: 30, stock });
    expect(rollCompetitors({ die: () => 2 })).toHaveLength(2);
  });
});

describe('a town', () => {
  test('shows all eight nuisances before any twice', () => {
    const [met, random] = [[], createRandom('town')];
    times(9, () => met.push(rollTownsperson(met, random)));
    expect(met.slice(0, 8).toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(met.slice(0, 8)).toContain(met[8]);
  });

  test('has rivals of about your level, the strongest first, and no Neutral cleric', () => {
    const { side, members } = rollRivals(1, loaded('d3=2 d4=1  d3=1 d3=1  d3=2 d3=3  d3=3 d3=2'));
    expect([side, ...members.map(({ calling, level }) => `${calling} ${level}`)]).toEqual([
      'Neutral',
      'Magic-user 2',
      'Fighter 1',
      'Thief 1',
    ]);
  });
});
