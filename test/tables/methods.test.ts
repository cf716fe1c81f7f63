import { expect, test } from 'vitest';
import { resolve } from '../../src/engine/cast.ts';
import { rollTable } from '../../src/engine/index.ts';
import { keyed, list, rolled, table, tablesIn, upTo } from './support.ts';

const action = (header = 'Roll') => table(`${header}|Outcome`, keyed('1-3', '4-5', 6));
const pool = upTo(12)
  .map((size) => (size > 1 ? `${size}d6kh1` : 'd6'))
  .join();

async function diceOf(text) {
  const { tables, at } = await tablesIn(text);
  expect(at).toEqual([]);
  return tables.map(({ dice, diceChoices }) => `${diceChoices ?? dice}`).join(' | ');
}

test.each([
  ['Roll 3d6 and take the best.', 'Roll', '3d6kh1'],
  ['Roll two d6 and keep the lowest.', 'Roll', '2d6kl1'],
  ['Roll three six-sided dice. Use the highest.', 'Roll', '3d6kh1'],
  ['Roll two dice and discard the higher one.', 'd6', '2d6kl1'],
  ['Roll 3d6 and take the highest.\n\nThen say what you do.', 'Roll', '3d6kh1'],
  ['When you act, roll 3d6 and read the highest die.', 'Roll', '3d6kh1'],
  ['Roll twice and take the worse result.', 'd6', '2d6kl1'],
  ['Roll d6 with advantage.', 'd6', '2d6kh1'],
  ['', 'd6 (disadvantage)', '2d6kl1'],
  ['Wirf 3W6 und nimm den höchsten Würfel.', 'Wurf', '3d6kh1'],
  ['Lancez 2d6 et gardez le plus bas.', 'd6', '2d6kl1'],
  ['Roll a d6 for each point of Skill and take the highest.', 'd6', pool],
  ['Roll d6s equal to your rating, and read the single highest result.', 'Roll', pool],
  ['Roll 3d6; only the highest counts.', 'd6', '3d6kh1'],
  ['Roll 1d6 per skill point.', 'Highest die', pool],
  ['Roll d6+3 with advantage.', 'd6', '2d6kh1'],
  ['Roll 2d6 and use both results.', 'Roll', 'd6'],
  ['Roll a d6 (1 is the worst).', 'd6', 'd6'],
  ['In winter, roll 2d6 and use the lowest.', 'd6', 'd6,2d6kl1'],
  ['If a friend helps, roll with advantage.', 'd6', 'd6,2d6kh1'],
  ['Roll a d4 by day or a d6 by night.', 'Roll', 'd4,d6'],
  ['', 'd4 or d6', 'd4,d6'],
  ['Roll a d6 or choose the best.', 'd6', 'd6'],
  ['Roll a d6, and take the best horse in the yard.', 'd6', 'd6'],
  ['Roll a d6. Foes make their attack roll with advantage.', 'd6', 'd6'],
  ['Roll 2d20 and keep the highest for your age.', 'd6', 'd6'],
  ['Roll a d6 or take d4 damage.', 'Roll', 'd6'],
  ['3d6, take the best', 'd6', '3d6kh1'],
  ['**2d6 keep low**', 'd6', '2d6kl1'],
  ['d6 w/ advantage', 'd6', '2d6kh1'],
  ['Best of 3d6:', 'd6', '3d6kh1'],
  ['Roll 2d6, highest wins.', 'd6', '2d6kh1'],
  ['Roll 3d6 and take the top die.', 'd6', '3d6kh1'],
  ['Throw three six-siders; only the top one counts.', 'd6', '3d6kh1'],
  ['Toss a pair of 6 sided dice; the lower one counts.', 'd6', '2d6kl1'],
  ['Roll 3d6; only the lowest one counts.', 'd6', '3d6kl1'],
  ['Throw two twenty-siders and keep the highest for your age.', 'd6', 'd6'],
  ['Throw two coins in the well.', 'd6', 'd6'],
  ['Roll 3d6kh1.', 'd6', '3d6kh1'],
  ['Roll a d6 and read from the top.', 'd6', 'd6'],
  ['Damage 2d6, take the highest.', 'd6', 'd6'],
  ['Roll 2d6 and pick one.', 'd6', 'd6'],
  ['To sneak past a guard at night, throw 2d6 and keep the lowest.', 'd6', '2d6kl1'],
])('“%s” over %s rolls %s', async (words, header, dice) =>
  expect(await diceOf(`${words}\n${action(header)}`)).toBe(dice),
);

test.each([
  'Roll 3d6 and take the middle one.',
  'Roll 2d6 and subtract the lower from the higher.',
  'Roll 6d6 and count the sixes.',
  'Roll a d6, rerolling 1s.',
  'Roll 2d6 with advantage.',
  'Roll 3d6 and take the second highest.',
  'Roll 2d6 and average them.',
  'Roll an exploding d6.',
  'Roll a d6. Sixes explode.',
  'Roll a d6 and halve the result.',
  'Throw three bones; only the top one counts.',
])('“%s” is left plain, until the author gives dice', async (words) => {
  for (const header of ['d6', 'Roll']) {
    const { tables, messages } = await tablesIn(`${words}\n${action(header)}`);
    expect([tables, messages]).toMatchObject([[], [{ rule: 'table-plain' }]]);
    expect(messages[0].message).toContain("can't follow");
  }
  expect(await diceOf(`${words}\n\n:::roller{dice="2d6kl1"}\n${action()}\n:::`)).toBe('2d6kl1');
});

test('several dice over the keys of one get a hint, in any language', async () => {
  const { tables, at } = await tablesIn(`Slå 3T6 och behåll den högsta.\n${action('Slag')}`);
  expect([tables, at]).toEqual([[], ['a.md:5 table-plain']]);
});

test('they do even where the header names that one', async () => {
  const { tables, at } = await tablesIn(`Slå 3T6 och behåll den högsta.\n${action('T6')}`);
  expect([tables, at]).toEqual([[], ['a.md:5 table-plain']]);
});

test.each([
  ['3d6, take the best', 6, '3d6kh1'],
  ['## Luck (2d6, keep the lowest)', 6, '2d6kl1'],
  ['When you act, roll 3d6 and take the best.', 6, '3d6kh1'],
  ['Roll 3d6 and take the best.', 4, ''],
  ['Roll 4d6 and drop the lowest, for each of these.', 6, ''],
])('“%s” over a list of %i rolls “%s”', async (words, length, dice) =>
  expect(await diceOf(`${words}\n\n${list(length)}`)).toBe(dice),
);

test("a list under a way that can't be followed gets a hint", async () => {
  const { tables, messages } = await tablesIn(`Roll 3d6 and take the middle.\n\n${list(6)}`);
  expect([tables, messages]).toMatchObject([[], [{ rule: 'table-plain' }]]);
});

test.each([
  ['Roll 3d6 and take the highest.', '3d6kh1'],
  ['In winter, roll 2d6 and use the lowest.', 'd6,2d6kl1'],
  ['Roll d6 with advantage to climb out.', 'd6,2d6kh1'],
  [`Roll 3d6 and take the highest.\n${action('d6')}`, 'd6 | 3d6kh1'],
])('“%s” below a table gives %s', async (words, dice) =>
  expect(await diceOf(`${action('d6')}\n\n${words}`)).toBe(dice),
);

test('a link throws the pool that it names, and leaves any other to the reader', async () => {
  const { tables, at } = await tablesIn(
    [
      table('d2|', '1|Roll 3d6 on [Luck](#luck)', '2|Roll on [Luck](#luck)'),
      ':::generator\nA [turn](#luck).\n:::',
      `## Luck\n\nRoll a d6 for each point of Skill and take the highest.\n${action('d6')}`,
    ].join('\n\n'),
  );
  const find = (id) => tables.find((each) => each.id === id);
  const thrown = (value) =>
    rollTable(tables[0], { value, find })[0].cells[0].parts.flatMap(({ results = [] }) =>
      results.map(({ roll }) => roll.dice),
    );
  expect([thrown(1), thrown(2)]).toEqual([['3d6kh1'], []]);
  expect(at).toEqual([expect.stringContaining('generator-link')]);
});

test.each([
  ['Roll d4 on', 'd4'],
  ['Roll 1d4+4 on the', 'd4+4'],
  ['Roll 1d8 on', 'd8'],
  ['Roll 2d8 on', 'd8'],
  ['Roll d4 for', 'd8'],
])('“%s” a d8 table throws %s', async (words, dice) => {
  const { tables } = await tablesIn(
    `${table('d2|', `1|${words} [Loot](#loot)`, '2|None')}\n\n## Loot\n${table('d8|', keyed(upTo(8)))}`,
  );
  const [{ cells }] = rollTable(tables[0], { value: 1, find: () => tables[1] });
  expect(cells[0].parts.find(({ results }) => results).results[0].roll.dice).toBe(dice);
});

test('the reader chooses among the dice of a header, or of a roller', async () => {
  const gifts = (header) => table(`${header}|Gift`, keyed(upTo(8)));
  const text = gifts('`dice: d4`, `dice: d6`, or `dice: 1d6+2`');
  expect(await diceOf(text)).toBe('d4,d6,d6+2');
  expect(await diceOf(`:::roller{dice="d4, d8"}\n${gifts('')}\n:::`)).toBe('d4,d8');

  const [found] = (await tablesIn(text)).tables;
  const totals = (dice) => {
    const turns = resolve({ table: found.id, seed: 's', times: 100, dice }, () => found);
    return [...new Set(turns.map(([{ total }]) => total))].sort();
  };
  expect(found.modifier).toBe(false);
  expect([undefined, 'd6+2', 'd100'].map(totals)).toEqual([upTo(4), upTo(8, 3), upTo(4)]);
});

test.each(['1 000', '1\u202f000', '1.000', "1'000", '1,000'])('d6 × %s', async (factor) => {
  const { tables } = await tablesIn(table('d2|', `1|1d6 x ${factor} sous`, '2|b'));
  expect(rolled(tables, 'a/mire', { value: 1 })).toMatch(/^[1-6]000 \(.*\) sous$/);
});

test.each(['W6', 'T6', 'k6', 'д6', 'Ж6', '１Ｄ６', 'ن٦', 'ζ6', 'ק6', 'प6', 'n6', '1Z6'])(
  '%s is a die, in the header and in results',
  async (die) => {
    const { tables, at } = await tablesIn(table(`${die}|`, `1-5|${die} rats`, '6|b'));
    expect([tables, at]).toMatchObject([[{ dice: 'd6' }], []]);
    expect(rolled(tables, 'a/mire', { value: 1 })).toMatch(/^[1-6] \(/);
  },
);

test.each([
  table('B6|Feature', keyed(upTo(6))),
  table('n6|Feature', keyed(upTo(4))),
  table('2x6|Plank', keyed(upTo(6))),
  `## 表6\n${list(6)}`,
  `## الصفحة6\n${list(6)}`,
  `## p6\n${list(6)}`,
])('%j names no die', async (text) => expect((await tablesIn(text)).tables).toEqual([]));
