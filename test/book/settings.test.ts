import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchema } from '../../src/book/settings/json-schema.ts';
import { checkout } from '../support/book.ts';
import { load, loadPath } from '../support/manuscript.ts';

const withSettings = (yaml, overrides) => load({ 'a.md': 'Text.', 'book.yaml': yaml }, overrides);

test('the published schema is current (`npm run schema` renews it)', () => {
  const published = JSON.parse(readFileSync(path.join(checkout, 'book.schema.json'), 'utf8'));
  expect(published).toEqual(JSON.parse(JSON.stringify(jsonSchema())));
});

// The sample is frozen: a release that can't read it has broken every author's book.
test('version 1 settings open whole', async () => {
  const dir = path.join(checkout, 'test/released/formats/settings-v1');
  const book = await loadPath(dir);
  expect(book.settings).toMatchObject(parse(readFileSync(path.join(dir, 'book.yaml'), 'utf8')));
  expect(book.messages).toEqual([]);
});

test.each([
  ['', { language: 'en' }],
  ['# only a comment\n', { authors: [] }],
  ['---\ntitle: Mire\n---\n', { title: 'Mire' }],
  ['\ufefftitle: Mire\r\nsubtitle:\r\nprint:\r\n', { title: 'Mire' }],
  ['title: 1.10', { title: '1.10' }],
  ['title: "Issue #3" # the winter one', { title: 'Issue #3' }],
  ['language: PT_br', { language: 'pt-BR' }],
  ['print:\n\u00a0\u00a0trim:\u00a0a4', { print: { trim: 'a4' } }],
  ['authors: Ann Other', { authors: ['Ann Other'] }],
  ['accent: "#aa0000"', { accent: '#aa0000' }],
  ['print: { trim: Half Letter }', { print: { trim: 'half-letter' } }],
  ['zine: { grey: yes, margin: "4" }', { zine: { grey: true, margin: 4 } }],
])('reads %j', async (yaml, settings) => {
  expect((await withSettings(yaml)).settings).toMatchObject(settings);
});

test.each([
  ['title: A\nlicense: MIT', '2 There is no setting `license`. Did you mean `licence`?'],
  ['trim: a4', '1 There is no setting `trim`. Put `trim` indented under `print:`.'],
  [
    'zine:\n  grey: true\n  flip: sideways',
    '3 Expected `short-edge` or `long-edge` for `zine.flip`, found `sideways`.',
  ],
  ['zine:\n  margin: 50', '2 Expected at most 20 for `zine.margin`, found `50`.'],
  ['title: [a, b]', '1 Expected text for `title`, found a list.'],
  ['- a.md', '1 Expected `name: value` lines, found a list.'],
  [
    'language: English',
    "1 `language` can't be `English`. Expected a language tag such as `en`, `de` or `pt-BR`.",
  ],
  [
    'id: x\ntitle: Mire: a zine',
    '2 `title: Mire: a zine` is not valid YAML. Put quotes around a value that holds a colon or starts with a symbol.',
  ],
  [
    'title: *Mire*',
    '1 `title: *Mire*` is not valid YAML. Put quotes around a value that holds a colon or starts with a symbol.',
  ],
  ['title: A\ntitle: B', '2 `title: B` is not valid YAML. This key is set twice; keep one.'],
  ['print:\n\ttrim: a4', '2 `trim: a4` is not valid YAML. Indent with spaces, not tabs.'],
  ['chapters:\n  - a.md\n  - aa.md', '3 No chapter matches `aa.md`. Did you mean `a.md`?'],
  [
    'version: 2\nnovelty: true',
    '1 These settings are version 2, and this Rollfold reads version 1. Update Rollfold, or remove `version` if you meant it to number your book.',
  ],
])('refuses %j', async (yaml, expected) => {
  const error = await withSettings(yaml).catch((thrown) => thrown);
  expect(error.messages.map(({ line, message }) => `${line} ${message}`)).toEqual([expected]);
  expect(error.messages[0]).toMatchObject({ file: 'book.yaml', severity: 'error' });
});

test('overrides replace settings, with or without a file', async () => {
  const overrides = ['print.trim=a4', 'title=Mire: a zine', 'authors=[A, B]', 'zine.margin=3'];
  const expected = {
    title: 'Mire: a zine',
    authors: ['A', 'B'],
    print: { trim: 'a4' },
    zine: { margin: 3 },
  };
  expect((await withSettings('title: Old\nprint:', overrides)).settings).toMatchObject(expected);
  expect((await load({ 'a.md': '' }, overrides)).settings).toMatchObject(expected);
});

test.each(['zine.flip=up', 'prnit.trim=a4', 'title.x=1', 'a4'])(
  '--set %s is blamed',
  async (text) => {
    await expect(withSettings('title: Mire', [text])).rejects.toThrow(`--set ${text}: `);
  },
);
