import { expect, test } from 'vitest';
import { rollTable } from '../../src/engine/table.ts';
import { keyed, list, table, tablesIn, upTo } from './support.ts';

async function check(text, name) {
  const { messages } = await tablesIn(text, {}, name);
  return messages.map(
    ({ line, severity, rule, message }) => `${line} ${severity} ${rule}: ${message}`,
  );
}

const coin = table('d2|', keyed(1, 2));

test('gaps', async () => {
  expect(await check(table('d20|', keyed('1-4', '7-15', '17-20')))).toMatchInlineSnapshot(`
    [
      "6 warning table-gap: “Mire” has no row for 5–6, 16 on \`d20\`. Add a row, or widen a key.",
    ]
  `);
  expect(await check(table('d20|', keyed(upTo(6))))).toMatchInlineSnapshot(`
    [
      "4 warning table-gap: “Mire” is rolled on \`d20\`, but its 6 rows stop at 6, so 7–20 gives nothing. Change the die to \`d6\`, or add the rows.",
    ]
  `);
  expect(await check(table('d66|', keyed('11-16', '22-66')))).toMatchInlineSnapshot(`
    [
      "6 warning table-gap: “Mire” has no row for 21 on \`d66\`. Add a row, or widen a key.",
    ]
  `);
});

test('a roll that lands in a gap says so', async () => {
  const { tables } = await tablesIn(table('d6|', keyed('1-2', '4-6')));
  expect(rollTable(tables[0], { value: 3 })).toMatchObject([{ row: null, text: 'No row for 3' }]);
});

test('overlaps point at both rows', async () => {
  expect(await check(table('d6|', keyed('1-3', '3-5', '6')))).toMatchInlineSnapshot(`
    [
      "7 warning table-overlap: The key \`3-5\` shares 3 with \`1-3\` on line 6, which is the row that comes up. Change one of them.",
    ]
  `);
  expect(await check(table('d4|a|d4|b', '1|a|3|c', '2-3|b|4|d'))).toMatchInlineSnapshot(`
    [
      "6 warning table-overlap: The key \`3\` shares 3 with \`2-3\` on line 7, which is the row that comes up. Change one of them.",
    ]
  `);
});

test('mistyped keys', async () => {
  expect(await check(table('d20|', keyed('1-15', '18-17', '18-20')))).toMatchInlineSnapshot(`
    [
      "6 warning table-gap: “Mire” has no row for 16 on \`d20\`. Add a row, or widen a key.",
      "7 warning table-key: The key \`18-17\` runs backwards, and is read as 17–18. The rows round it leave room for \`16–17\`.",
    ]
  `);
  expect(await check(table('d100|', keyed('01-90', '91=94', '95-00')))).toMatchInlineSnapshot(`
    [
      "7 warning table-key: The key \`91=94\` has no dash between its numbers, and is read as 91–94. Write \`91–94\`.",
    ]
  `);
  expect(await check(table('d4|', keyed(1, '2l', 3, 4)))).toMatchInlineSnapshot(`
    [
      "6 warning table-gap: “Mire” has no row for 2 on \`d4\`. Add a row, or widen a key.",
      "7 warning table-key: \`2l\` is not a key, so this row never comes up. Write a number or a range, such as \`3\`, \`3-5\` or \`10+\`.",
    ]
  `);
});

test('a row swallowed by the one above', async () => {
  expect(await check(table('d4|', '1|a', '2|Owls at noon 3 Bats in the well', '4|d')))
    .toMatchInlineSnapshot(`
    [
      "7 warning table-swallowed: “Mire” has no row for 3, which seems to have run into this one, at \`3 Bats in the well\`. Start a new row there.",
    ]
  `);
});

test('an empty result', async () => {
  expect(await check(table('d3|', '1|a', '2|', '3|—'))).toMatchInlineSnapshot(`
    [
      "7 warning table-empty: The row for \`2\` has no result. Write one, or a dash if nothing happens.",
    ]
  `);
  expect(await check(table('d3|A|B|C', '1|x|x|x', '2|||x', '3|||'))).toEqual([]);
});

test('unreachable rows, unless something is added', async () => {
  const rows = table('2d6|', keyed('1', '2-12', '13'));
  expect(await check(rows)).toMatchInlineSnapshot(`
    [
      "6 warning table-unreachable: \`2d6\` never gives \`1\`, nor 1 more of the keys. Change the die or the keys; if a modifier is added, write the die as \`2d6+\`.",
    ]
  `);
  expect(await check(`Add your Charm.\n${rows}`)).toEqual([]);
});

test('rerolls that can never end', async () => {
  const to = (name) => table('d2|', `1|[x](#${name})`, '2|Roll twice');
  expect(await check(`## A\n${to('b')}\n## B\n${to('a')}`)).toMatchInlineSnapshot(`
    [
      "5 warning table-endless: A roll on “A” can never end: every row leads to another roll, as on “B” (a.md:12). Give one row a plain result.",
      "12 warning table-endless: A roll on “B” can never end: every row leads to another roll, as on “A” (a.md:5). Give one row a plain result.",
    ]
  `);
  expect(await check(`## A\n${to('b')}\n## B\n${to('c')}\n## C\n${coin}`)).toEqual([]);
});

test('tables that Markdown does not see', async () => {
  expect(await check('| d2 | Omen | Hour |\n|---|---|\n| 1 | a | x |')).toMatchInlineSnapshot(`
    [
      "3 warning table-unseen: This header has 3 cells but the row of dashes under it has 2, so the table is shown as text. Give both the same number.",
    ]
  `);
  expect(await check('| d2 | Omen |\n| 1 | a |')).toMatchInlineSnapshot(`
    [
      "3 warning table-unseen: \`| d2 | Omen |\` is in no table, so it is shown as text. A table needs a header, a row such as \`| --- | --- |\` under it, and no blank lines.",
    ]
  `);
  expect(await check('HP 3 | AC 12 | Move 30\nBite | Claw')).toEqual([]);
});

test('tables left plain in doubt', async () => {
  expect(await check(table('|', keyed(upTo(6))))).toMatchInlineSnapshot(`
    [
      "4 warning table-plain: This table runs from 1 to 6 and may be meant for \`d6\`, but is left plain: no die is named. To roll it, put it in \`:::roller{dice="d6"}\`; to say that it doesn't roll, in \`:::roller{off}\`.",
    ]
  `);
  expect(await check(`## d20 Omens\n${list(19)}`, 'a.mdx')).toMatchInlineSnapshot(`
    [
      "5 warning table-plain: This list runs from 1 to 19 and may be meant for \`d20\`, but is left plain: the die in its title is of another size. To roll it, put it in \`<Roller dice="d20">\`; to say that it doesn't roll, in \`<Roller off>\`.",
    ]
  `);
  expect(await check(`:::roller${table('|', keyed(5, 9))}:::`)).toMatchInlineSnapshot(`[]`);
});

test('ids', async () => {
  expect(await check(`:::roller{#x}${coin}:::\n\n:::roller{#x}${coin}:::`)).toMatchInlineSnapshot(`
    [
      "10 warning table-id: The table at a.md:4 already has the id \`x\`, so this one is \`x-2\`. Rename one.",
    ]
  `);
  expect(await check(`:::roller{id="my coin"}${coin}:::`)).toMatchInlineSnapshot(`
    [
      "3 warning table-id: An id has only letters, digits, \`-\` and \`_\`, so \`my coin\` is read as \`my-coin\`. Write it that way.",
    ]
  `);
  expect(await check(`## Toss\n${coin}\n::roller[toss]\n\n::roller[zebra]\n\n::roller{#toss}`))
    .toMatchInlineSnapshot(`
    [
      "10 error table-unknown: No table that rolls has the id \`toss\`. Did you mean \`a/toss\`?",
      "12 error table-unknown: No table that rolls has the id \`zebra\`. \`rollfold tables\` lists the ids.",
      "14 warning table-unknown: This Roller holds no table or list. To show one from elsewhere, name it with \`table="toss"\`.",
    ]
  `);
});

test('components’ dice and props', async () => {
  const text = `<Dice>2d</Dice>\n\n<Odds dice="2d0" />\n\n<Odds />\n\n<Roller die="d2" dice="two" mode="all">${coin}</Roller>`;
  expect(await check(text, 'a.mdx')).toMatchInlineSnapshot(`
    [
      "3 warning dice-notation: Cannot roll “2d”: a die needs its number of sides, as in 2d6. Mend it or, if these words are a label, give the dice as \`roll="2d6"\`.",
      "5 error dice-notation: Cannot roll “2d0”: a die has from 1 to 1000000 sides. Write them as in \`dice="2d6"\`.",
      "7 error dice-notation: Odds needs dice to chart. Write them as in \`dice="2d6"\`.",
      "9 warning component-prop: Roller has no prop \`die\`. Did you mean \`dice\`?",
      "9 warning component-prop: Expected \`row\` or \`columns\` for \`mode\` of Roller, found \`all\`.",
      "9 warning dice-notation: Cannot roll “two”: expected a number or dice such as 2d6 at “two”. Mend this Roller's \`dice\`.",
    ]
  `);
});
