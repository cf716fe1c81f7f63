import { describe, expect, test } from 'vitest';
import { folder, rollfold } from '../support/book.ts';

const book = folder({
  'wilds.md': `# Wilds

## Meetings

| 2d6  | Who                              | Mood  |
| ---- | -------------------------------- | ----- |
| 2-6  | 3d1 wolves                       | Tense |
| 7, 9 | A pedlar with [wares](shop.md#wares) | Glad  |
| 10+  | Nobody                           | Bored |

:::edition{id=deluxe}
## Omens

| d2 | Omen |
| -- | ---- |
| 1  | Owl  |
| 2  | Crow |
:::
`,
  'shop.md':
    '# Shop\n\n## Wares\n\n| d3 | Ware |\n| - | - |\n| 1 | Rope |\n| 2 | Salt |\n| 3 | Ink |\n',
  'book.yaml': 'editions: [plain, deluxe]\n',
  'editions/plain/edition.yaml': 'title: Plain\n',
  'editions/deluxe/edition.yaml': 'title: Deluxe\n',
});

const json = async (...args) => JSON.parse((await rollfold([...args, '--json'])).stdout);
const roll = (...args) => json('roll', ...args, '--book', book);

describe('tables', () => {
  test('lists an entry for each run, with its chance and plain cells', async () => {
    const meetings = (await json('tables', book)).find(({ id }) => id === 'wilds/meetings');
    const chance = (ways) => expect.closeTo(ways / 36, 12);
    expect(meetings).toMatchObject({
      title: 'Meetings',
      file: 'wilds.md',
      line: 5,
      dice: '2d6',
      columns: ['Who', 'Mood'],
      rows: [
        { min: 2, max: 6, chance: chance(15), cells: ['3d1 wolves', 'Tense'] },
        { min: 7, max: 7, chance: chance(6), cells: ['A pedlar with wares', 'Glad'] },
        { min: 9, max: 9, chance: chance(4), cells: ['A pedlar with wares', 'Glad'] },
        { min: 10, max: null, chance: chance(6), cells: ['Nobody', 'Bored'] },
      ],
    });
  });

  test('lists one edition’s tables', async () => {
    const ids = async (...flags) => (await json('tables', book, ...flags)).map(({ id }) => id);
    expect(await ids()).toEqual(['shop/wares', 'wilds/meetings']);
    expect(await ids('--edition', 'deluxe')).toContain('wilds/omens');
  });

  test('fails where a broken chapter may hide some', async () => {
    const { code, stderr } = await rollfold(['tables', folder({ 'a.mdx': '# A\n\n<Aside\n' })]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/a\.mdx:\d+ error.*\[mdx-syntax\]/);
  });
});

describe('roll', () => {
  test('repeats with a seed, and only then', async () => {
    const totals = async (...flags) =>
      (await json('roll', 'd1000', '--times', '5', ...flags)).map(({ total }) => total);
    expect(await totals('--seed', 'a')).toEqual(await totals('--seed', 'a'));
    expect(await totals()).not.toEqual(await totals());
  });

  test('follows a link into another chapter', async () => {
    const [{ total, text }] = await roll('wilds/meetings', '--value', '7');
    expect(total).toBe(7);
    expect(text).toMatch(/^Who: A pedlar with wares \[(Rope|Salt|Ink)\] · Mood: Glad$/);
  });

  test('takes a column and a modifier, and names a gap', async () => {
    const flags = ['--value', '8', '--modifier', '-3', '--column', 'who'];
    expect(await roll('wilds/meetings', ...flags)).toMatchObject([{ text: '3 (3d1) wolves' }]);
    expect(await roll('wilds/meetings', '--value', '8')).toMatchObject([{ text: 'No row for 8' }]);
  });

  test('draws rows and totals without repeats', async () => {
    const wares = await roll('shop/wares', '--times', '3', '--unique');
    expect(wares.map(({ text }) => text).sort()).toEqual(['Ink', 'Rope', 'Salt']);
    const faces = await roll('d4', '--times', '4', '--unique');
    expect(faces.map(({ total }) => total).sort()).toEqual([1, 2, 3, 4]);
  });

  test.each([
    [['2d6+'], 'Cannot roll “2d6+”: expected a number or dice such as 2d6 at the end'],
    [['wares'], 'Did you mean `shop/wares`?'],
    [['d6', '--times', '0'], '--times takes a number from 1 to 100000.'],
    [['1000d6', '--times', '9999'], 'One command throws at most 2000000 dice'],
    [['d6', '--value', '2'], "need a table's id"],
    [['shop/wares', '--times', '4', '--unique'], 'ran out of rows after 3 draws'],
    [['shop/wares', '--column', 'price'], 'has no column “price”. It has: Ware.'],
  ])('refuses %j', async (args, reason) => {
    const { code, stdout, stderr } = await rollfold(['roll', ...args, '--book', book]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(reason);
  });
});

describe('odds', () => {
  test('as JSON', async () => {
    const outcomes = [0.25, 0.5, 0.25].map((chance, index) => ({ value: index + 2, chance }));
    expect(await json('odds', '2d2')).toEqual({ min: 2, max: 4, mean: 3, outcomes });
  });

  test('as a chart', async () => {
    const { stdout } = await rollfold(['odds', '2d2']);
    const [half, whole] = ['█'.repeat(24), '█'.repeat(48)];
    expect(stdout).toBe(
      `2d2: 2 to 4, mean 3\n2  25.00% ${half}\n3  50.00% ${whole}\n4  25.00% ${half}\n`,
    );
  });
});

test('a generator prints its lines, and no total', async () => {
  const dir = folder({ 'a.md': ':::generator{#it}\nOwes 7d1.\n\n- a 8d1 foot pole\n:::\n' });
  const { stdout } = await rollfold(['roll', 'it', '--book', dir]);
  expect(stdout).toBe('Owes 7.\n• an 8 foot pole\n');
});

test('too many brackets are refused by their limit', async () => {
  const { stderr } = await rollfold([
    'roll',
    `${'('.repeat(21)}1${')'.repeat(21)}`,
    '--book',
    book,
  ]);
  expect(stderr).toContain('at most 20 deep');
});
