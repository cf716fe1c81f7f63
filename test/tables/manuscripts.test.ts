import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rollTable, rowChances } from '../../src/engine/index.ts';
import { read } from '../support/manuscript.ts';
import { keyed, list, rolled, sketch, table, tablesIn, upTo } from './support.ts';

async function open(name, expected = []) {
  const text = readFileSync(new URL(`../fixtures/dice-cases/${name}.md`, import.meta.url), 'utf8');
  const { book, html, at } = await read(text, {}, `${name}.md`);
  expect(at).toEqual(expected);
  const { tables } = book;
  return { tables, html, look: (value, seed = 1) => rolled(tables, tables[0].id, { value, seed }) };
}

describe('further rolls', () => {
  test('are made as often as a row says', async () => {
    const { tables, look } = await open('news');
    const find = (id) => tables.find((each) => each.id === id);
    const partsAt = (value, seed) => rollTable(tables[0], { value, seed, find })[0].cells[0].parts;
    expect(partsAt(1, 1)[1].results).toHaveLength(1);
    expect(partsAt(2, 1)[1].results).toHaveLength(2);
    const counts = upTo(30).map((seed) => {
      const [, { roll }, , { results }] = partsAt(3, seed);
      expect(results).toHaveLength(roll.total);
      return roll.total;
    });
    expect(new Set(counts).size).toBe(4);
    expect(look(4)).toBe('1 in 6 towns add a toll.');
    expect(tables.map(({ dice }) => dice)).toEqual(['d4', 'd4', '2d6kl1', 'd4']);
    expect(rollTable(tables[3], { value: 2 })[0]).toMatchObject({ face: '♥', text: 'Warm rain' });
  });

  test.each([
    ['Roll 3d1 more times', 3],
    ['Roll twice here', 2],
    ['Roll again to see who', 1],
    ['Roll again for the damage', 0],
    ['Roll again for the Gems table', 0],
    ['If cornered, roll again for its mood', 0],
  ])('%s', async (row, count) => {
    const { tables } = await tablesIn(table('d100|', `1|${row}`, '2-100|b'));
    const { parts } = rollTable(tables[0], { value: 1, seed: 1 })[0].cells[0];
    expect(parts.flatMap(({ results = [] }) => results)).toHaveLength(count);
  });
});

describe('Obsidian’s Dice Roller', () => {
  test.each([
    ['nested-label', 1, /^The (Weeping|Iron) Crown$/],
    ['nested-flags', 50, /^A (drum|hoop) and [1-4] moths$/],
    ['column-pick', 1, /^The (Red|Blue|Grey) Inn$/],
    ['column-pick', 2, /^(Hart|Boar|Owl), (Hart|Boar|Owl)$/],
    ['d1-table', 1, /^Hard work lies ahead$/],
  ])('%s, row %i', async (name, value, expected) => {
    const { look, html } = await open(name);
    expect(look(value)).toMatch(expected);
    expect(html.replace(/<.*?>/g, '')).not.toMatch(/dice|rel.adj/);
  });

  test('a call makes a table without keys roll, and a list', async () => {
    const { tables, html } = await open('keyless-referenced');
    expect(html).toMatch(/<th>d3<\/th><th>Fish.*<td data-key[^>]*>3<\/td>.*<ol id="folk"/);
    expect(tables.map(({ dice }) => dice)).toEqual(['d3', 'd4']);
  });

  test('a call in prose is marked to roll in place, and one on a tag is reported', async () => {
    const { html } = await open('generator-sentence', ['generator-sentence.md:3 dice-call']);
    expect(html).toMatch(
      /You meet a <Dice [^>]*call=[^>]*><a [^>]*>Mood<\/a><\/Dice> stranger from <span>town/,
    );
    expect(html).toContain('<th>1d2</th>');
  });

  const grid = `${table('A|B', 'x|x', 'x|x')}^grid`;
  test.each([
    ['3d1[[a^grid]]\\|B', 'x, x, x', []],
    ['[[a#^grid]]\\|xy\\|nodice', 'x', []],
    ['[](a.md#^grid)\\|A', 'x', []],
    ['[[a^grid]]\\|C', 'x, x', ['table-column']],
    ['[[a^grid]]\\|A\\|lookup=2d4', 'x', ['dice-call']],
    ['1d[4,4]', '4', []],
    ['1d4r', 'dice: 1d4r', ['dice-call']],
  ])('`dice: %s`', async (call, expected, rules) => {
    const row = `| 1-2 | \`dice: ${call}\` |`;
    const { tables, messages } = await tablesIn(`${table('d3|Find')}${row}\n| 3 | b |\n${grid}`);
    expect(rolled(tables, 'a/mire', { value: 1 })).toBe(expected);
    expect(messages.map(({ rule }) => rule)).toEqual(rules);
  });
});

describe('dice and keys', () => {
  test('two dice read apart', async () => {
    const { tables } = await open('digits-semicolon');
    expect(rowChances(tables[0]).map((chance) => Math.round(chance * 36))).toEqual([9, 9, 15, 3]);
  });

  test('`4d6-L` and `4d6d1` drop the lowest', async () => {
    const { tables } = await open('constant-first');
    const { parts } = rollTable(tables[0], { value: 2, seed: 1 })[0].cells[0];
    const rolls = parts.flatMap(({ roll }) => roll ?? []);
    expect(rolls.map(({ dice }) => dice)).toEqual(['4d6k3', '4d6-L', '4d6d1']);
    for (const { faces, total } of rolls) {
      const [, ...kept] = faces.map(({ value }) => value).sort();
      expect(total).toBe(kept[0] + kept[1] + kept[2]);
    }
  });

  test.each([
    ['open-range-then-top', 'd20: 1..8=Failure 9..19,21..=Success 20=Triumph'],
    ['weights', 'd20: 1..12=Farmhand 13..17=Drover 18..19=Friar 20=Spy'],
    ['pasted-lines', 'd4: 1=A cask of brine with a key at the bottom. 2=Half an oar. 3=A wig. 4='],
    ['named-list', 'd6: 1=Your hat burns. 2='],
    ['grid-die-in-sentence', 'd66: 11=1 12=1 13=2'],
  ])('%s', async (name, start) => {
    const { tables } = await open(name);
    expect(tables.map((each) => sketch(each).slice(0, start.length))).toEqual([start]);
  });

  test('decimal commas are not keys', async () =>
    expect((await open('dice-stats-lookalike')).tables).toEqual([]));

  const d6 = table('d6|Size', keyed(upTo(6)));
  const ranks = ['Ace', '2-10', 'J, Q', 'King'];
  test.each([
    [`Roll 2d6, and take the highest.\n${d6}`, '2d6kh1'],
    [`Roll a d6 twice and keep the lower.\n${d6}`, '2d6kl1'],
    [table('3d6 (drop lowest)|', keyed('2-7', '8-12')), '3d6kh2'],
    [`In winter, roll 2d6 and use the lowest.\n${d6}`, 'd6'],
    [`Roll 2d6 and use the lowest if you are lost.\n${d6}`, 'd6'],
    [`Draw a card.\n${table('Card|', keyed(ranks))}`, 'd13'],
    [`Draw a card.\n${table('Card|', keyed('Red', 'Clubs', 'A-K of Spades', 'Joker'))}`, 'd54'],
    [
      `Flip a card.\n${table(
        '|♠|♥|♦|♣',
        ranks.map((rank) => `${rank}|a|b|c|d`),
      )}`,
      'd52',
    ],
    ['d4 Smells\n\n1 Tar\n\n2 Fish\n\n3-4 Rot\n\nThe end.', 'd4'],
    ['Roll a d4.\n\n1 Tar\n\n2 Fish\n\n3-4 Rot', 'd4'],
    [table('Who|Chance', 'Cook|60%', 'Spy|40%'), 'd100'],
    [table('１Ｄ４|結果', keyed('１', '２', '３', '４')), 'd4'],
    [table('ק4|מפגש', keyed(upTo(4))), 'd4'],
    [table('d4|نتيجة', keyed('١', '٢', '٣-٤')), 'd4'],
  ])('%j rolls on %s', async (text, dice) => {
    const { tables, at } = await tablesIn(text);
    expect([tables.map((each) => each.dice), at]).toEqual([[dice], []]);
  });

  test.each([
    [table('Weight|Who', '3|Cook', '4|Spy'), 'd7'],
    [table('Suit|Omen', keyed('♠', '♥', '♦', '♣')), 'd4'],
    [table('Weight|Pace', '10|Free', '20|Slow', '30|Stuck', '40|Flat'), 'd100'],
    [table('d6|Outcome', keyed('1+', '3+', '5+')), 'd6'],
    [table('Roll|Omen', keyed(upTo(7))), 'd7'],
    [`Roll a d6.\n\nThen read on.\n${table('Wynik rzeczy|Co', keyed(upTo(6)))}`, 'd6'],
  ])('%j is left plain, with a hint that works', async (text, dice) => {
    const { tables, messages } = await tablesIn(text);
    expect(tables).toEqual([]);
    const [hint] = /:::roller\{dice.*?\}/.exec(messages[0].message);
    const mended = await tablesIn(`${hint}\n${text}\n:::`);
    expect([mended.tables.map((each) => each.dice), mended.at]).toEqual([[dice], []]);
  });

  test.each([
    table('Item|Weight', 'Rope|12', 'Lamp|8'),
    table('Find|Chance', 'Rope|50%', 'Lamp|10%'),
    table('Card|Worth', 'Ace|11', '2-10|5', 'J-K|10'),
    `Draw a card.\n${table('Card|Twist', keyed('Ace', 'Joker'))}`,
    'Take a d6.\n1 is bad,\n2 is worse,\n3 will do.',
  ])('%j does not roll', async (text) => {
    const { tables, at } = await tablesIn(text);
    expect([tables, at]).toEqual([[], []]);
  });

  test('a result that spans two columns is in both', async () => {
    const { sketches } = await tablesIn(
      '<table><tr><th>d2<th>Summer<th>Winter<tr><td>1<td>Haze<td>Sleet<tr><td>2<td colspan=2>Calm</table>',
    );
    expect(sketches).toEqual(['d2: 1=Haze/Sleet 2=Calm/Calm']);
  });

  test('a table of cards takes no id from the table of dice below it', async () => {
    const { tables } = await tablesIn(`Draw a card.\n${table('Card|', keyed(ranks))}${d6}`);
    expect(tables.map(({ id, dice }) => `${id} ${dice}`)).toEqual(['a/mire-2 d13', 'a/mire d6']);
  });

  test('a `W6` stays one for the reader', async () => {
    const { tables } = await tablesIn(table('2W6|Was', keyed('2-7', '8-12')));
    expect(tables[0]).toMatchObject({ dice: '2d6', diceLabel: '2W6' });
  });
});

describe('a table that the text sends the reader to, with no die named', () => {
  test.each([
    'Each hour, roll on the table below:',
    'De noite, role na tabela:',
    'Würfle auf dieser Tabelle.',
    '次の表を振る。',
  ])('rolls after %j', async (lead) => {
    const { sketches, at } = await tablesIn(`${lead}\n${list(4)}`);
    expect([sketches, at]).toEqual([['d4: 1=a 2=b 3=c 4=d'], []]);
  });

  test.each([
    `To roll on a table:\n\n1. Choose it.\n2. Find a die.\n3. Throw.\n4. Read.`,
    `Roll on the table below:\n${list(5)}`,
    `Each role at the table has a task:\n${list(4)}`,
    `The table lists the ranks:\n${list(6)}`,
  ])('but %j does not', async (text) => {
    expect((await tablesIn(text)).tables).toEqual([]);
  });

  test('a bare order to roll gets a hint', async () => {
    expect((await tablesIn(`When you search, roll.\n${list(6)}`)).at).toEqual([
      'a.md:5 table-plain',
    ]);
  });

  test('it may hold several titled sets of numbered cells, and takes no older id', async () => {
    const sets = table('**Qui**|', '1. A|3. C', '2. B|4. D', '**Où**|', '1. E|3. G', '2. F|4. H');
    const { tables, sketches } = await tablesIn(
      `Lancez un dé sur ce tableau :\n${sets}${table('d2|', keyed(1, 2))}`,
    );
    expect(sketches).toEqual(['d4: 1=A 2=B 3=C 4=D', 'd4: 1=E 2=F 3=G 4=H', 'd2: 1=a 2=b']);
    expect(tables.map(({ id, title }) => `${id} ${title}`)).toEqual([
      'a/mire-2 Qui',
      'a/mire-3 Où',
      'a/mire Mire',
    ]);
  });
});
