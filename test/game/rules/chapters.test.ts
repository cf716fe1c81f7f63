// Ties each number that the book prints in a table to the one that its tools reckon with.
import path from 'node:path';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { describe, expect, test } from 'vitest';
import { rowFor } from '../../../src/engine/rows.ts';
import { bargain } from '../../../src/game/alignment.ts';
import { PEOPLES } from '../../../src/game/armies.ts';
import { expectedAt } from '../../../src/game/census.ts';
import { KITS } from '../../../src/game/character.ts';
import { attackBonus, CALLINGS, CLASSES, modifier } from '../../../src/game/classes.ts';
import { alignmentOf, moralsOf, rollCollector } from '../../../src/game/collector.ts';
import { EVENTS } from '../../../src/game/events.ts';
import { ARMOUR_BONUS, ware, WARES } from '../../../src/game/gear.ts';
import { bulk, LOADS } from '../../../src/game/pack.ts';
import { FIRST_VITAL } from '../../../src/game/perils.ts';
import { RANKS, taskTarget } from '../../../src/game/practice.ts';
import { times } from '../../../src/game/rolls.ts';
import { SPELL_SLOTS, SPELLS } from '../../../src/game/spells.ts';
import { rollLevy } from '../../../src/game/taxes.ts';
import { awardExperience } from '../../../src/game/unarmoured.ts';
import { checkout } from '../../support/book.ts';
import { loadPath } from '../../support/manuscript.ts';

const book = await loadPath(path.join(checkout, 'content'));

const tidy = (text) => text.replaceAll('−', '-').replace(/\s+/g, ' ').trim();
const figure = (text) => Number(/-?\d+/.exec(text.replaceAll(',', ''))?.[0] ?? 0);

/** The rows, headings first, of the table whose headings match. */
function printed(headings) {
  const tables = book.chapters
    .flatMap(({ tree }) => selectAll('table', tree))
    .map((table) =>
      selectAll('tr', table).map((row) => selectAll('th, td', row).map(toString).map(tidy)),
    );
  const found = tables.filter(([head]) => headings.test(head.join('|')));
  expect(found).toHaveLength(1);
  return found[0];
}

const body = (headings) => printed(headings).slice(1);
const rolled = (id) => book.tables.find((table) => table.id === id);
const row = (id, total) =>
  rolled(id).rows[rowFor(rolled(id), total)].cells.map((cell) =>
    tidy(cell.map(({ text }) => text).join('')),
  );

describe('the hero’s tables', () => {
  test('modifiers', () => {
    const [[, ...scores], [, ...modifiers]] = printed(/^Score/);
    for (const end of [0, -1]) {
      expect(scores.map((run) => modifier(run.split('–').at(end)))).toEqual(modifiers.map(figure));
    }
  });

  test('classes and kits', () => {
    expect(body(/^Class\|Hit die/)).toEqual(
      Object.entries(CLASSES).map(([name, { hitDie, armour, saves }]) =>
        [name, `d${hitDie}`, armour, ...Object.values(saves)].map(String),
      ),
    );
    expect(body(/^Class\|Kit/)).toEqual(
      CALLINGS.map((calling) => [calling, KITS[calling].join(', ').toLowerCase()]),
    );
  });

  test('levels', () => {
    const rows = body(/^Level\|XP/);
    expect(rows.map((cells) => cells[5])).toEqual(SPELL_SLOTS.map((slots) => slots.join(' / ')));
    for (const [level, , fighter, middling, mage] of rows) {
      const bonuses = CALLINGS.map((calling) => attackBonus(calling, level));
      expect(bonuses).toEqual([fighter, middling, mage, middling].map(figure));
    }
  });

  test('fighting unarmoured', () => {
    expect(body(/^Wearing/).map((cells) => cells.slice(1).map(figure))).toEqual(
      ['leather', 'padded', 'clothes', 'naked'].map((dress) =>
        ['any', 'light'].map((allowed) => awardExperience(0, allowed, dress).rate),
      ),
    );
  });

  test('alignments', () => {
    const rows = body(/^Side\|Poison/);
    expect(rows).toHaveLength(3);
    for (const [side, poison, oil, healing] of rows) {
      const terms = { poison: poison === 'yes', oil: oil === 'yes', tithe: figure(healing) };
      expect(bargain(side, 0)).toMatchObject(terms);
    }
  });

  test('spells', () => {
    const rows = [...body(/^Spell.*Effect$/), ...body(/^Spell.*Reversed$/)];
    expect(rows.map((cells) => cells.slice(0, 3))).toEqual(
      SPELLS.map(({ name, level, material }) => [name, String(level), material]),
    );
  });

  test('practice', () => {
    const [[, ...gaps], [, ...targets]] = printed(/^Difficulty/);
    expect(gaps.map((gap) => taskTarget(5, 5 + figure(gap)))).toEqual(targets.map(figure));
    const ranks = body(/^Rank/).map(([name, , die, upkeep]) => ({
      name: name.toLowerCase(),
      die: figure(die),
      upkeep: figure(upkeep) * (upkeep.endsWith('day') ? 7 : 1),
    }));
    expect(ranks).toEqual(RANKS);
  });

  test('loads', () => {
    expect(body(/^Load/).map(([, name, rolls]) => [name, rolls])).toEqual(
      LOADS.map(({ name, penalty }) => [
        name,
        { 0: '—', Infinity: 'fail' }[penalty] ?? `-${penalty}`,
      ]),
    );
  });

  test('the market', () => {
    const [weapons, armour, gear] = [/^Weapon\|/, /^Armour\|/, /^Gear\|/].map(body);
    const slots = [...weapons, ...armour, ...gear].map((cells) => [
      cells[0].replace(/ \(.*/, ''),
      figure(cells.at(-2)),
    ]);
    const worn = Object.keys(WARES).map((name) => [name, bulk({ ...ware(name), place: 'worn' })]);
    const coins = ['Copper', 'Silver', 'Gold', 'Platinum'].map((metal) => [`${metal} pieces`, 0]);
    expect(Object.fromEntries([...slots, ...coins])).toEqual(
      Object.fromEntries([...worn, ['Backpack', 0]]),
    );
    expect(new Map(armour.map(([name, bonus]) => [name, figure(bonus)]))).toEqual(ARMOUR_BONUS);
  });
});

describe('the referee’s tables', () => {
  test.each(
    Object.entries({
      taxes: 20, events: 100, catastrophes: 6, 'hit-locations': 12, townsfolk: 8,
      origins: 10, arrivals: 10, treasure: 10, qualities: 5,
    }),
  )('%s is rolled on a d%i', (id, sides) => {
    expect(rolled(id).dice).toMatch(new RegExp(`^1?d${sides}$`));
  }); // prettier-ignore

  test('each tax names the dice that fix it', () => {
    for (let tax = 1; tax <= 20; tax++) {
      const dice = [];
      rollLevy(tax, { die: (sides) => (dice.push(`1d${sides}`), 2) });
      expect(dice.toSorted()).toEqual((row('taxes', tax)[1].match(/1d\d+/g) ?? []).toSorted());
    }
  });

  test('the collector', () => {
    for (let face = 1; face <= 100; face++) {
      const { rank, level } = rollCollector({ die: (sides) => (sides === 100 ? face : 1) });
      const strength = face >= 80 && face < 100 ? ` (${level} HD)` : '';
      expect(row('collectors', face)[0]).toContain(rank + strength);
    }
    for (let face = 1; face <= 6; face++) {
      const him = { faces: { alignment: face, morals: face } };
      expect(row('collector-law', face)[0]).toBe(alignmentOf(him));
      expect(row('collector-heart', face)[0].toLowerCase()).toBe(moralsOf(him).toLowerCase());
    }
  });

  test('events', () => {
    expect(rolled('events').rows.map(({ keys }) => keys[0].max)).toEqual(Object.values(EVENTS));
  });

  test('hit locations', () => {
    expect(times(12, (n) => row('hit-locations', n + 1)[0].includes('kills'))).toEqual(
      times(12, (n) => n + 1 >= FIRST_VITAL),
    );
  });

  test('monsters have the columns that the duel reads', () => {
    expect(rolled('monsters').columns.slice(0, 4)).toEqual(['Monster', 'HD', 'AC', 'Hide']);
  });

  test('hosts', () => {
    const hosts = body(/^People/).map(([name, , largest, each]) => [
      name.toLowerCase(),
      { largest: figure(largest) || Infinity, hitDie: Number(/d(\d)/.exec(each)[1]) },
    ]);
    expect(hosts).toHaveLength(4);
    expect(PEOPLES).toMatchObject(Object.fromEntries(hosts));
  });

  test('the census', () => {
    const [[, ...levels], [, ...rarities]] = printed(/^Level\|1/);
    expect(levels.map((level, n) => expectedAt(figure(rarities[n]), level))).toEqual(
      levels.map(() => 1),
    );
  });
});
