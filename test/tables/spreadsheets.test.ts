import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyed, rolled, table, tablesIn } from './support.ts';

const load = (csv, src = 'loot.csv', more = '') =>
  tablesIn(`::roller{src=${src}}\n${more}`, { 'loot.csv': csv });
const clean = 'd6: 1..2=Rope, 50 ft 3..5=A "lucky" coin 6=<b>*Épée*';
const rows = (...keys) =>
  `${keys[0]},"Rope, 50 ft"\n${keys[1]},"A ""lucky"" coin"\n${keys[2]},<b>*Épée*\n`;
const body = rows('1-2', '3-5', '6');

test.each([
  ['plain', `d6,Loot\n${body}`],
  ['with a BOM and CRLF', `\uFEFFd6,Loot\n${body}`.replaceAll('\n', '\r\n')],
  ['with semicolons', 'd6;Loot\n1-2;Rope, 50 ft\n3-5;"A ""lucky"" coin"\n6;<b>*Épée*'],
  ['with tabs', 'd6\tLoot\n1-2\tRope, 50 ft\n3-5\tA "lucky" coin\n6\t<b>*Épée*'],
  ['with Excel’s note', `sep=,\nd6,Loot\n${body}`],
  ['under a title, amid empty cells', `Hoard,,\n,,\nd6,Loot,\n${body},,\n`],
  ['with its die last', 'Loot,d6\n"Rope, 50 ft",1-2\n"A ""lucky"" coin",3-5\n<b>*Épée*,6'],
  ['with no header', body],
  ['with a column for each end of a range', `Min,Max,Loot\n${rows('1,2', '3,5', '6,6')}`],
  ['with ranges turned into dates', `d6,Loot\n${rows('02-Jan', '05-Mar', '6')}`],
  ['with them turned into full dates', `d6,Loot\n${rows('1/2/2025', '2025-03-05', '6.0')}`],
  ['with ranges guarded', `d6,Loot\n${rows("'1-2", '"=""3-5"""', '6')}`],
])('a spreadsheet %s', async (_, csv) => {
  const { sketches, at } = await load(csv);
  expect([sketches, at]).toEqual([[clean], []]);
});

test('a TSV from Sheets may begin a cell with a quotation', async () => {
  const { sketches, at } = await load('d2\tLoot\n1\t"Lucky" coin\n2\tA 6" nail');
  expect([sketches, at]).toEqual([['d2: 1="Lucky" coin 2=A 6" nail'], []]);
});

test('two columns of bounds roll only under a die', async () => {
  const bounds = table('From|To|Rank', '1|3|a', '4|5|b', '6|6|c');
  expect((await tablesIn(`Roll d6.\n${bounds}`)).sketches).toEqual(['d6: 1..3=a 4..5=b 6=c']);
  expect((await tablesIn(bounds)).sketches).toEqual([]);
});

test('rows without keys are counted, or weighted', async () => {
  expect((await load('Loot\nRope\n"Oil, lamp"\nChalk')).sketches).toEqual([
    'd3: 1=Rope 2=Oil, lamp 3=Chalk',
  ]);
  expect((await load('Weight,Loot\n1,Rope\n4,Oil')).sketches).toEqual(['d5: 1=Rope 2..5=Oil']);
});

test('a cell can hold dice and link to a table', async () => {
  const gems = `\n## Gems\n${table('d2|', keyed(1, 2))}`;
  const { tables } = await load('d2,Loot\n1,2d1 [gems](#gems)\n2,b', 'loot.csv', gems);
  expect(rolled(tables, 'a/mire', { value: 1 })).toMatch(/^2 \(2d1\) gems \[[ab]; [ab]\]$/);
});

test.each([
  ['d4,Loot\n1,"two\nlines"\n\n2,b\n2-4,c', 'loot.csv:6 table-overlap'],
  ['d4,Loot\n1,a\n2,Rope, 50 ft\n3-4,c', 'loot.csv:3 cell-extra'],
  ['d2,Loot\n1,a\n2,#NAME?', 'loot.csv:3 table-formula'],
  ['d2,Loot\n1,a\n2,"b\n', 'loot.csv:3 table-file'],
  ['d20,Loot\n1,a\n11/1/2020,b', 'loot.csv:3 table-file'],
  ['d2,Loot', 'loot.csv:1 table-file'],
  [`Loot\n${'a\n'.repeat(10_001)}`, 'loot.csv:10002 table-file'],
  [Uint8Array.of(0x45, 0xe9, 0x0a), 'loot.csv:1 file-encoding'],
])('a mistake is named by the file’s own line: %#', async (csv, place) =>
  expect((await load(csv)).at).toEqual([place]),
);

test.each([
  ['lot.csv', 'Did you mean `loot.csv`?'],
  ['../loot.csv', 'outside'],
  ['loot.xlsx', 'Save the sheet as CSV'],
])('%s is refused', async (src, mend) => {
  const { at, messages } = await load(body, src);
  expect(at).toEqual(['a.md:3 table-file']);
  expect(messages[0].message).toContain(mend);
});

test('any text gives a table or a message', async () => {
  const pieces = [
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '\n',
    'd4',
    '1',
    '2-4',
    '02-Jan',
    'a',
    '[a](#b)',
    'sep=',
    '♠',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, async (parts) => {
      const { tables, at } = await load(parts.join(''));
      expect(tables.length + at.length).toBeGreaterThan(0);
    }),
    { seed: 7, numRuns: 150 },
  );
});

test.each([
  ['Rope,4\nLamp,2.5\nOar,9', 'd3: 1=Rope/4 2=Lamp/2.5 3=Oar/9'],
  ['Item,Price\nLamp,2\nOar,9', 'd2: 1=Lamp/2 2=Oar/9'],
  ['Face,1,2\nPennies,5,9', 'd2: 1=5 2=9'],
])(
  'a first row with a number over numbers is a result, unless it counts up: %j',
  async (csv, sketch) => {
    const { sketches, at } = await load(csv);
    expect([sketches, at]).toEqual([[sketch], []]);
  },
);

test.each([
  ['Rope,5 gp\nLamp,2 gp', '', 2, []],
  ['1d6 rats\n2d4 bats', '', 2, []],
  ['Name,Family\nHob,Sallow\nMeg,Reed', '', 2, []],
  ['Rope\nLamp\nPole', '', 2, ['a.md:3 table-header']],
  ['Agnes,Gull\nHob,Sallow\nMeg,Reed', '', 2, ['a.md:3 table-header']],
  ['Rope\nLamp\nPole', 'header=false', 3, []],
  ['Rope\nLamp\nPole', 'header=true', 2, []],
])('no first row is a header in silence: %j %s', async (csv, option, count, messages) => {
  const { tables, at } = await load(csv, `loot.csv ${option}`);
  expect([tables[0].rows.length, at]).toEqual([count, messages]);
});

test('a delimiter that cannot be told is refused', async () =>
  expect((await load('Hoard\nd2;Loot\n1;a\n2;b')).at).toEqual(['loot.csv:1 table-file']));
