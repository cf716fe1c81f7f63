// What a reader wrote stays where they wrote it, whatever the author then does to the page.
import { describe, expect, test } from 'vitest';
import { surveyBlanks } from '../../src/render/blanks.ts';
import { align, settle } from '../../src/site/client/sheets/align.ts';
import { placesIn } from '../../src/site/client/drawn-cards.ts';
import { format } from '../../src/site/client/sheets/format.ts';
import { load } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

/** `@` is a field with no label. */
const blanksOf = async (text) =>
  surveyBlanks(rendered(await load({ 'a.md': `# A\n\n${text.replaceAll('@', ':field{}')}` }))).map(
    ({ blank }) => blank,
  );

/** Types `typed` into the fields, a letter to each and nothing for `-`. Gives the same after the edit, and what is left over. */
async function afterEdit(before, typed, after) {
  const entries = align([], 'a', await blanksOf(before));
  entries.forEach((entry, at) => typed[at] !== '-' && (entry.value = typed[at]));
  const aligned = align(entries, 'a', await blanksOf(after));
  return aligned.map(({ value = '-', gone }) => (gone ? `(${value})` : value)).join('');
}

const table = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, '-'), ...rows.slice(1)].map((row) => `|${row}|`).join('\n');

test.each([
  ['an unlabelled field above', 'I owe @ to @.', 'ab', 'Born in @.\n\nI owe @ to @.', '-ab'],
  ['an unlabelled field in the sentence', 'I owe @ to @.', 'ab', 'I owe @ since @ to @.', 'a-b'],
  [
    'a bare field above',
    'Debts\n\n@\n\nFriends\n\n@',
    'ab',
    '@\n\nDebts\n\n@\n\nFriends\n\n@',
    '-ab',
  ],
  [
    'a twin above',
    ':field[Name] :field[Age]',
    'ab',
    ':field[Name]\n\n:field[Name] :field[Age]',
    '-ab',
  ],
  [
    'a twin in a new section',
    '## Hero\n\n:field[Name]',
    'a',
    '## Horse\n\n:field[Name]\n\n## Hero\n\n:field[Name]',
    '-a',
  ],
  [
    'a twin below',
    ':field[Name]\n\nThe end.',
    'a',
    ':field[Name]\n\n:field[Name]\n\nThe end.',
    'a-',
  ],
  [
    'a twin taken out',
    '## Hero\n\n:field[Name]\n\n## Horse\n\n:field[Name]',
    '-b',
    '## Hero\n\n:field[Name]',
    '-(b)',
  ],
  [
    'a column',
    table('Item|Weight', '@|@', '@|@'),
    'abcd',
    table('Cost|Item|Weight', '@|@|@', '@|@|@'),
    '-ab-cd',
  ],
  ['a column of numbers', table('Item', '@', '@'), 'ab', table('No|Item', '1|@', '2|@'), 'ab'],
  [
    'a row',
    table('Item|Weight', 'Lamp|@', '@|@'),
    'abc',
    table('Item|Weight', 'Rope|@', 'Lamp|@', '@|@', '@|@'),
    '-abc--',
  ],
  [
    'a row taken out',
    table('Item|Weight', 'Lamp|@', 'Rope|@'),
    'a-',
    table('Item|Weight', 'Oil|@', 'Rope|@'),
    '--(a)',
  ],
  ['a new order', ':field[Name] :field[Age]', 'ab', ':field[Age]\n\n## Who\n\n:field[Name]', 'ba'],
  ['a new label', ':field[Name] :field[Age]', 'ab', ':field[Trade] :field[Age]', '-b(a)'],
  [
    'a new label with the old id',
    ':field[Name]',
    'a',
    ':field[Alias] :field[Full name]{#field-name}',
    '-a',
  ],
  ['a field made a stat', ':field[Grip]', 'a', ':stat[Grip]{max}', 'a-'],
  [
    'more slots',
    '::slots[Kit]{count=2}',
    'ab',
    '::slots{count=1}\n\n::slots[Kit]{count=3}',
    '-ab-',
  ],
  [
    'a new move',
    '- [ ] **Rig.** One\n- [ ] Run',
    'ab',
    '- [ ] Hide\n- [ ] **Rig.** Two\n- [ ] Run',
    '-ab',
  ],
])('%s', async (_, before, typed, after, found) => {
  expect(await afterEdit(before, typed, after)).toBe(found);
});

test('an unlabelled field is named by what stands round it', async () => {
  const blanks = await blanksOf(`I owe @ pennies.\n\n${table('Item|Weight', 'Lamp|@', '@|@')}`);
  expect(blanks.map(({ name }) => name)).toEqual(['I owe', 'Lamp: Weight', '2: Item', '2: Weight']);
});

describe('what version 1 stored', () => {
  const old = format.parse({ 'a#field-name': 'Maud', 'a#clock-doom': [3], 'a#field-age': '40' }, 1);
  const filled = (entries) =>
    entries.flatMap(({ page, value, gone }) =>
      value ? `${page} ${value}${gone ? ' kept' : ''}` : [],
    );
  const text = ':::sheet\n:field[Name]\n:::\n\n:clock[Doom]';

  test('becomes the first character, and loses nothing', async () => {
    const { common, characters } = settle(old, {
      layouts: [['a', await blanksOf(text)]],
      pages: ['a'],
    });
    expect([filled(common), characters.map(({ entries }) => filled(entries))]).toEqual([
      ['a 3', 'a 40 kept'],
      [['a Maud']],
    ]);
  });

  test('follows its chapter to a new name', async () => {
    const blanks = await blanksOf(text);
    const visited = settle(old, { layouts: [['a', blanks]], pages: ['a'] });
    const { characters } = settle(visited, { layouts: [['b', blanks]], pages: ['b'] });
    expect(filled(characters[0].entries)).toEqual(['b Maud']);
  });
});

test('drawn cards are known by their words', () => {
  const faces = [
    ['New', 'n'],
    ['Coin', 'c'],
    ['Coin', 'c'],
    ['Key', 'reworded'],
    ['Retitled', 'b'],
  ];
  const drawn = [
    ['Key', 'k'],
    ['Coin', 'c'],
    ['Bell', 'b'],
    ['Gone', 'g'],
    ['Coin', 'c'],
  ];
  expect(placesIn(faces, drawn)).toEqual([3, 1, 4, -1, 2]);
});
