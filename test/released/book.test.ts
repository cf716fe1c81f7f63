// `book/` was written for commit 00debf2, which made `formats/`. Never edit either to pass a test.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { rollTable } from '../../src/engine/index.ts';
import { readers } from '../kit/reader.ts';
import { readPdf } from '../print/pdf.ts';
import { folder, rollfold } from '../support/book.ts';

const book = path.join(import.meta.dirname, 'book');
const formats = path.join(import.meta.dirname, 'formats');
const text = (...parts) => readFileSync(path.join(...parts), 'utf8');
const json = (...parts) => JSON.parse(text(...parts));

async function succeed(...args) {
  const { code, stdout, stderr } = await rollfold(args);
  expect(code, stderr).toBe(0);
  return stdout;
}

test('the book checks without an error', async () => {
  const messages = JSON.parse(await succeed('check', book, '--json'));
  expect(messages.filter(({ severity }) => severity === 'error')).toEqual([]);
});

describe('built over a version 1 output folder', async () => {
  const { files } = json(formats, 'output-v1/.rollfold-output');
  const out = folder(Object.fromEntries(files.map((file) => [file, 'stale'])));

  const reader = await readers(out);

  beforeAll(async () => {
    cpSync(path.join(formats, 'output-v1'), out, { recursive: true });
    writeFileSync(path.join(out, 'CNAME'), 'example.com');
    await succeed('build', book, '--out', out, '--only', 'site,pdf,zine,press', '--zip');
  });

  const exists = (file) => existsSync(path.join(out, file));

  test('it has every route and download', () => {
    const named = files.filter(
      (file) => !/(^|\/)(assets|_astro|pagefind)\/|search-index/.test(file),
    );
    expect(named).toContain('editions/night/pdf/booklet.pdf');
    expect(named.filter((file) => !exists(file))).toEqual([]);
  });

  test('the old files are gone, and the author’s stay', () => {
    expect(files.filter((file) => exists(file) && text(out, file) === 'stale')).toEqual([]);
    expect(text(out, 'CNAME')).toBe('example.com');
  });

  test.each([
    [
      'arrival.html',
      [
        'id="causeway"',
        'id="wading"',
        'id="heron"',
        'id="locks"',
        'href="tags.html#eels"',
        'The gate by day',
        'Block for screens',
        'Phrase for screens',
        'Phrase for day',
        'Callout',
        'Admonition',
        'As the pedlar drew it',
        'A cut-out',
        'At low tide',
        'Sedge',
        'Inside',
      ],
      ['for paper', 'Block for night', 'Never shown', ':::', '::art', '::odds', '::credits'],
    ],
    ['editions/night/arrival.html', ['Block for night', 'The gate by night'], ['Phrase for day']],
    [
      'tags.html',
      [
        'The toll is 7 groats',
        'id="salt"',
        'id="eel"',
        'id="larder"',
        'your luck',
        'Tag for screens',
        'Tag for both editions',
        'Picking a lock',
        'An ability score',
        'A roundel',
        'A plate',
        'The pedlar',
      ],
      ['Tag for paper'],
    ],
  ])('%s shows what it did', (page, shown, hidden) => {
    const html = text(out, page);
    expect(shown.filter((words) => !html.includes(words))).toEqual([]);
    expect(hidden.filter((words) => html.includes(words))).toEqual([]);
  });

  test('its tool draws, saves, rejects and undoes', async () => {
    const { visit, answer } = await reader();
    await (await visit('tags')).press('Forage for a day');
    const tool = await visit('tags');
    expect(await tool.verdict()).toBe('Meals: 8 Holds');
    expect(await tool.texts('.facts, .bill, .grid, .track, .chart')).toHaveLength(5);
    await tool.enter({ mouths: 13 });
    await tool.field('mouths').press('Enter');
    expect(await tool.texts('.field-message')).toEqual(['Unlucky.']);
    await tool.field('cook').press('Enter');
    expect(await tool.verdict()).toContain('Meals: 0');
    expect(await tool.field('mouths').inputValue()).toBe('2');
    await answer('Undo');
    expect(await tool.verdict()).toContain('Meals: 8');
  });

  test('the booklet prints what it did', async () => {
    const { pages } = await readPdf(path.join(out, 'pdf/booklet.pdf'));
    const printed = pages.map((page) => page.text).join(' ');
    for (const words of ['Block for paper', 'Tag for paper', 'Meals in the larder', 'A bishop']) {
      expect(printed).toContain(words);
    }
    expect(printed).not.toMatch(/for screens|Unfinished|Private/);
  });
});

describe('the version 1 JSON export', () => {
  const dir = path.join(formats, 'export-v1');
  const names = readdirSync(dir).filter((name) => name.endsWith('.json'));

  test('is replaced by one with all its fields', async () => {
    const out = folder();
    cpSync(dir, out, { recursive: true });
    await succeed('export', 'json', book, '--out', out);
    for (const name of names) {
      // A model is for the engine alone, and may gain parts.
      expect(json(out, name)).toMatchObject({ ...json(dir, name), model: expect.any(Object) });
    }
  });

  test('has models that roll as they did', () => {
    const models = names.map((name) => json(dir, name).model);
    const find = (id) => models.find((model) => model.id === id);
    for (const { table, seed, texts } of json(formats, 'rolls-v1.json')) {
      expect(rollTable(find(table), { seed, find }).map((roll) => roll.text)).toEqual(texts);
    }
  });
});
