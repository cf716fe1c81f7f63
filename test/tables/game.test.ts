import { describe, expect, test } from 'vitest';
import { rollTable } from '../../src/engine/index.ts';
import { labelledIn } from '../../src/site/client/sheets/from-generator.ts';
import { rendered } from '../blocks/support.ts';
import { read, readMdx } from '../support/manuscript.ts';

const SHEET = '\n\n:::sheet\n:stat[Grip] :stat[Hard Luck]\n:::\n';
const mends = (messages) =>
  messages.map(({ rule, line, mends }) => [rule, line, mends?.[0].edits[0].text]);

describe('dice in the text', () => {
  test.each([
    ['Roll 6d6>=5, 6d6cs>=5 or 5d10!>7.', ['6d6>=5', '6d6cs>=5', '5d10!>7']],
    ['Roll 2d6r1, 2d6r<3 or 4d6ro1kh3+1.', ['2d6r1', '2d6r<3', '4d6ro1kh3+1']],
    ['Pass on d20>=15, 2d6>=8 or 3d6 >= 4.', ['d20', '2d6', '3d6']],
    ['Roll 2d6+Grip, 2d6 + hard luck+1 or d6-Grip.', ['2d6+Grip', '2d6 + hard luck+1', 'd6-Grip']],
    ['Roll 2d6+Level, 2d6+gripes or d6 - grip it.', ['2d6', '2d6', 'd6']],
  ])('%s', async (text, dice) => {
    const { texts, at } = await rendered(text + SHEET, 'web');
    expect([texts('rollfold-dice'), at]).toEqual([dice, []]);
  });

  test('a slip in a name gets a mend', async () => {
    const { messages } = await read(`Roll 2d6+Girp.\n\n:dice[Try]{roll=2d6+Grop}${SHEET}`);
    expect(mends(messages)).toEqual([
      ['dice-name', 1, 'Grip'],
      ['dice-notation', 3, 'Grip'],
    ]);
  });
});

describe('a move', () => {
  test.each([
    'Roll 2d6+Grip.\n\n- **10+** Yes, and 1d6 scrip.\n- **7–9** Yes, but.\n- **6-** No.',
    'Roll 2d6+Grip.\n\n- 10+: Yes.\n- 7-9: Yes, but.\n- 6-: No.',
    'Roll 2d6+Grip. On a 10+, yes. On a **7–9**, take 1d6. On a 6 or less, no.',
    '- [ ] **Rig.** Roll **2d6+Grip**. **10+** Yes. **7–9** Yes, but. **6−** No.',
    '- **Rig.** Roll 2d6+Grip.\n  - On a 10+, yes.\n  - On a 7–9, but.\n  - On a 6-, no.',
    'Roll 2d6+Grip.\n\n**On a 10+** yes.\n\n**On a 7 to 9** but.\n\n**On a 6-** no.\n\nThen rest.',
  ])('has its outcomes in %j', async (text) => {
    const { all, texts, at, book } = await rendered(text + SHEET, 'web');
    expect(texts('[data-outcomes="3"]')).toEqual(['2d6+Grip']);
    expect(all('[data-outcome]').map(({ properties }) => properties.dataOutcome)).toEqual([
      '10+',
      '7–9',
      '≤6',
    ]);
    expect([at, book.tables]).toEqual([[], []]);
  });

  test.each([
    'Then **roll+Grip**. On a 10+, yes. On a 7–9, but. On a miss, no.',
    'Roll + Grip.\n\n- **10+** Yes.\n- **7–9** Yes, but.\n- **Miss:** No.',
  ])('may leave its two dice unsaid: %j', async (text) => {
    const { all, one, book } = await rendered(text + SHEET, 'web');
    expect(one('[data-outcomes="3"]').properties.dataRoll).toMatch(/^2d6 ?\+ ?Grip$/);
    expect([all('[data-outcome]')[2].properties.dataOutcome, book.tables]).toEqual(['≤6', []]);
  });

  test.each([
    'Then roll+Grip. On a 15+, yes. On a 10–14, but.',
    'Roll d20+Grip. On a 15+, yes. On a miss, no.',
  ])('of other dice is not guessed at: %j', async (text) => {
    expect((await rendered(text + SHEET, 'web')).all('[data-outcome]')).toEqual([]);
  });

  test('is not lit by dice that lack their bonus', async () => {
    const { all } = await rendered('Roll 2d6+Cool. On a 10+, yes. On a 7–9, but.', 'web');
    expect(all('[data-outcome]')).toEqual([]);
  });
});

const TABLES = `
## Names

| d4 | Given |
|-|-|
| 1 | Ada |
| 2 | Bo |
| 3 | Cy |
| 4 | Di |

## Trades

| d4 | Trade | Tool | Grip |
|-|-|-|-|
| 1 | Rigger | Awl | +1 |
| 2 | Cook | Pan and 1d100 eggs | −1 |
| 3 | Pilot | Chart | +2 |
| 4 | Roll again | | |
`;
const MAKER = `:::generator[A hand]{#hand}
- **Motto** Trust :same[who].
- **Name** [Given](#names){as=who}
- **Trade** [Trade](#trades){as=job}, with a :same[job]{column=tool}
- **Grip** :same[job]{column=Grip}
- **Hull** 1d1+Grip
- **Kit** :same[job]{column=Tool}
- **Debt** 1d100{as=debt}, still :same[debt]
:::
${TABLES}`;

describe('a generator that remembers', () => {
  const roller = async () => {
    const { book, at } = await read(MAKER + SHEET);
    expect(at).toEqual([]);
    const find = (id) => book.tables.find((table) => table.id === id);
    return (seed, rerolls) => rollTable(find('hand'), { seed, find, rerolls })[0];
  };
  function expectAgreement(result) {
    const { motto, name, trade, grip, hull, kit, debt } = Object.fromEntries(
      [...labelledIn(result)].map(([label, [words]]) => [label, words]),
    );
    expect(motto).toBe(`Trust ${name}.`);
    expect(debt).toMatch(/^(\d+), still \1$/);
    expect([
      ['Rigger, with an awl', '+1', '2', 'Awl'],
      [`Cook, with a ${kit.toLowerCase()}`, '−1', '0', kit],
      ['Pilot, with a chart', '+2', '3', 'Chart'],
    ]).toContainEqual([trade, grip, hull, kit]);
    return trade.split(',')[0];
  }

  test('agrees with itself, and fills a sheet so', async () => {
    const roll = await roller();
    expect(new Set(Array.from({ length: 30 }, (_, seed) => expectAgreement(roll(seed)))).size).toBe(
      3,
    );
  });

  test('follows a reroll, and changes nothing else', async () => {
    const roll = await roller();
    const first = roll('a');
    const { path } = first.cells[0].parts.find(({ part }) => part.text === 'tool');
    const again = Array.from({ length: 12 }, (_, times) => roll('a', Array(times + 1).fill(path)));
    expect(new Set(again.map(expectAgreement)).size).toBe(3);
    for (const each of again)
      expect(labelledIn(each).get('debt')).toEqual(labelledIn(first).get('debt'));
  });

  test('is steps on paper', async () => {
    const { texts } = await rendered(MAKER);
    expect(texts('.generator ol > li').slice(1, 4)).toEqual([
      'Name Given d4 A',
      'Trade d4 B, with a tool B',
      'Grip B',
    ]);
  });

  test('works in MDX', async () => {
    const { book, at } = await readMdx(
      `<Generator id="x">\n[Given](#names){as=who} is <Same name="who" />.\n</Generator>\n${TABLES}`,
    );
    const find = (id) => book.tables.find((table) => table.id === id);
    expect(at).toEqual([]);
    expect(rollTable(find('x'), { find })[0].text).toMatch(/^(\w+) is \1\.$/);
  });

  test('a wrong name or column gets a mend', async () => {
    const text = `:::generator\n[Trade](#trades){as=job}\n\n:same[jbo]\n\n:same[job]{column=Tol}\n:::\n\n:same[job]\n${TABLES}`;
    expect(mends((await read(text)).messages)).toEqual([
      ['generator-name', 4, 'job'],
      ['table-column', 6, 'Tool'],
      ['generator-name', 9, undefined],
    ]);
  });
});
