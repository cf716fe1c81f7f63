import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { rollTable } from '../../src/engine/index.ts';
import { foundryFormula } from '../../src/export/foundry-formula.ts';
import { folder, rollfold } from '../support/book.ts';

const files = {
  'book.yaml': 'title: Fen & Fell\n',
  'wilds.md': `# Wilds

## Meetings

| 2d6 + modifier | Who |
| - | - |
| 2 or less | 1d4 x 10 rats |
| 3-6, 8 | A pedlar with [wares](#wares) |
| 7 | \`<b>\` & \`@Macro[wipe]\` |
| 9+ | Nobody |

## Wares

| d66 | Ware |
| - | - |
| 11-36 | Rope |
| 41-66 | Salt |
`,
};

async function exported(format, book = folder(files), out = path.join(folder(), 'out')) {
  const { code, stderr } = await rollfold(['export', format, book, '--out', out]);
  if (code !== 0) throw new Error(stderr);
  const names = readdirSync(out).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(
    names.map((name) => [name, JSON.parse(readFileSync(path.join(out, name), 'utf8'))]),
  );
}

describe('Foundry', () => {
  let tables, meetings, wares;
  beforeAll(async () => {
    tables = await exported('foundry');
    ({ 'wilds--meetings.json': meetings, 'wilds--wares.json': wares } = tables);
  });

  test('a table has the shape of a v13 RollTable', () => {
    const _id = expect.stringMatching(/^[a-zA-Z0-9]{16}$/);
    const _stats = { coreVersion: expect.stringMatching(/^13\./) };
    const result = { _id, type: 'text', name: '', weight: 18, drawn: false, _stats };
    expect(wares).toEqual({
      _id,
      name: 'Wares',
      description: '<p>Fen &#x26; Fell</p>',
      formula: '1d6*10+1d6',
      replacement: true,
      displayRoll: true,
      results: [
        { ...result, description: '<p>Rope</p>', range: [11, 36] },
        { ...result, description: '<p>Salt</p>', range: [41, 66] },
      ],
      _stats,
    });
  });

  test('open ends are closed, and a nested table is drawn beside its row', () => {
    const nested = `RollTable.${wares._id}`;
    expect(meetings.results.map(({ range, documentUuid }) => [...range, documentUuid])).toEqual([
      [-98, 2, undefined],
      [3, 6, undefined],
      [3, 6, nested],
      [8, 8, undefined],
      [8, 8, nested],
      [7, 7, undefined],
      [9, 112, undefined],
    ]);
    expect(new Set(meetings.results.map(({ _id }) => _id)).size).toBe(7);
  });

  test('dice can be clicked, and text stays text', () => {
    expect(meetings.results[0].description).toBe('<p>[[/r 1d4*10]]{1d4 x 10} rats</p>');
    expect(meetings.results[5].description).toBe(
      '<p>&#x3C;b> &#x26; @Macro<span>[</span>wipe]</p>',
    );
  });

  test('ids stay when the book moves and grows', async () => {
    const grown = folder({
      ...files,
      'a.md': '# A\n\n| d2 | x |\n| - | - |\n| 1 | a |\n| 2 | b |\n',
    });
    expect(await exported('foundry', grown)).toMatchObject(tables);
  });

  test.each([
    ['d%', '1d100'],
    ['4dF', '4dF'],
    ['4d6dl1', '4d6kh3'],
    ['d6!', '1d6x'],
    ['2d6!kl1', '{1d6x,1d6x}kl1'],
    ['d666', '1d6*100+1d6*10+1d6'],
    ['d66 x 2', '(1d6*10+1d6)*2'],
    ['(d6+1)/2', 'floor((1d6+1)/2)'],
    ['10-(d4-1)', '10-(1d4-1)'],
    ['2 in 6', '1d6cs<=2'],
  ])('%s is %s', (dice, formula) => {
    expect(foundryFormula(dice)).toBe(formula);
  });
});

test('the engine rolls a JSON export, nested tables included', async () => {
  const tables = Object.values(await exported('json'));
  expect(tables.map(({ version, id }) => [version, id])).toEqual([
    [1, 'wilds/meetings'],
    [1, 'wilds/wares'],
  ]);
  const find = (id) => tables.find((table) => table.id === id).model;
  const [{ text }] = rollTable(find('wilds/meetings'), { value: 8, find });
  expect(text).toMatch(/^A pedlar with wares \[(Rope|Salt)\]$/);
});

test('an export replaces the last one, and never a build or the author’s files', async () => {
  const out = path.join(folder(), 'out');
  await exported('json', folder(files), out);
  const renamed = folder({ 'fen.md': files['wilds.md'] });
  expect(Object.keys(await exported('json', renamed, out))).toEqual([
    'fen--meetings.json',
    'fen--wares.json',
  ]);

  const theirs = folder({ 'notes.json': '{}' });
  await expect(exported('json', renamed, theirs)).rejects.toThrow('Rollfold did not make');
  const marker = JSON.stringify({ version: 1, files: ['index.html'] });
  const site = folder({ '.rollfold-output': marker, 'index.html': '' });
  await expect(exported('json', renamed, site)).rejects.toThrow('holds a build');
});
