import { expect, test } from 'vitest';
import { keyed, table, tablesIn, upTo } from './support.ts';

const bullets = (...items) => `\n${items.map((item) => `- ${item}`).join('\n')}\n`;

test.each([
  ['a coin', table('Toss|Omen', keyed('Heads', 'Tails')), 'd2'],
  ['two coins', table('Toss|Omen', keyed('HH', 'HT', 'TH', 'TT')), 'd4'],
  ['words under a die', table('d6|Omen', keyed('Odd', 'Even')), 'd2'],
  ['blanks under a die', table('d4|Omen', keyed('', '', '', '')), 'd4'],
  ['what may be a count of dice', table('Dice|Description', keyed(upTo(4))), 'd4'],
  ['open ends and no die', table('Roll|Omen', keyed('6-', '7-9', '10+')), '2d6'],
  [
    'bullets under a die of their size',
    `## Catch (d4)\n${bullets('Eel', 'Boot', 'Pike', 'Weed')}`,
    'd4',
  ],
  ['numbers after bullets', bullets('1 Eel', '2 Boot', '3 Pike', '4 Weed'), 'd4'],
])('%s: a hint, whose advice makes it roll', async (_, text, dice) => {
  const { tables, messages } = await tablesIn(text);
  expect([tables, messages]).toMatchObject([[], [{ rule: 'table-plain' }]]);
  expect(messages[0].message).toContain(`:::roller{dice="${dice}"}`);
  const mended = await tablesIn(`:::roller{dice="${dice}"}\n${text}\n:::`);
  expect([mended.tables, mended.at]).toMatchObject([[{ dice }], []]);
});

test.each([
  [
    'odds',
    table(
      '2d4|Probability',
      upTo(8, 2).map((total) => `${total}|${25 - Math.abs(5 - total) * 6.25}%`),
    ),
  ],
  ['a pool’s chances', table('Dice|Chance of success', '1|33%', '2|56%', '3|70%', '4|80%')],
  ['a count of dice', table('Number of d6|Skill', keyed(upTo(6)))],
  ['a count of rolls', table('Failed rolls|Fatigue', keyed(upTo(4)))],
  ['a ladder of dice', table('d4|Feeble', 'd6|Fair', 'd8|Strong')],
  ['parts of a beast', table('Part|Armour', 'Head|2', 'Tail|1', 'Wing|0')],
  [
    'bullets that are steps',
    `Roll a d4:\n${bullets('Choose a foe', 'Roll to hit', 'Then run', 'Record it')}`,
  ],
  ['bullets that count things', bullets('1 rope', '2 oars', '3 nets', '4 hooks')],
])('%s: plain, with no hint', async (_, text) => {
  const { tables, at } = await tablesIn(text);
  expect([tables, at]).toEqual([[], []]);
});

test('results in words roll, even beside their odds', async () => {
  const { sketches } = await tablesIn(table('d4|Catch|Odds', '1-3|Eel|75%', '4|Pike|25%'));
  expect(sketches).toEqual(['d4: 1..3=Eel/75% 4=Pike/25%']);
});
