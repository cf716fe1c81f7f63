import { expect, test } from 'vitest';
import { toFoundry } from '../../src/export/foundry.ts';
import { read } from '../support/manuscript.ts';
import { keyed, list, rolled, table, tablesIn, upTo } from './support.ts';

const tools = `## Tools (01-40)\n${table('d100|Item', '01-40|Saw')}| 41 | Awl |\n`;
const rest = `\n## Food (42-00)\n${table('d100|Dish|Keeps', '42-50|Eel|a day', '51-00|Ham|a year')}`;
const loot = 'd100: 1..40=Saw/ 41=Awl/ 42..50=Eel/a day 51..100=Ham/a year';

test.each([
  ['one die across headings', tools + rest, [loot]],
  [
    'the same, round another table',
    `${tools}\n## Rust\n${table('d2|', keyed(1, 2))}${rest}`,
    [loot, 'd2: 1=a 2=b'],
  ],
  [
    'keys that span a spacer column',
    'Roll a d2.\n\n\\pagebreak\n\n<table><tr><th>d2<th><th>Effect<tr><td colspan=2>1<td>a<tr><td colspan=2>2<td>b</table>',
    ['d2: 1=a 2=b'],
  ],
  [
    'a list after two dice',
    `Wirf 2W6, um dich zu halten. Sonst ermittelst du den Schaden mit 1W4.\n${list(4)}`,
    ['d4: 1=a 2=b 3=c 4=d'],
  ],
  [
    'thresholds',
    `Roll a d20.\n${table('Your roll|', keyed('10 or higher', '15 or higher', '20 (natural)', '9 or lower', '1 (natural)'))}`,
    ['d20: 10..14=a 15..19,21..=b 20=c ..0,2..9=d 1=e'],
  ],
  ['falling thresholds', table('2d6|', keyed('10+', '7+', '6-')), ['2d6: 10..=a 7..9=b ..6=c']],
  [
    'ranges in the cells',
    `Roll d100 and read across.\n${table('Way|Lost|Safe', 'Near|01-10|11-100', 'Far|01-60|61-100')}`,
    ['d100: 1..10=Lost 11..100=Safe', 'd100: 1..60=Lost 61..100=Safe'],
  ],
  ['a picture of a die', table('🎲|', keyed('1-3', '4-6')), ['d6: 1..3=a 4..6=b']],
  ['numbers in brackets', 'Roll a d3.\n\n(1) a\n(2) b\n(3) c', ['d3: 1=a 2=b 3=c']],
  ['a stray letter', table('d6|', keyed('1-2n', '3-4n', '5-6n')), ['d6: 1..2=a 3..4=b 5..6=c']],
])('%s', async (_, text, expected) => {
  const { sketches, at } = await tablesIn(text);
  expect([sketches, at]).toEqual([expected, []]);
});

test.each([
  ['marks to beat', `Roll a d20.\n${table('Roll|Lore', keyed('10+', '15+', '20+'))}`],
  ['ranges of weapons', table('Weapon|Short|Long', 'Bow|1-10|11-20', 'Sling|1-5|6-20')],
  ['hours', table('Time|Task', keyed('1-2h', '3-4h', '5-6h'))],
])('%s stay plain', async (_, text) => expect((await tablesIn(text)).tables).toEqual([]));

test('a row leads to the rows of its own die', async () => {
  const { tables, at } = await tablesIn(
    table(
      'd10|Kind',
      '1-2|Dust',
      '3-6 (d2)|Tool',
      '1|Saw',
      '2|Awl',
      '7-9|Pet (d3)',
      '1|Cat',
      '2-3|Newt',
      '10|Crown',
    ),
  );
  expect([tables.map(({ dice, rows }) => `${dice} ${rows.length}`), at]).toEqual([
    ['d10 4', 'd2 2', 'd3 2'],
    [],
  ]);
  expect(rolled(tables, 'a/mire', { value: 4 })).toMatch(/^Tool \[(Saw|Awl)\]$/);
  expect(rolled(tables, 'a/mire', { value: 8 })).toMatch(/\[(Cat|Newt)\]$/);
  expect(rolled(tables, 'a/mire', { value: 2 })).toBe('Dust');
});

test.each(['-', '1.'])('items after “%s” that are commented out are no results', async (mark) => {
  const items = ['Crow', '%% cut %%', 'Milk', '<!-- later -->', 'Bells'];
  const text = `\`dice: [[a#^omens]]\`\n\n${items.map((item) => `${mark} ${item}`).join('\n')}\n\n^omens`;
  const { sketches, at, html } = await tablesIn(text);
  expect([sketches, at]).toEqual([['d3: 1=Crow 2=Milk 3=Bells'], []]);
  expect(html.match(/<li/g)).toHaveLength(3);
});

test('a generator draws on a list, not the deck beside it, and names keep their capitals', async () => {
  const { tables } = await tablesIn(
    `:::generator{#inn}\nA [keeper](#keepers) serves [drink](#drinks).\n:::\n\nShips sail for the Varnic coast.\n\n## Keepers\n\n- European count\n- Varnic monk\n\n## Drinks\n\n- Ale\n- Mead\n\n:::cards\n${table('d2|', keyed(1, 2))}\n:::`,
  );
  expect(new Set(upTo(40).map((seed) => rolled(tables, 'inn', { seed })))).toEqual(
    new Set(
      ['European count', 'Varnic monk'].flatMap((who) =>
        ['ale', 'mead'].map((drink) => `A ${who} serves ${drink}.`),
      ),
    ),
  );
});

test('a link reaches a stat block by its name, and a dead one is marked to get no page', async () => {
  const beasts = '# Beasts\n\n:::stat-block[The Eel]\n**HP** 3\n:::';
  const { html, at } = await read('[a](b.md#the-eel) [b](b.md#the-owl)', { 'b.md': beasts });
  expect(html).toContain('<a href="b.html#the-eel">a</a> <a href="b.html" data-unreferenced="">');
  expect(at).toEqual(['a.md:1 link-anchor']);
});

test('Foundry gets the sentence above a table, and no total twice', async () => {
  const { book, tables } = await tablesIn(
    `Use this at dawn.\n${table('d20|', keyed(20, '9+', '1-8'))}`,
  );
  const { description, results } = toFoundry(tables[0], book);
  expect(description).toBe('<p>Use this at dawn.</p>');
  expect(results.filter(({ range: [min, max] }) => min <= 20 && max >= 20)).toHaveLength(1);
});

test('one of a counted link is singular', async () => {
  const { tables } = await tablesIn(
    `${table('d2|', '1|1d1 [rumours](#rumours)', '2|2d1 [rumours](#rumours)')}\n## Rumours\n${table('d2|', keyed(1, 2))}`,
  );
  expect(rolled(tables, 'a/mire', { value: 1 })).toMatch(/^1 \(1d1\) rumour \[/);
  expect(rolled(tables, 'a/mire', { value: 2 })).toMatch(/^2 \(2d1\) rumours \[/);
});
