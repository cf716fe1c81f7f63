import { describe, expect, test } from 'vitest';
import { resolve } from '../../src/engine/cast.ts';
import { takesAn } from '../../src/engine/english.ts';
import { rollTable } from '../../src/engine/index.ts';
import { rolled, table, tablesIn } from './support.ts';

/** A table whose every row is the same, so that its result is known. */
const always = (title, head, row) =>
  `\n## ${title}\n${table(`d2|${head}`, `1|${row}`, `2|${row}`)}`;
const generator = (text, id = 'it') => `\n:::generator[A stranger]{#${id}}\n${text}\n:::\n`;
const stock = [
  always('Names', 'Given|Family', 'Agnes|Gull'),
  always('Trades', 'Trade', 'eeler'),
  always('Towns', 'Start|End', 'Stone|Nest'),
  always('Moods', 'Mood', 'Sour'),
  always('Finds', 'Find', 'An old key.'),
  always('Beasts', 'Beast', 'unicorn'),
  always('Packs', 'Pack', '8d1 wolves'),
  always('Either', 'Thing', '[Beasts](#beasts)'),
].join('');

async function said(text, others) {
  const { tables, at } = await tablesIn(generator(text) + stock, others);
  expect(at).toEqual([]);
  return rolled(tables, 'it');
}

describe('a generator', () => {
  test.each([
    [
      'I am [Given](#names) [Family](#names), a [trade](#trades) from [Start](#towns)[End](#towns), and I owe 7d1 pennies.',
      'I am Agnes Gull, an eeler from Stonenest, and I owe 7 pennies.',
    ],
    ['[trade](#trades) wanted. [trade](#trades) found!', 'Eeler wanted. Eeler found!'],
    ['An [beast](#beasts), a(n) [trade](#trades).', 'A unicorn, an eeler.'],
    ['a *[trade](#trades)* with a 8d1 foot pole', 'an eeler with an 8 foot pole'],
    ['She is [mood](#moods), or [Mood](#moods).', 'She is sour, or Sour.'],
    ['Ask [given](#names) or [name](#names).', 'Ask Agnes or Agnes, Gull.'],
    ['You have [find](#finds), and a [find](#finds).', 'You have an old key, and an old key.'],
    ['A [find](#finds) lies here', 'An old key lies here'],
    ['Beware [pack](#packs) and an [thing](#either).', 'Beware 8 wolves and a unicorn.'],
    ['A sword (d6). Roll again.', 'A sword (d6). Roll again.'],
    [
      '**[Given](#names)**\n\n- [trade](#trades)\n- STR 3d1\n  1. [beast](#beasts)\n\nThe\nend.',
      'Agnes\n• Eeler\n• STR 3\n  1. Unicorn\nThe end.',
    ],
  ])('%j', async (text, expected) => expect(await said(text)).toBe(expected));

  test('leaves other languages’ words alone', async () =>
    expect(
      await said('Veo a [Given](#names), [mood](#moods).', { 'book.yaml': 'language: es' }),
    ).toBe('Veo a Agnes, Sour.'));

  test('keeps its emphasis', async () => {
    const { tables } = await tablesIn(generator('A *very **[mood](#moods)*** man') + stock);
    expect(tables[0].rows[0].cells[0].map(({ text, marks }) => [text, marks?.toSorted()])).toEqual([
      ['A ', undefined],
      ['very ', ['em']],
      ['mood', ['em', 'strong']],
      [' man', undefined],
    ]);
  });

  test('rolls a plain list, another generator, and an id in another chapter', async () => {
    const { tables, at } = await tablesIn(
      `${generator('A [hat](#hats) on [who](#far).')}\n## Hats\n\n- opera hat\n- opera hat\n`,
      { 'b.md': `# B\n${generator('a [trade](#trades)', 'far')}${stock}` },
    );
    expect(at).toEqual([]);
    expect(rolled(tables, 'it')).toBe('An opera hat on an eeler.');
  });

  test('changes no table’s id, and lends its heading to the table beside it', async () => {
    const text = `## Trades\n\n:::generator\nA [trade](#trades)\n:::\n${table('d2|', '1|ox', '2|ox')}`;
    const { tables } = await tablesIn(text);
    expect(tables.map(({ id }) => id)).toEqual(['a/trades-2', 'a/trades']);
    expect(rolled(tables, 'a/trades-2')).toBe('An ox');
  });

  test('is what a link to its heading rolls, not the tables beneath it', async () => {
    const folk = `## Folk\n\n:::generator\nan [beast](#beasts)\n:::\n\n### Beasts\n\n- yak\n- yak\n`;
    const { tables } = await tablesIn(`${generator('Meet [folk](#folk).')}\n${folk}`);
    expect(rolled(tables, 'it')).toBe('Meet a yak.');
  });

  const letters = `\n## Letters\n${table('d4|First|Last', '1|A|w', '2|B|x', '3|C|y', '4|D|z')}`;

  test('rerolls one part and keeps the rest', async () => {
    const { tables } = await tablesIn(generator('[First](#letters) [Last](#letters)') + letters);
    const find = (id) => tables.find((each) => each.id === id);
    const texts = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (count) =>
        rollTable(tables[0], { seed: 1, find, rerolls: Array(count).fill('0.0.2') })[0].text,
    );
    expect(new Set(texts.map((text) => text[0])).size).toBe(1);
    expect(new Set(texts).size).toBeGreaterThan(1);
  });

  test('without repeats, uses each row before it uses any twice', async () => {
    const { tables } = await tablesIn(generator('[First](#letters)') + letters);
    const find = (id) => tables.find((each) => each.id === id);
    const texts = resolve({ table: 'it', seed: 's', times: 8, drawn: [] }, find).map(
      ([{ text }]) => text,
    );
    expect(texts.slice(0, 4).sort().join('')).toBe('ABCD');
    expect(texts.slice(4).sort().join('')).toBe('ABCD');
  });

  test.each([
    ['[Givn](#names)', 'a.md:5 table-column', 'Did you mean `Given`?'],
    ['[Nickname](#towns)', 'a.md:5 table-column', 'one of `Start`, `End`, or `Towns`'],
    ['Meet [me](#it).', 'a.md:4 table-endless', 'goes on rolling itself'],
    ['[lore](#lore)', 'a.md:5 generator-link', ':::roller{#its-id}'],
    ['', 'a.md:4 generator-text', 'is empty'],
    ['word '.repeat(5000), 'a.md:4 generator-text', 'the limit is 20000'],
  ])('is checked: %.20s', async (text, place, mend) => {
    const { at, messages } = await tablesIn(`${generator(text)}${stock}\n## Lore\n\nWords.`);
    expect(at).toEqual([place]);
    expect(messages[0].message).toContain(mend);
  });
});

test.each([
  ['The [Start](#towns) Inn', 'The Stone Inn'],
  ['[given](#names) waves', 'Agnes waves'],
  ['Roll on [End](#towns)', 'Roll on End [Nest]'],
  ['A [town](#towns)', 'A town [Start: Stone · End: Nest]'],
  ['A [trade](#trades)', 'A trade [eeler]'],
])('in a row, a link may take one column: %s', async (row, expected) => {
  const { tables, at } = await tablesIn(always('Signs', 'Sign', row) + stock);
  expect(at).toEqual([]);
  expect(rolled(tables, 'a/signs')).toBe(expected);
});

test('“a” and “an” go by sound', () => {
  const an =
    'hour|heir|honest man|eel|8|11|18|80|11,000|umbrella|unarmed man|uninvited guest|urn|usher|NPC|X|élan|onerous task|“old” hat|upper room';
  const a =
    'unicorn|ewe|one-eyed cat|European|useful rope|uniform|1|110|1,800|hat|yew|UFO|utensil|horse';
  expect(an.split('|').filter((words) => !takesAn(words))).toEqual([]);
  expect(a.split('|').filter(takesAn)).toEqual([]);
});

test.each([
  ['I owe 1d1 pennies and 1d1 gold pieces.', 'I owe 1 penny and 1 gold piece.'],
  ['I owe 2d1 pennies.', 'I owe 2 pennies.'],
  ['See 1d1 wet rat(s) and 2d1 fox(es).', 'See 1 wet rat and 2 foxes.'],
  ['Room 1d1 collapses in 1d1 days’ time.', 'Room 1 collapses in 1 days’ time.'],
])('a count suits its noun where that is sure: %s', async (text, expected) => {
  expect(await said(text)).toBe(expected);
});
