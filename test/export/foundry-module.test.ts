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
