import { expect, test } from 'vitest';
import { resolve } from '../../src/engine/cast.ts';
import { DiceError, rollTable } from '../../src/engine/index.ts';

const text = (value) => ({ type: 'text', text: value });
const again = (times, ignoreThis = false) => ({ type: 'again', text: 'Again', times, ignoreThis });
const link = (id) => ({ type: 'table', text: 'See', table: id, times: 1 });
const dice = (notation, rolled = true) => ({
  type: 'dice',
  text: notation,
  dice: notation,
  rolled,
});

/** A table with a row for each face; a row is its cells, and a cell is a word or its parts. */
function table(id, rows, extra) {
  return {
    id,
    title: id,
    dice: `d${rows.length}`,
    columns: rows[0].map((_, index) => `Column ${index}`),
    mode: 'row',
    modifier: false,
    rows: rows.map((cells, index) => ({
      keys: [{ min: index + 1, max: index + 1 }],
      cells: cells.map((cell) => (Array.isArray(cell) ? cell : [text(cell)])),
    })),
    ...extra,
  };
}

const beasts = table('beasts', [['Wolf'], ['Bear'], ['Boar'], ['Elk']]);
const find = (id) => ({ beasts })[id];
const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const nested = ([result]) => result.cells[0].parts.flatMap((part) => part.results ?? []);

test('a roll takes the row of its total, and every row comes up', () => {
  const results = seeds.map((seed) => rollTable(beasts, { seed })[0]);
  const seen = new Set(results.map(({ total, text }) => `${total} ${text}`));
  expect([...seen].sort()).toEqual(['1 Wolf', '2 Bear', '3 Boar', '4 Elk']);
});

test('a typed number is looked up with its modifier, and a gap says so', () => {
  expect(rollTable(beasts, { value: 1, modifier: 2 })[0]).toMatchObject({ total: 3, text: 'Boar' });
  expect(rollTable(beasts, { value: 9 })[0]).toMatchObject({ row: null, text: 'No row for 9' });
});

test('a quantity is rolled with its notation in view, and a weapon’s die is left', () => {
  const loot = table('loot', [[[dice('2d1'), text(' swords ('), dice('d6', false), text(')')]]]);
  expect(rollTable(loot)[0].text).toBe('2 (2d1) swords (d6)');
});

test('every link in a cell is rolled and traced', () => {
  const results = rollTable(table('pair', [[[link('beasts'), link('beasts')]]]), { seed: 1, find });
  const [first, second] = nested(results);
  expect([first.table, second.table]).toEqual(['beasts', 'beasts']);
  expect(results[0].text).toBe(`See [${first.text}]See [${second.text}]`);
});

test('“roll twice, ignoring this result” never lands on itself', () => {
  const twice = table('twice', [['Rain'], [[again(2, true)]]]);
  for (const seed of seeds) {
    expect(rollTable(twice, { seed, value: 2 })[0].text).toBe('Again [Rain; Rain]');
  }
});

test.each([
  ['rolls again', table('loop', [[[again(1)]]]), 'keeps rolling'],
  ['doubles', table('loop', [[[again(2)]], [[again(3)]]]), 'keeps rolling'],
  ['links to itself', table('loop', [[[link('loop')]]]), 'keeps rolling'],
  ['ignores its only row', table('loop', [[[again(1, true)]]]), 'no row left'],
])('a table that always %s is refused', (_, loop, reason) => {
  const roll = () => rollTable(loop, { seed: 1, find: () => loop });
  expect(roll).toThrow(DiceError);
  expect(roll).toThrow(reason);
});

test('several columns give the row, one column, or a fresh roll for each', () => {
  const folk = table('folk', [
    ['Ada', 'tall'],
    ['Bo', 'short'],
  ]);
  expect(rollTable(folk, { value: 2 })[0].text).toBe('Column 0: Bo · Column 1: short');
  expect(rollTable(folk, { value: 2, column: 1 })[0].text).toBe('short');
  const mixes = seeds.map((seed) => rollTable(folk, { seed, mode: 'columns' }).map((r) => r.text));
  expect(new Set(mixes.map(String)).size).toBe(4);
});

test('rerolling one part leaves the others', () => {
  const pair = table('pair', [[[link('beasts'), link('beasts')]]]);
  const changed = seeds.filter((seed) => {
    const before = nested(rollTable(pair, { seed, find }));
    const after = nested(rollTable(pair, { seed, find, rerolls: [before[1].path] }));
    expect(after[0]).toEqual(before[0]);
    return after[1].text !== before[1].text;
  });
  expect(changed.length).toBeGreaterThan(30);
});

test('draws without repeats take each row once, and then stop', () => {
  for (const seed of seeds) {
    const turns = resolve({ table: 'beasts', seed: `${seed}`, times: 9, drawn: [1] }, find);
    expect(turns.map(([{ text }]) => text).sort()).toEqual(['Boar', 'Elk', 'Wolf']);
  }
});

test('without repeats, a nested roll takes no row twice either', () => {
  const gems = table('gems', [['jet'], ['opal'], ['ruby']]);
  const rows = [[[again(3)]], [[again(2)]], [[{ ...link('gems'), times: 3 }]], ...'abcde'].map(
    (row) => [...row],
  );
  const events = table('events', rows);
  const find = (id) => ({ events, gems })[id];
  const within = (results) =>
    results.flatMap(({ table: id, row, cells }) => [
      `${id}#${row}`,
      ...within(cells.flatMap(({ parts }) => parts.flatMap((part) => part.results ?? []))),
    ]);
  const repeats = (cast) => {
    const taken = within(resolve({ table: 'events', drawn: [7], ...cast }, find).flat());
    return taken.length + 1 - new Set([...taken, 'events#7']).size;
  };
  const seeds = Array.from({ length: 100 }, (_, seed) => `${seed}`);
  expect(seeds.filter((seed) => repeats({ seed, times: 5 }))).toEqual([]);
  // A version 1 link replays as it was rolled.
  expect(seeds.some((seed) => repeats({ seed, nestedRepeats: true }))).toBe(true);
});

test('the last row to be drawn may be one that rolls again', () => {
  const events = table('events', [[[again(2)]], ['a']]);
  const turns = resolve({ table: 'events', seed: 's', drawn: [1] }, () => events);
  expect(turns.flat().map((result) => result.text)).toEqual(['Again']);
});
