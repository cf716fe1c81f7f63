import { describe, expect, test } from 'vitest';
import { rollTable } from '../../src/engine/table.ts';
import { read } from '../support/manuscript.ts';
import { keyed, list, table, tablesIn } from './support.ts';

const gems = `## Gems\n${table('d2|Gem', '1|jet', '2|opal')}\n## Lore\n\nWords.`;
const others = {
  'b.md': `# Hoards\n\n${gems}\n\n## Coins\n\n${'Long talk of mints. '.repeat(30)}\n${table('d2|', keyed(1, 2))}`,
  'c.md': `# Moods\n${table('d2|', keyed(1, 2))}`,
};

function show({ type, text, rolled, table: id, times, ignoreThis }) {
  if (type === 'dice') return rolled ? `‹${text}›` : `‹idle ${text}›`;
  if (type === 'table') return `‹${times}× ${id}›`;
  return type === 'again' ? `‹${times}× again${ignoreThis ? ', not this' : ''}›` : text;
}

async function result(cell, column = 'Find') {
  const { tables } = await tablesIn(table(`d2|${column}`, `1|${cell}`, '2|b'), others);
  return tables[0].rows[0].cells[0].map(show).join('');
}

describe('inside a result', () => {
  test.each([
    ['1d4+1 rats', '‹1d4+1› rats'],
    ['**d6 x 10** pennies', '‹d6 x 10› pennies'],
    ['1d4 × 1d100 gp, or 2d6gp', '‹1d4 × 1d100› gp, or ‹2d6›gp'],
    ['1d6 × 1,000 gp', '‹1d6 × 1,000› gp'],
    ['(1d4+1) × 10 feet', '‹(1d4+1) × 10› feet'],
    ['2d10% flee; 1d4 x 5% stay', '‹2d10%› flee; ‹1d4 x 5%› stay'],
    ['2d6 · 10 eggs; bite 1d6 · 12 AC', '‹2d6 · 10› eggs; bite ‹1d6› · 12 AC'],
    ['d6+d6 crabs', '‹d6+d6› crabs'],
    ['4d6kh3 might', '‹4d6kh3› might'],
    ['2 in 6 are armed (1-in-6 well)', '‹2 in 6› are armed (‹1-in-6› well)'],
    ['Wolves (2d6)', 'Wolves (‹2d6›)'],
    ['`1d4` bats and :dice[a few]{roll=1d3} owls', '‹1d4› bats and ‹a few› owls'],
    ['1d6, 2 of them lame', '‹1d6›, 2 of them lame'],
    ['Sword (d6)', 'Sword (‹idle d6›)'],
    ['Bow (d8, bulky), claws (d6+d6)', 'Bow (‹idle d8›, bulky), claws (‹idle d6+d6›)'],
    ['Axe (1d8 damage)', 'Axe (‹idle 1d8› damage)'],
    ['Take 7 (2d6)', 'Take 7 (‹idle 2d6›)'],
    ['Room :dice[d4]{off}, 3rd door', 'Room d4, 3rd door'],
    ['a<br>b ![map](https://example.com/m.png)', 'a b map'],

    ['Roll twice', '‹2× again›'],
    ['Roll again.', '‹1× again›.'],
    ['Reroll', '‹1× again›'],
    ['**Chaos.** Roll twice more on this table. Both occur.', 'Chaos. ‹2× again›. Both occur.'],
    ['Roll three times, ignoring this result', '‹3× again, not this›, ignoring this result'],
    ['Roll 2 more times (reroll 1s)', '‹2× again, not this› (reroll 1s)'],
    ['Roll on this table twice and combine', '‹2× again› and combine'],
    ['A rat, and roll again', 'A rat, and ‹1× again›'],
    ['Luck: you may roll twice.', 'Luck: you may roll twice.'],
    ['Roll twice and take the higher', 'Roll twice and take the higher'],
    ['Roll twice for damage', 'Roll twice for damage'],
    ['If it misses, roll again.', 'If it misses, roll again.'],
    ['Roll again on the Gems table', 'Roll again on the Gems table'],

    ['A [gem](b.md#gems) and [[b#Gems\\|another]]', 'A ‹1× b/gems› and ‹1× b/gems›'],
    ['Roll twice on [Gems](b.md#gems)', 'Roll twice on ‹2× b/gems›'],
    ['[Gems](b.md#gems) ×3', '‹3× b/gems› ×3'],
    ['Roll 1d2 on [Gems](b.md#gems)', 'Roll 1d2 on ‹1× b/gems›'],
    ['A [mood](c.md)', 'A ‹1× c/moods›'],
    ['Roll for [coins](b.md#coins)', 'Roll for ‹1× b/coins›'],
    ['See [coins](b.md#coins), [lore](b.md#lore), [hoards](b.md)', 'See coins, lore, hoards'],
    ['[Gems](https://example.com/b.html#gems)', 'Gems'],
  ])('%s', async (cell, expected) => expect(await result(cell)).toBe(expected));

  test('a column of damage is not rolled', async () =>
    expect(await result('1d8', 'Damage')).toBe('‹idle 1d8›'));

  test('a roll follows links across chapters', async () => {
    const { tables } = await tablesIn(table('d2|', '1|2d1 [gems](b.md#gems)', '2|b'), others);
    const find = (id) => tables.find((each) => each.id === id);
    expect(rollTable(tables[0], { value: 1, find })[0].text).toMatch(
      /^2 \(2d1\) gems \[(jet|opal); (jet|opal)\]$/,
    );
  });
});

describe('dice in running text', () => {
  test.each([
    ['Lose 1d6+1 days, or d4.', 'Lose <Dice>1d6+1</Dice> days, or <Dice>d4</Dice>.'],
    [
      'Deals 1d6/1d8, `2d6` or 1d4/day',
      'Deals <Dice>1d6</Dice>/<Dice>1d8</Dice>, <Dice>2d6</Dice> or <Dice>1d4</Dice>/day',
    ],
    [
      'Room D4, a D20 Test, 3D art, id6, d17, W6, `x = d6`',
      'Room D4, a D20 Test, 3D art, id6, d17, W6, <code>x = d6</code>',
    ],
    ['[2d6](https://example.com/2d6) 9999d6', '<a href="https://example.com/2d6">2d6</a> 9999d6'],
    [':dice[d6]{off}', '<span>d6</span>'],
  ])('%s', async (text, html) => expect((await read(text)).html).toBe(`<p>${html}</p>`));

  test('use the letter that the book’s tables do', async () => {
    const { html } = await read(`2W6 Ratten\n${table('W2|', keyed(1, 2))}`);
    expect(html).toContain('<p><Dice>2W6</Dice> Ratten</p>');
  });
});

describe('markup', () => {
  test('names each cell’s row, and leaves the die in the header alone', async () => {
    const { html } = await tablesIn(
      `## Omens\n\n[See](#omens)\n${table('|', 'd2|Omen', '1|1d4 owls', '2|b')}`,
    );
    expect(html).toMatchInlineSnapshot(
      `"<h2 id="omens">Omens</h2><p><a href="a.html#omens" data-table="a/omens">See</a></p><Roller id="omens-table" table="a/omens"><table><thead><tr><th>d2</th><th>Omen</th></tr></thead><tbody><tr><td data-key="" data-row="a/omens#0">1</td><td data-column="0" data-row="a/omens#0"><Dice>1d4</Dice> owls</td></tr><tr><td data-key="" data-row="a/omens#1">2</td><td data-column="0" data-row="a/omens#1">b</td></tr></tbody></table></Roller>"`,
    );
  });

  test('a list’s items are its rows', async () => {
    const { html } = await tablesIn(`## d2\n${list(2)}`);
    expect(html).toMatchInlineSnapshot(
      `"<h2 id="d2">d2</h2><Roller id="d2-table" table="a/d2"><ol><li data-column="0" data-row="a/d2#0">a</li><li data-column="0" data-row="a/d2#1">b</li></ol></Roller>"`,
    );
  });

  test('tables that share results share one Roller, and a continuation has its own', async () => {
    const head = 'd4 Day|d4 Night|Who';
    const { html, tables } = await tablesIn(
      `${table(head, '1|1-2|a', '2|3|b')}\nMore\n${table(head, '3|—|c', '4|4|d')}`,
    );
    expect(html.match(/<Roller.*?>/g)).toEqual([
      '<Roller id="mire-table" table="a/mire a/mire-2">',
      '<Roller continued table="a/mire a/mire-2">',
    ]);
    expect(html).toContain('<td data-column="0" data-row="a/mire#3 a/mire-2#2">d</td>');
    expect(tables.map(({ title, nodes }) => [title, nodes.length])).toEqual([
      ['Mire: d4 Day', 2],
      ['Mire: d4 Night', 2],
    ]);
  });

  test('an embedded table is borrowed', async () => {
    const { html } = await tablesIn('![[b#^bites]]', {
      'b.md': `${table('d2|', keyed(1, 2))}\n^bites`,
    });
    expect(html).toBe('<Roller table="b/bites"></Roller>');
  });
});
