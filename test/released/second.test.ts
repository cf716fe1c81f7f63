// `second/book` was written for commit da0fb57, which made `second/formats` from the referee's copy.
// `site/shown.json` is what its pages showed for `site/storage.json`. Never edit them to pass a test.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { rollTable } from '../../src/engine/index.ts';
import { reader, textOf } from '../site/reader.ts';
import { folder, rollfold } from '../support/book.ts';
import { body, loadPath } from '../support/manuscript.ts';

const book = path.join(import.meta.dirname, 'second/book');
const formats = path.join(import.meta.dirname, 'second/formats');
const text = (...parts) => readFileSync(path.join(...parts), 'utf8');
const json = (...parts) => JSON.parse(text(...parts));

test.each([false, true])('the book loads with no message, with players %s', async (players) => {
  const { messages, chapters } = await loadPath(book, { players });
  expect(messages).toEqual([]);
  const html = chapters.map(body).join();
  const secrets = ['three bodies', 'abbey’s key', 'Smuggled', 'Nine chests', 'never drowned'];
  expect(secrets.filter((words) => html.includes(words))).toEqual(players ? [] : secrets);
});

test('every exported table keeps its id, and rolls as its stored model does', async () => {
  const dir = path.join(formats, 'export-v1');
  const names = readdirSync(dir).filter((name) => name.endsWith('.json'));
  const rolls = (tables, id) => {
    const find = (wanted) => tables.find((table) => table.id === wanted);
    return [1, 2, 3, 4].map((seed) => rollTable(find(id), { seed, find })[0].text);
  };
  const models = names.map((name) => json(dir, name).model);
  const { tables } = await loadPath(book);
  expect(models).toHaveLength(8);
  for (const { id } of models) expect(rolls(tables, id)).toEqual(rolls(models, id));
});

describe('built over its old output folder', () => {
  const { files } = json(formats, 'output-v1/.rollfold-output');
  const site = reader(async () => {
    const out = folder(Object.fromEntries(files.map((file) => [file, 'stale'])));
    cpSync(path.join(formats, 'output-v1'), out, { recursive: true });
    const { code, stderr } = await rollfold([
      'build',
      book,
      '--out',
      out,
      '--only',
      'site',
      '--referee',
    ]);
    expect(code, stderr).toBe(0);
    return out;
  });
  const shown = json(formats, 'site/shown.json');
  const returning = (page) =>
    page.addInitScript(
      (stored) => {
        for (const [key, value] of Object.entries(stored))
          localStorage[key] ??= JSON.stringify(value);
      },
      json(formats, 'site/storage.json'),
    );

  test('it has every page, and no old file', () => {
    const left = files.filter((file) => existsSync(path.join(site.dir, file)));
    expect(files.filter((file) => file.endsWith('.html') && !left.includes(file))).toEqual([]);
    expect(left.filter((file) => text(site.dir, file) === 'stale')).toEqual([]);
  });

  test('a sheet has each entry where it was typed', async () => {
    const page = await site.visit('sheet.html', {}, returning);
    const each = (selector, read) => expect.poll(() => page.locator(selector).evaluateAll(read));
    await each('.blank-lines', (all) => all.map(({ value }) => value)).toEqual(shown.fields);
    await each('rollfold-blank [type=checkbox]', (all) =>
      all.flatMap(({ checked }, index) => (checked ? index : [])),
    ).toEqual(shown.ticked);
    await each('.blank-clock [data-filled]', (all) => all.length).toBe(shown.clock);
  });

  test('a deck has the cards that were drawn', async () => {
    const page = await site.visit('house.html', {}, returning);
    await textOf(page.locator('.deck-pile ~ .card')).toBe(shown.cards.join(' | '));
  });

  test.each(json(formats, 'site/links.json'))(
    'a link to $table replays',
    async ({ table, link, result }) => {
      const page = await site.visit(link);
      await textOf(page.locator(`rollfold-roller[data-tables~="${table}"] .roller-result`)).toBe(
        `${result} This roll comes from a shared link.`,
      );
    },
  );
});
