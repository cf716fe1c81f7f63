import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { listThemes } from '../../src/book/themes.ts';
import { pageStyle } from '../../src/model/page-style.ts';
import { charactersOf } from '../../src/pictures/fonts.ts';
import { balanceTitle } from '../../src/theme/title.ts';
import { checkout, folder, rollfold } from '../support/book.ts';
import { rowsUnder } from './documented.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { loadPath } from '../support/manuscript.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const FONT = 'npm:@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf';
const A5 = { name: 'a5', width: 148 };

const open = (settings, files = {}) =>
  loadBook(memorySource({ 'a.md': '# A\n\nText.', 'book.yaml': settings, ...files }), nodeHost);
const said = ({ messages }) =>
  messages.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`);
async function lookOf(settings, files) {
  const book = await open(settings, files);
  expect(said(book)).toEqual([]);
  return book.editions[0];
}

test('`rollfold themes` lists them, the default first, as the manual does', async () => {
  const listed = JSON.parse((await rollfold(['themes', '--json'])).stdout);
  expect(listed[0]).toEqual({ id: 'classic', description: expect.stringMatching(/Garamond/) });
  const documented = rowsUnder('Themes').map(({ codes }) => codes[0]);
  expect(listed.map(({ id }) => id).sort()).toEqual(documented.sort());
});

test.each(listThemes(nodeHost))('$id sets every trim within its own bounds', async ({ id }) => {
  const { page } = await lookOf(`theme: ${id}`);
  const flat = ({ typeSize, leading, margins }) => ({ typeSize, leading, ...margins });
  const trims = { a6: 105, a5: 148, 'half-letter': 140, '6x9': 152, a4: 210, letter: 216 };
  const faults = Object.entries(trims).flatMap(([name, width]) =>
    [1, 2].flatMap((columns) => {
      const style = pageStyle(page, { name, width }, columns);
      const [least, most] = [flat(style.least), flat(style.most)];
      return Object.entries(flat(style))
        .filter(
          ([key, value]) =>
            value < least[key] || value > most[key] || (key in style.margins && least[key] < 12.7),
        )
        .map(([key]) => `${name} in ${columns}: ${key}`);
    }),
  );
  expect(faults).toEqual([]);
});

// The sample is frozen: a release that can't read it has broken every outside theme.
test('a version 1 theme opens whole', async () => {
  const look = await lookOf('theme: ./mire', {
    'mire/theme.yaml': `version: 1
description: Damp.
extends: compact
credit: Ann
licence: CC0
palette: { light: { accent: darkgreen }, dark: { paper: black } }
fonts: { hand: '${FONT}' }
ornaments: { reed: [reed.svg], dungeon: false }
style: { print: mire.css }
paper: ivory
bleed: false
ragged: false
dropCaps: true
runningHeads: false
exactAccent: true
page:
  - { typeSize: 9, leading: 1.3, chapterStart: page, least: { typeSize: 9 }, most: { margins: { top: 30 } } }
  - { when: { trim: small, columns: 2 }, margins: { inner: 15 } }`,
    'mire/reed.svg': SVG,
    'mire/mire.css': 'h1{color:red}',
    'mire/README.md': '# Mire',
  });
  expect(look).toMatchObject({
    palette: { light: { accent: '#006400', paper: '#fffff0' }, dark: { paper: '#000000' } },
    ...{ credits: ['Ann, CC0'], bleed: false, ragged: false, dropCaps: true },
    ...{ runningHeads: false, exactAccent: true, paper: {} },
  });
  expect(Object.keys(look.ornaments)).toEqual(['reed']);
  expect(Object.keys(look.fonts)).toEqual(['body', 'display', 'label', 'hand']);
  expect(look.style.at(-1)).toMatchObject({
    owner: 'theme',
    medium: 'print',
    css: 'h1{color:red}',
  });
  expect(pageStyle(look.page, A5)).toMatchObject({
    ...{ columns: 2, typeSize: 9, leading: 1.3, chapterStart: 'page' },
    ...{ margins: { inner: 15 }, most: { margins: { top: 30 } } },
  });
});

test("a theme's README is no chapter", async () => {
  const files = { 'mire/theme.yaml': '', 'mire/README.md': '# Mire' };
  expect((await open('theme: ./mire', files)).chapters).toHaveLength(1);
});

test('a theme comes from a package or a folder beside the book, and keeps to its own files', async () => {
  const top = folder({
    'book/a.md': '# A\n\nText.',
    'book/book.yaml': 'theme: ../series',
    'series/theme.yaml': 'extends: npm:@mire/theme\nstyle: a.css',
    'series/a.css': 'p{background:url(../book/a.md)}',
    'node_modules/@mire/theme/theme.yaml': 'ornaments: { reed: reed.svg }',
    'node_modules/@mire/theme/reed.svg': SVG,
  });
  const book = await loadPath(path.join(top, 'book'));
  expect(book.editions[0].ornaments.reed.file).toBe(
    path.join(top, 'node_modules/@mire/theme/reed.svg'),
  );
  expect(said(book)).toEqual([
    "../series/a.css:1 style-file: `../book/a.md` is outside the theme's folder, so it is not published.",
  ]);
});

test('settings overrule the theme, and an edition overrules both', async () => {
  const { editions } = await open('theme: Compact\naccent: gold\nragged: false\neditions: [a, b]', {
    'editions/a/edition.yaml': 'dropCaps: yes',
    'editions/b/edition.yaml': 'theme: classic\nragged: true',
  });
  expect(editions).toMatchObject([
    { ragged: false, dropCaps: true, fonts: { body: { name: 'Alegreya' } } },
    { ragged: true, theme: 'classic', fonts: { body: { name: 'EB Garamond' } } },
  ]);
  // The dark scheme follows the author's accent, though the theme has one of its own.
  expect(editions[0].palette.dark.accent).toBe(editions[1].palette.dark.accent);
  expect(editions[0].palette.light.vivid).toBe('#ffd700');
});

test('paper is printed only where it is asked for, and ink stays legible on it', async () => {
  expect((await lookOf('')).paper).toBeUndefined();
  expect((await lookOf('paper: white')).paper).toBeUndefined();
  expect((await lookOf('paper: grain.svg', { 'grain.svg': SVG })).paper.texture.file).toMatch(
    /grain/,
  );
  const night = await lookOf('theme: compact\npaper: "#111"');
  expect(night).toMatchObject({
    paper: {},
    palette: { light: { paper: '#111111', ink: '#ece4d6' } },
  });
});

test('ornament varies from book to book, and never for one book', async () => {
  const patternOf = async (title) =>
    (await open(`title: ${title}`)).editions[0].ornaments.pattern.file;
  const patterns = await Promise.all([...'ABCDEFGHIJKLA'].map(patternOf));
  expect(new Set(patterns).size).toBeGreaterThan(3);
  expect(patterns.at(-1)).toBe(patterns[0]);
});

test.each([
  [
    'compcat',
    {},
    /^book.yaml:1 theme-missing: There is no theme `compcat`. Did you mean `compact`\?$/,
  ],
  ['baroque', {}, /theme-missing: .*Expected one of classic, compact/],
  ['mire', { 'mire/theme.yaml': '' }, /theme-missing: .*write `\.\/mire`\.$/],
  ['./mire', {}, /theme-missing: There is no theme.yaml in `\.\/mire`/],
  ['npm:no-such-theme', {}, /theme-missing: .*Run `npm install no-such-theme`\.$/],
  ['./mire', { 'mire/theme.yaml': '\nextends: gone' }, /^mire\/theme.yaml:2 theme-missing/],
  ['./mire', { 'mire/theme.yaml': 'version: 2' }, /theme-invalid: .*reads version 1/],
  ['./mire', { 'mire/theme.yaml': 'description: A: b' }, /^mire\/theme.yaml:1 theme-syntax/],
  ['./mire', { 'mire/theme.yaml': 'colours: red' }, /A theme has no setting `colours`/],
  [
    './mire',
    { 'mire/theme.yaml': 'page:\n  - {}\n  - typeSize: 2' },
    /:3 theme-invalid: .*at least 7/,
  ],
  [
    './mire',
    { 'mire/theme.yaml': 'page:\n  - when: { trim: A55 }' },
    /:2 theme-invalid: .*`pocket`/,
  ],
  [
    './mire',
    { 'mire/theme.yaml': 'fonts: { My Hand: a.ttf }' },
    /theme-invalid: .*lower-case letters/,
  ],
  ['./mire', { 'mire/theme.yaml': 'style: gone.css' }, /^mire\/theme.yaml:1 missing-file/],
  [
    './mire',
    { 'mire/theme.yaml': 'extends: ../bog', 'bog/theme.yaml': 'extends: ../mire' },
    /^bog\/theme.yaml:1 theme-invalid: .*`\.\/mire` extends `\.\.\/bog` extends `\.\.\/mire`\.$/,
  ],
])('theme: %s with %j gets one error', async (name, files, expected) => {
  const book = await open(`theme: ${name}`, files);
  expect(said(book)).toEqual([expect.stringMatching(expected)]);
  expect(book.messages[0].severity).toBe('error');
});

describe('a style sheet', () => {
  async function sheet(css, files = {}) {
    const book = await open('style: css/a.css', { 'css/a.css': css, 'my paper.png': '', ...files });
    const { css: text, files: found } = book.editions[0].style.at(-1);
    return { text, files: found.map((file) => path.basename(file)), messages: said(book) };
  }

  test.each([
    'url("../my paper.png")',
    'URL( ../my%20paper.png?v=2 )',
    'url(../my\\ paper.png)',
    "url('/my paper.png')",
    'image-set("../my paper.png" 2x)',
  ])('finds %s', async (address) => {
    expect(await sheet(`p{--ground:${address}}`)).toMatchObject({
      files: ['my paper.png'],
      messages: [],
    });
  });

  test('leaves alone what is no file of the book', async () => {
    const css =
      'p{content:"url(a.png)";filter:url(#f);background:url(data:,a),url(https://example.com/a.png)}';
    expect(await sheet(`/* url(b.png) */${css}`)).toEqual({ text: css, files: [], messages: [] });
  });

  test('takes in its imports, under their conditions and with their own folders', async () => {
    const { text, files } = await sheet('@import url(../b.css) supports(color: red) print;h1{}', {
      'b.css': '\ufeff@charset "utf-8";p{background:url("my paper.png")}',
    });
    expect(text.replace(/\s/g, '')).toBe(
      '@mediaprint{@supports(color:red){p{background:url("rollfold-file:0")}}}h1{}',
    );
    expect(files).toEqual(['my paper.png']);
  });

  test.each(['p{color:red', 'p{color:red}}', 'p{color:red}/* open', 'p{color:red}h1'])(
    'of %j spoils no sheet after it',
    async (css) => expect((await sheet(css)).text).toBe('p{color:red}'),
  );

  test.each([
    ['\np{background:url(gone.png)}', 'css/a.css:2 style-file: Cannot find `gone.png`.'],
    ['@import "gone.css";', 'css/a.css:1 style-file: Cannot find `gone.css`.'],
    ['@import "a.css";', 'css/a.css:1 style-file: `a.css` imports this sheet in turn'],
    ['@import "https://example.com/a.css";', 'nothing is downloaded'],
    ['p{background:url(../../a.png)}', "outside the book's folder"],
  ])('of %j is warned', async (css, expected) => {
    expect((await sheet(css)).messages).toEqual([expect.stringContaining(expected)]);
  });

  test('that doubles at every import is cut short', async () => {
    const files = Array.from({ length: 40 }, (_, at) => [
      `css/${at}.css`,
      `@import "${at + 1}.css";`.repeat(2),
    ]);
    const { messages } = await sheet('@import "0.css";', {
      ...Object.fromEntries(files),
      'css/40.css': '',
    });
    expect(messages).toEqual([expect.stringContaining('200 imports')]);
  });
});

test('web fonts have the letters of props, captions, titles and style sheets, in both cases', async () => {
  const book = await open('style: a.css', {
    'a.md': '---\ntitle: Ĳ\n---\n\n:::aside[Żółw Ωmega]\nPlain.\n:::\n',
    'b.mdx': '# B\n\n<Aside title="Ħ">{String(10n) + "ŋ"}</Aside>',
    'a.css': 'h1::after{content:"❦"}',
  });
  expect([...'ĲŻżłŁΩĦŋ❦'].filter((letter) => !charactersOf(book).includes(letter))).toEqual([]);
});

test('a title is divided into lines of about one width, and loses nothing', () => {
  const lines = (title) => balanceTitle(title, (text) => text.length / 2);
  expect(lines('The Salt Marsh Almanac')).toEqual(['The Salt ', 'Marsh Almanac']);
  expect(lines('塩の沼の暦と九つの沈んだ教区の物語').length).toBeGreaterThan(1);
  expect(balanceTitle('ダンジョンの掟', (text) => text.length)).toEqual(['ダンジョンの', '掟']);
  const whole = fc.property(
    fc.string({ unit: 'grapheme' }),
    (title) => lines(title).join('') === title.trim(),
  );
  fc.assert(whole, { seed: 1, numRuns: 200 });
});

test('every documented property is one that the pages use or are given', () => {
  const patterns = [
    '{src,print}/**/*.css',
    'src/theme/*.ts',
    'print/{geometry,pages/finish/pictures}.ts',
  ];
  const source = globSync(patterns, { cwd: checkout, absolute: true })
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const named = (heading) =>
    rowsUnder(heading).flatMap(({ codes }) => codes.filter((code) => code.startsWith('--')));
  const toSet = [...named('Properties to set'), '--title-width', '--title-height', '--title-most'];
  expect(toSet.length).toBeGreaterThan(30);
  expect(toSet.filter((name) => !new RegExp(`var\\(\\s*${name}[,)]`).test(source))).toEqual([]);
});
