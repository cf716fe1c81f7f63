import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/index.ts';
import { close, found, morale, passDay } from '../../../src/game/chronicle.ts';
import { drawEvent, effectOf, eventAt, EVENTS } from '../../../src/game/events.ts';
import { sum, times } from '../../../src/game/rolls.ts';
import { loaded } from './dice.ts';

test('check: one event roll leads to 1 / 0.74 rolls on average', () => {
  const further = times(100, (index) => {
    const faces = [index + 1];
    return drawEvent({ die: () => faces.shift() ?? 1 }).further.length;
  });
  expect(sum(further)).toBe(26);

  const random = createRandom('events');
  const rolls = (draw) => 1 + sum(draw.further.map(rolls));
  expect(sum(times(100_000, () => rolls(drawEvent(random)))) / 100_000).toBeCloseTo(1.351, 1.7);
});

describe('each event', () => {
  const place = { population: 250, stores: 40, temple: false, factions: 3 };
  const [TENTH, EVER] = ['d10=4 d10=6', Infinity];
  const cases = [
    [1, 3, '', { morale: 1 }],
    [4, 6, '', { morale: 2 }],
    [7, 9, `d6=4 d2=1 ${TENTH}`, { morale: -1, count: 4, people: 25 }],
    [7, 9, 'd6=4 d2=2', { morale: -1, count: 4, people: 0 }],
    [10, 12, '', { morale: 1 }],
    [10, 12, '', { morale: 2 }, { temple: true }],
    [13, 15, 'd10=1', { level: true }],
    [13, 15, 'd10=2', { level: false }],
    [16, 18, '', { lasts: EVER }],
    [19, 21, 'd100=37', { gold: 37 }],
    [22, 24, 'd4=3 d100=37', { gold: 111, morale: 1 }],
    [25, 27, 'd100=37', { gold: 37, morale: 1 }],
    [28, 30, '', {}],
    [31, 33, '', {}],
    [34, 36, 'd10=8', { people: 8 }],
    [34, 36, 'd10=8', { people: 3 }, { population: 3 }],
    [37, 39, '', { lasts: 7 }],
    [40, 42, 'd10=1 d10=2', { people: 8 }],
    [40, 42, 'd10=1 d10=1', { people: 1 }, { population: 3 }],
    [43, 45, '', { tables: ['blessings'], lasts: 7 }],
    [46, 48, '', { morale: -1 }],
    [49, 51, '', { morale: -2 }],
    [52, 54, TENTH, { people: 25, lasts: EVER }],
    [55, 57, '', { lasts: 7 }],
    [58, 60, '', { lasts: EVER }],
    [61, 63, 'd2=1', { tables: ['curses'] }],
    [61, 63, 'd2=2', { tables: ['poisons'] }],
    [64, 66, TENTH, { people: 25 }],
    [67, 69, `${TENTH} d2=1`, { people: 25, tables: [] }],
    [67, 69, `${TENTH} d2=2`, { people: 25, tables: ['drugs'] }],
    [70, 72, 'd6=5', { count: 5 }],
    [73, 75, '', {}],
    [76, 78, 'd100=37', { gold: -37, lasts: EVER }],
    [76, 78, 'd100=99', { gold: -40, lasts: EVER }],
    [79, 80, '', { lasts: EVER }],
    [81, 83, TENTH, { people: 25, lasts: EVER }],
    [84, 86, 'd4=2', { tables: ['rumours', 'rumours'] }],
    [87, 89, '', {}],
    [90, 92, 'd3=2', { count: 2 }],
    [93, 99, '', {}],
    [100, 100, '', {}],
  ].map(([from, to, script, effect, where]) => ({ from, to, script, effect, where }));

  test.each(cases)('$from–$to, rolling $script: $effect', ({ from, to, script, effect, where }) => {
    expect(EVENTS[eventAt(from)]).toBe(to);
    expect(effectOf(eventAt(from), { ...place, ...where }, loaded(script))).toEqual(effect);
  });

  test('is among those', () => {
    expect([...new Set(cases.map(({ from }) => eventAt(from)))]).toEqual(Object.keys(EVENTS));
  });
});

describe('a chronicle', () => {
  const QUIET = 'd6=3';
  const news = (script) => `d6=2 ${script}`;

  /** The end of each day in a town of 200, with 100 gp in store. */
  function live(...scripts) {
    let place = found('Dunning', 200, 100);
    return scripts.map((script, index) => {
      const day = passDay(place, index + 1, 0, loaded(script));
      place = day.place;
      return day;
    });
  }

  test('morale adds up, and lasts to the end of the next day', () => {
    const days = live(news('d100=4'), news('d100=46'), QUIET, QUIET);
    expect(days.map(({ place }) => morale(place))).toEqual([2, 1, -1, 0]);
  });

  test('a week’s effect lasts seven days', () => {
    const days = live(news('d100=37'), ...times(7, () => QUIET));
    expect(days.map(({ place }) => place.matters.length).join('')).toBe('11111110');
  });

  test('further rolls are followed all the way down', () => {
    const [day] = live(news('d100=100 d100=1 d100=93 d100=4 d100=49 d100=19  d100=50'));
    expect(day.reports.map(({ total }) => total)).toEqual([100, 1, 93, 4, 49, 19]);
    expect([morale(day.place), day.place.stores]).toEqual([1, 150]);
  });

  test('a crime spoils good news, and brings bad news about', () => {
    const [good, bad] = live(news('d100=73 d100=22'), news('d100=73 d100=49'));
    expect(good.reports[1]).toEqual({ total: 22, cause: 'crime', spoiled: true });
    expect([good.place.stores, morale(good.place), morale(bad.place)]).toEqual([100, 0, -2]);
  });

  test('a betrayal lands in 1d6 days, unless it is stopped', () => {
    const days = live(news('d100=70 d100=4 d100=46 d6=2'), QUIET, QUIET);
    expect(days.map(({ reports }) => reports.length)).toEqual([1, 0, 2]);
    expect([morale(days[2].place), days[2].place.matters]).toEqual([-1, []]);
    expect(passDay(close(days[1].place, 0, true), 3, 0, loaded(QUIET)).reports).toEqual([]);
  });

  test('missing stores can be recovered', () => {
    const [{ place }] = live(news('d100=76 d100=30'));
    expect([true, false].map((mended) => close(place, 0, mended).stores)).toEqual([100, 70]);
  });

  test('a splinter leaves, unless talked round', () => {
    const [{ place }] = live(news('d100=52 d10=5 d10=5'));
    expect([true, false].map((mended) => close(place, 0, mended).population)).toEqual([200, 180]);
  });

  test('blight ends a bounty', () => {
    const [, { place }] = live(news('d100=16'), news('d100=58'));
    expect(place.matters.map(({ total }) => total)).toEqual([58]);
  });
});
