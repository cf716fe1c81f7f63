import { describe, expect, it } from 'vitest';
import { odds, rollTable } from '../../src/engine/index.ts';
import { body, load } from '../support/manuscript.ts';

const forPlayers = (text, settings = '') =>
  load({ 'a.md': `# A\n\n## Finds\n\n${text}`, 'book.yaml': settings }, [], { players: true });

describe("every roll in the players' copy gives a public row", () => {
  it.each([
    ['d6', '| d6 | Meet |\n|-|-|\n| 1-2 | Open |\n| 3 | :secret[Hag] |\n| 4-6 | Open |'],
    [
      'd3',
      '| d3 | A | B |\n|-|-|-|\n| :secret[1] | :secret[Hag] | :secret[Hag] |\n| 2 | Open | Open |\n| 3 | Open | Open |',
    ],
    ['d3', '| d3 | A | :secret[B] |\n|-|-|-|\n| 1 | :secret[Hag] | Hag |\n| 2-3 | Open | Hag |'],
    ['d4', 'Roll a d4.\n\n1. Open\n2. :secret[Hag]\n3. Open\n4. :secret[Hag]'],
    ['d6', 'Roll a d6.\n\n- 1-2: Open\n- 3: :secret[Hag]\n- :secret[4-5: Hag]\n- 6: Open'],
    ['d4', 'Roll a d4.\n\n1. Open\n2. Open\n\n:::secret\n3. Hag\n:::\n\n4. Open'],
    ['d4', 'Roll a d4.\n\n:::secret\n1. Hag\n2. Hag\n:::\n3. Open\n4. Open'],
    ['d3', 'Roll a d3.\n\n1. Open\n1. Open\n\n:::secret\n1. Hag\n:::'],
    ['d6', 'Roll a d6.\n\n- 1-2: Open\n\n:::secret\n- 3: Hag\n:::\n\n- 4-6: Open'],
    ['2d6', '| 2d6 | Mood |\n|-|-|\n| 2 or less | :secret[Hag] |\n| 3-11 | Open |\n| 12 | Open |'],
    ['d6', '| Weight | Find |\n|-|-|\n| 4 | Open |\n| 1 | :secret[Hag] |\n| 1 | Open |'],
    [
      'd4',
      '| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | Open | 3 | :secret[Hag] |\n| 2 | Open | 4 | Open |',
    ],
    ['d4', '| d4 | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| Meet | Open | :secret[Hag] | Open | Open |'],
    ['d2', ':::cards\n| d3 | Card |\n|-|-|\n| 1 | :secret[Hag] |\n| 2 | Open |\n| 3 | Open |\n:::'],
    [
      'd6',
      '| d6 | A |\n|-|-|\n| 1-2 | Open |\n| 3 | Open |\n\n:::secret\n| d6 | A |\n|-|-|\n| 4-5 | Hag |\n| 6 | Hag |\n:::',
    ],
  ])('on a %s, for %j', async (dice, text) => {
    const { tables, chapters, messages } = await forPlayers(text);
    expect(messages).toEqual([]);
    expect(tables.map((table) => table.dice)).toEqual([dice]);
    expect(body(chapters[0])).not.toContain('Hag');
    for (const { value } of odds(dice).outcomes) {
      expect(rollTable(tables[0], { value, seed: value })[0].text).toMatch(/^(?!.*again).*Open/);
    }
  });

  it.each([
    ['each column', 'Roll for each column.\n\n'],
    ['a generator', ':::generator\nA [Trade](#trades).\n:::\n\n## Trades\n\n'],
  ])('in a column that is rolled alone, by %s', async (_, above) => {
    const { tables, chapters } = await forPlayers(
      `${above}| d2 | Name | Trade |\n|-|-|-|\n| 1 | Ann | :secret[Hag] |\n| 2 | Hob | Eeler |`,
    );
    const texts = (options) =>
      new Set(
        Array.from(
          { length: 20 },
          (_, seed) => rollTable(tables.at(-1), { seed, ...options })[0].text,
        ),
      );
    expect(texts({ column: 1 })).toEqual(new Set(['Eeler']));
    expect(texts({ column: 0 })).toEqual(new Set(['Ann', 'Hob']));
    expect(body(chapters.at(-1))).toContain('Roll again');
  });

  it('and a link to a secret column rolls no other in its place', async () => {
    const { tables, messages } = await forPlayers(
      ':::generator\n[Name](#folk), [Truth](#folk)\n:::\n\n## Folk\n\n| d2 | Name | :secret[Truth] |\n|-|-|-|\n| 1 | Ann | Hag |\n| 2 | Hob | Hag |',
    );
    const find = (id) => tables.find((table) => table.id === id);
    expect(rollTable(tables[0], { find })[0].text).toMatch(/^(Ann|Hob), Truth$/);
    expect(messages).toMatchObject([{ rule: 'secret-named' }]);
  });

  it('and real dice are told to roll again', async () => {
    const { chapters } = await forPlayers('Roll a d2.\n\n1. :secret[Hag]\n2. Salt');
    expect(body(chapters[0]).replace(/<[^>]*>/g, ' ')).toMatch(/Roll again +Salt/);
  });
});

it('a vacant row is passed over in any language, by column and without repeats', async () => {
  const {
    tables: [table],
    chapters,
  } = await forPlayers(
    '| W3 | A | B |\n|-|-|-|\n| 1 | a | b |\n| 2 | :secret[Hag] | :secret[Hag] |\n| 3 | c | d |',
    'language: de\nwords: { rollAgain: Noch einmal }',
  );
  expect(body(chapters[0])).toContain('Noch einmal');
  for (let seed = 0; seed < 12; seed++) {
    expect(rollTable(table, { seed, column: 1 })[0].text).toMatch(/^[bd]$/);
    expect(rollTable(table, { seed, exclude: [0] })[0].row).toBe(2);
  }
});

it('rooms keep their numbers', async () => {
  const { chapters } = await forPlayers('1. Porch\n2. :secret[Vault]\n3. Hall\n4. Attic');
  expect(body(chapters[0])).toContain(
    '<li>Porch</li><li value="3">Hall</li><li value="4">Attic</li>',
  );
});

it('a tick box or a footnote goes with its only words', async () => {
  const { chapters } = await forPlayers('- [ ] :secret[Hag]\n- [ ] Open[^a]\n\n[^a]: :secret[Hag]');
  expect(body(chapters[0]).match(/<(li|sup|section)\b/g)).toEqual(['<li']);
});

describe("what the players' copy lacks is not called a slip", () => {
  const table = '| d2 | Doom |\n|-|-|\n| 1 | Fire |\n| 2 | Ice |';
  const generator = (line) => `:::generator{#fate}\n- **Name** [a name](#doom)\n- ${line}\n:::`;
  const doom = `\n\n## Doom\n\n${table}`;
  const sheet = (from, fields) => `:::sheet{from=${from}}\n${fields}\n:::\n\n`;

  it.each([
    [`${sheet('fate', ':field[Name]')}::::secret\n${generator('Old')}\n::::${doom}`, []],
    [sheet('fate', ':field[Age]') + generator(':secret[**Age** d6]') + doom, []],
    [':::sheet\n:stat[Grip] :secret[:stat[Grit]]\n:::\n\nRoll 2d6+Grit.', []],
    [`${generator('Old')}\n\n## Doom\n\nWords.\n\n:::secret\n${table}\n:::`, ['secret-named']],
    [`${sheet('fete', ':field[Name]')}${generator(':secret[Old]')}${doom}`, ['sheet-from']],
  ])('%j gives %j', async (text, rules) => {
    const { messages } = await forPlayers(text);
    expect(messages.map(({ rule }) => rule)).toEqual(rules);
  });
});
