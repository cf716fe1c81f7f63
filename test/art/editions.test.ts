import { readFileSync } from 'node:fs';
import path from 'node:path';
import { wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pictureCredits } from '../../src/blocks/credits.ts';
import { completePalette } from '../../src/theme/palette.ts';
import { checkout } from '../support/book.ts';
import { load, loadPath } from '../support/manuscript.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>';
const FONT = 'npm:@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf';

const withEdition = (yaml, more) =>
  load({
    'a.md': '# A\n\nText.',
    'editions/ink/edition.yaml': yaml,
    'editions/ink/a.svg': SVG,
    ...more,
  });
const ownSheets = ({ style }) => style.filter(({ owner }) => owner === 'author');
const said = ({ messages }) =>
  messages.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`);

// The sample is frozen: a release that can't read it has broken every author's edition.
test('a version 1 edition opens whole', async () => {
  const dir = path.join(checkout, 'test/released/formats/edition-v1');
  const { editions, messages } = await loadPath(dir);
  const { title, description, bleed, palette, pictures } = parse(
    readFileSync(path.join(dir, 'editions/ink/edition.yaml'), 'utf8'),
  );
  expect(messages).toEqual([]);
  expect(editions).toMatchObject([{ id: 'ink', title, description, bleed, palette, pictures }]);
  const [ink] = editions;
  expect(ink.pictures.cover).toMatchObject({ credit: 'The Mire Press', licence: 'CC0' });
  expect(ink.fonts.display.faces.regular).toMatch(/400Regular\.ttf$/);
  expect(Object.keys(ink.ornaments)).toEqual(
    expect.arrayContaining(['border', 'initial', 'fleuron']),
  );
  expect(ownSheets(ink).map(({ medium }) => medium)).toEqual(['all', 'web', 'print']);
});

test('editions come in the order listed, and inherit the look of the book', async () => {
  const { editions, messages } = await withEdition('style: ink.css', {
    'book.yaml': 'accent: navy\ncover: editions/ink/a.svg\nstyle: book.css\neditions: [red, ink]',
    'book.css': '\ufeffh1{}',
    'editions/ink/ink.css': 'h2{}',
    'editions/red/edition.yaml':
      'palette: { light: { accent: darkred } }\nornaments: { border: ../ink/a.svg }',
  });
  expect(messages).toEqual([]);
  expect(editions).toMatchObject([
    { id: 'red', palette: { light: { accent: '#8b0000' } }, bleed: false },
    { id: 'ink', palette: { light: { accent: '#000080' } }, bleed: true },
  ]);
  expect(ownSheets(editions[1]).map(({ css }) => css)).toEqual(['h1{}', 'h2{}']);
  expect(editions[0].pictures.cover.path).toMatch(/a\.svg$/);
});

test.each([
  ['version: 2', /^1 edition-invalid: .*reads version 1/],
  ['title: A\ncolours: red', /^2 edition-invalid: An edition has no setting `colours`\.$/],
  ['title: Ink: a zine', /^1 edition-syntax: .*quotes/],
  ['palette:\n  light:\n    accent: bleu', /^3 edition-invalid: .*Expected a colour/],
  ['style: gone.css', /^1 missing-file: Cannot find `gone.css`\.$/],
  [`fonts:\n  body: ${FONT}`, /^2 missing-face: /],
  ['credit: X\npictures:\n  a: a.svg', /^3 missing-alt: `a` has no `alt`/],
  ['pictures:\n  a: { file: a.svg, alt: A }', /^2 missing-credit: `a` has no `credit`/],
  ['credit: X\npictures:\n  a: { file: b.svg, alt: A }', /^3 missing-image: Cannot find `b.svg`/],
  [
    'credit: X\npictures:\n  a: { file: ../../../b.png, alt: A }',
    /^3 missing-image: .*outside the book's folder/,
  ],
  [
    'credit: X\npictures:\n  a: { file: "npm:no-such-pictures/a.png", alt: A }',
    /^3 missing-image: .*Run `npm install no-such-pictures`/,
  ],
])('an edition of %j gets one message', async (yaml, expected) => {
  const messages = said(await withEdition(yaml));
  expect(messages.map((line) => line.replace('editions/ink/edition.yaml:', ''))).toEqual([
    expect.stringMatching(expected),
  ]);
});

test.each([
  [
    '::art{name=gate}',
    'missing-slot: The slot `gate` is empty in the edition ink. Add it under `pictures` in editions/ink/edition.yaml.',
  ],
  [
    '![](editions/ink/a.svg)',
    'missing-alt: `editions/ink/a.svg` has no alt text. Say in a few words what it shows.',
  ],
  ['![Map](map.png)', 'missing-image: Cannot find `map.png`.'],
  [
    '![Map](editions/ink/a.svg){side=up}',
    'art-option: Unexpected side "up" on a picture, expected left or right.',
  ],
  [
    '::art{place=band}',
    'art-option: A picture needs `src`, a file; `icon`; or `name`, a slot that an edition fills.',
  ],
])('a chapter with %s is told why', async (line, expected) => {
  expect(said(await withEdition('', { 'a.md': `# A\n\n${line}\n` }))).toEqual([
    `a.md:3 ${expected}`,
  ]);
});

test("a slot in one edition's passage is not asked of the others", async () => {
  const book = await withEdition('credit: X\npictures:\n  gate: { file: a.svg, alt: A }', {
    'a.md': '# A\n\n:::edition{id=ink}\n::art{name=gate}\n:::\n',
    'editions/red/edition.yaml': 'title: Red',
  });
  expect(said(book)).toEqual([]);
});

test('a misspelt edition is matched to its folder', async () => {
  expect(said(await withEdition('', { 'book.yaml': 'editions: [inc]' }))).toEqual([
    'book.yaml:1 edition-missing: There is no editions/inc/edition.yaml. Did you mean `ink`?',
  ]);
});

test("credits name each maker once, with the author's own pictures", async () => {
  const book = await withEdition(
    `credit: Ann\nlicence: CC0\npictures:
  a: { file: a.svg, alt: A }
  b: { file: a.svg, alt: B }
  c: { file: a.svg, alt: C, credit: Bo, licence: CC BY 4.0 }`,
    { 'a.md': '# A\n\n![Map](editions/ink/a.svg){credit=Cy}\n' },
  );
  expect(pictureCredits(book, book.editions[0])).toEqual(['Ann, CC0', 'Bo, CC BY 4.0', 'Cy']);
});

test('text can be read in both schemes, whatever the accent', () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const legible = fc.property(colour, (accent) => {
    for (const scheme of Object.values(completePalette({ accent }))) {
      const pairs = [
        ...['ink', 'muted', 'accent', 'accent2'].flatMap((text) => [
          [text, 'paper'],
          [text, 'tint'],
        ]),
        ['onAccent', 'accent'],
        ['onCover', 'cover'],
        ['onVivid', 'vivid'],
      ];
      expect(pairs.filter(([a, b]) => wcagContrast(scheme[a], scheme[b]) < 4.5)).toEqual([]);
    }
  });
  fc.assert(legible, { seed: 1, numRuns: 100 });
});
