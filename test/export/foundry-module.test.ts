import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { extractPack } from '@foundryvtt/foundryvtt-cli';
import { expect, test } from 'vitest';
import { foundryModule } from '../../src/export/foundry-module.ts';
import { toFoundry } from '../../src/export/foundry.ts';
import { folder, rollfold } from '../support/book.ts';
import { loadPath } from '../support/manuscript.ts';
import { levelDb } from '../../src/host/node/level-db.ts';

const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));

/** Tables of which each but the last leads to the next. */
const chain = (length, last = 'Gold') =>
  Array.from({ length }, (_, at) => {
    const result = at + 1 < length ? `[Deeper](#level-${at + 1})` : last;
    return `## Level ${at}\n\n| d2 | Find |\n| - | - |\n| 1 | Dust |\n| 2 | ${result} |\n`;
  }).join('\n');

const bookOf = (text, title = 'Fen & Fell') =>
  folder({ 'book.yaml': `title: ${title}\nauthors: [A. Gull]`, 'caves.md': `# Caves\n\n${text}` });

test('Foundry’s CLI reads the pack back whole, and every link leads to a table in it', async () => {
  const [dir, out, read] = [bookOf(chain(3)), path.join(folder(), 'out'), folder()];
  // The second export replaces the first.
  await rollfold(['export', 'foundry-module', bookOf(chain(5)), '--out', out]);
  const { stdout, stderr } = await rollfold(['export', 'foundry-module', dir, '--out', out]);
  const { id, title, packs } = readJson(out, 'module.json');
  expect([title, stderr]).toEqual(['Fen & Fell', '']);
  expect(stdout).toContain(`under the name ${id}.`);
  expect(packs).toMatchObject([{ type: 'RollTable' }]);

  await extractPack(path.join(out, packs[0].path), read);
  const tables = readdirSync(read)
    .sort()
    .map((name) => readJson(read, name));
  const home = `Compendium.${id}.${packs[0].name}.`;
  const book = await loadPath(dir);
  expect(tables).toMatchObject(book.tables.map((table) => toFoundry(table, book, home)));
  const links = tables.flatMap(({ results }) => results.flatMap((each) => each.documentUuid ?? []));
  expect(links).toEqual(tables.slice(1).map(({ _id }) => `${home}RollTable.${_id}`));
});

test('a link that names its dice leads to a table that throws them', async () => {
  const text = `${chain(2)
    .replace('[Deeper]', 'Roll 2d2 on [Deeper]')
    .replace(/d2(?![^]*d2)/, 'd4')}| 3–4 | Gems |`;
  let entries;
  await foundryModule(await loadPath(bookOf(text)), async (all) => ((entries = all), []));
  const values = entries.map(([, value]) => value);
  const { documentUuid } = values.find((each) => each.documentUuid);
  expect(values.find(({ _id }) => documentUuid.endsWith(_id))).toMatchObject({
    name: 'Level 1 (2d2)',
    formula: '2d2',
  });
});

test('a generator draws just the columns that it names, and the tables that those lead to', async () => {
  const text = `:::generator[A stranger]
I am [Given](#names) [Family](#names), and owe 2d6 pennies.
:::

## Names

| d2 | Given | Family |
| - | - | - |
| 1 | Agnes | Gull |
| 2 | Hob | of [a town](#towns) |

## Towns

| d2 | Town |
| - | - |
| 1 | Eelby |
| 2 | Mudhithe |
`;
  const { files } = await foundryModule(await loadPath(bookOf(text)), levelDb);
  const [out, read] = [folder(files), folder()];
  await extractPack(path.join(out, 'packs/tables'), read);
  const tables = readdirSync(read).map((name) => readJson(read, name));
  const drawn = (table) =>
    table.results.map(({ description, documentUuid }) =>
      documentUuid
        ? drawn(tables.find(({ _id }) => documentUuid.endsWith(_id)))
        : description.replace(/<.*?>/g, ''),
    );
  expect(drawn(tables.find(({ name }) => name === 'A stranger'))).toEqual([
    'I am (Given) (Family), and owe [[/r 2d6]]{2d6} pennies.',
    ['Agnes', 'Hob'],
    ['Gull', 'of a town', ['Eelby', 'Mudhithe']],
  ]);
});

/** Each total of a table's dice, with the text and the names of the tables that it draws. */
async function drawsOf(text, options) {
  let entries;
  await foundryModule(await loadPath(bookOf(text), options), async (all) => ((entries = all), []));
  const values = entries.map(([, value]) => value);
  return (title) => {
    const { formula, results } = values.find((each) => each.formula && each.name === title);
    const rows = results.map((id) => values.find(({ _id }) => _id === id));
    const said = Object.values(Object.groupBy(rows, ({ range }) => range[0])).map((row) =>
      row.map(({ name, description }) => name || description.replace(/<.*?>/g, '')).join(' → '),
    );
    return [formula, ...said];
  };
}

test('a link after dice is drawn as often as they say', async () => {
  const rumours = '## Rumours\n\n| d2 | Rumour |\n| - | - |\n| 1 | Eels |\n| 2 | Gold |\n\n^news\n';
  const draws = await drawsOf(
    `## Inn\n\n| d2 | News |\n| - | - |\n| 1 | 1d3 [rumours](#rumours) |\n| 2 | Heard: \`dice: 1d100[[caves#^news]]\` |\n\n${rumours}`,
  );
  expect(draws('Inn')).toEqual([
    '1d2',
    '1d3 rumours → 1d3 × Rumours',
    'Heard: [[/r 1d100]]{}1d100 × Rumour',
  ]);
  expect(draws('1d3 × Rumours')).toEqual([
    '1d3',
    '1 × Rumours → Rumours',
    '2 × Rumours → Rumours → Rumours',
    '3 × Rumours → Rumours → Rumours → Rumours',
  ]);
});

test('a table that rolls for each column draws each apart', async () => {
  const draws = await drawsOf(
    '## Names\n\nRoll for each column.\n\n| d2 | Given | Family |\n| - | - | - |\n| 1 | Agnes | Gull |\n| 2 | Hob | Reed |\n',
  );
  expect(draws('Names')).toEqual(['1d1', 'Given, Family → Names: Given → Names: Family']);
  expect(draws('Names: Family')).toEqual(['1d2', 'Gull', 'Reed']);
});

test('players never draw a blank where a row or a cell is secret', async () => {
  const draws = await drawsOf(
    '## Names\n\nRoll for each column.\n\n| d3 | Given | Family |\n| - | - | - |\n| 1 | Agnes | Gull |\n| 2 | Hob | :secret[Vane] |\n| 3 | :secret[Maud] | :secret[Reed] |\n',
    { players: true },
  );
  expect(draws('Names: Given')).toEqual(['1d3', 'Agnes', 'Hob']);
  expect(draws('Names: Family')).toEqual(['1d3', 'Gull']);
});

test.for([
  ['five links', chain(6), []],
  ['six links', chain(7), ['Level 0']],
  ['a loop', chain(2, '[Back](#level-0)'), ['Level 0', 'Level 1']],
])('with %s, it warns of each table that goes too deep', async ([, text, titles]) => {
  const { messages } = await foundryModule(await loadPath(bookOf(text)), levelDb);
  expect(messages.map(({ message }) => /“(.*)”/.exec(message)[1])).toEqual(titles);
});

test('a title in any script gives an id of its own that Foundry takes', async () => {
  const ids = [];
  for (const title of ['Болото', 'Пещера']) {
    const { files } = await foundryModule(await loadPath(bookOf(chain(1), title)), levelDb);
    ids.push(JSON.parse(files['module.json']).id);
  }
  expect(new Set(ids.filter((id) => /^[a-z\d-]+$/.test(id))).size).toBe(2);
});

test('`export foundry` says that it cannot keep links', async () => {
  const { code, stderr } = await rollfold([
    'export',
    'foundry',
    bookOf(chain(2)),
    '--out',
    folder(),
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('Use `export foundry-module`')]);
});
