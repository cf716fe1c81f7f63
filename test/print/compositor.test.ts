import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { beforeAll, describe, expect, test } from 'vitest';
import { marksIn, scribe } from './manuscripts.ts';
import { compareMarks, readPdf } from './pdf.ts';
import { printed, refusal } from './printed.ts';

const { mark, times, words, paragraphs, table } = scribe('compositor');
const lines = (count) => times(count, mark).join('\n\n');
const roller = (sides, length) =>
  table([`d${sides}`, 'Result'], sides, (at, column) => (column ? words(length) : at + 1));
const MAP =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 70"><path d="M9 9h80v50H9z"/></svg>';

const WEAPONS = times(10, () => `### ${mark()}\n\n${words(2)}`);
const FLOATED = roller(12, 16);
const LIST = times(12, () => `- ${mark()}`).join('\n');
const LABELLED = [`[**${mark()}**](#weapons) ${words(20)}`, `**${mark()}**: ${words(20)}`];
const KEY = times(5, (at) => `## ${at + 1}. Room {#r${at}}\n\n${words(45)}`).join('\n\n');
const PLAYBOOKS = [lines(12), lines(34)];
const TOPS = times(4, () => `## ${mark()}\n\n${words(20)}`);
const BROKEN = times(2, () => `## ${mark()}\n\n${words(20)}`);
const SHEET = `${lines(33)}\n\n:field[Name]`;

const FOLDED = table(['d100', 'Name', 'd100', 'Name'], 50, (at, column) =>
  column % 2 ? mark() : at + 1 + column * 25,
);
const LONG = table(['d100', 'Adjective', 'Noun'], 100, (at, column) => (column ? mark() : at + 1));
const INTRODUCED = `::page-break{to=left}\n\n${lines(6)}`;

const HEXES = `:::hex-map[Fenland]\n\n${table(['Hex', 'Terrain', 'Notes'], 4, (at, column) => [`010${at + 1}`, 'marsh', at ? '' : 'Bittern'][column])}\n\n:::`;

const CHAPTERS = {
  Weapons: `${words(30)}\n\n${WEAPONS.join('\n\n')}`,
  Stub: lines(67),
  Floats: `${paragraphs(3)}\n\n### Backgrounds\n\n${FLOATED}\n\n## Later\n\n${paragraphs(5)}`,
  Small: `:::columns{count=4}\n${LIST}\n:::\n\n${words(20)}\n\n${LABELLED.join('\n\n')}

Toll[^a][^b] at [the archive](https://www.example.org/pl%C3%A4ne/a%20b/?utm_source=x), or <https://example.com>.
A grapple\\index{Combat!grapple} or a retreat\\index{Combat!retreat} tires.\\index{Tiredness|see{stamina}}

:::cards[Finds]

| d2 | Find | Use |
|--|--|--|
| 1 | Eye | Sees.[^c] |
| 2 | Bell | Rings. |

:::

[^a]: One.
[^b]: Two.
[^c]: Only once a day.`,
  Vault: `::page-break{to=right}\n\n# Vault\n\n${words(15)}\n\n:::map[Plan]{src=map.svg alt=Rooms}\n${times(5, (at) => `- [${at + 1}](#r${at}) ${at * 15 + 10} 50`).join('\n')}\n:::\n\n${KEY}`,
  Pilot: `:::page\n${PLAYBOOKS[0]}\n:::`,
  Diver: `:::page\n${PLAYBOOKS[1]}\n:::`,
  Tops: `---\nprint: { columns: 2 }\n---\n# Tops\n\n${TOPS.join('\n\n')}`,
  Record: `---\nworksheet: true\n---\n# Record\n\n${SHEET}`,
  Broken: `---\nprint: { columns: 2 }\n---\n# Broken\n\n${BROKEN.join('\n\n::column-break\n\n')}`,
  Names: `${words(9)}\n\n${FOLDED}\n\n${INTRODUCED}\n\n${LONG}`,
  Fields: `::page-break{to=left}\n\n${lines(24)}\n\n${HEXES}\n\n${paragraphs(3)}`,
  Parts: `${paragraphs(3)}\n\n## Terrain\n\n${roller(12, 16)}\n\n### Factions\n\n${paragraphs(5)}`,
};

let pdf;
beforeAll(async () => {
  const files = Object.entries(CHAPTERS).map(([title, text], at) => [
    `${at + 1}.md`,
    text.includes(`# ${title}\n`) ? text : `# ${title}\n\n${text}\n`,
  ]);
  pdf = await printed(
    { print: { index: true, contents: 1 } },
    { ...Object.fromEntries(files), 'map.svg': MAP },
  );
});

const pagesOf = (text) =>
  pdf.pages.filter((page) => marksIn(text).some((one) => page.marks.includes(one)));
const runsOf = (text) =>
  pagesOf(text).flatMap(({ runs }) =>
    runs.filter((run) => marksIn(run.text).some((one) => marksIn(text).includes(one))),
  );
const leftEdges = (runs) => new Set(runs.map(({ x }) => Math.round(x))).size;

test('every word is printed once', () => {
  expect(compareMarks(Object.values(CHAPTERS).join('\n'), pdf.pages)).toEqual({
    lost: [],
    repeated: [],
  });
});

describe('paper is saved', () => {
  test('by setting a run of short entries in two columns', () => {
    const headings = WEAPONS.map((entry) => runsOf(entry.split('\n')[0])[0]);
    expect([leftEdges(headings), headings[5].y]).toEqual([2, headings[0].y]);
  });

  test('by pulling back the last few lines of a chapter', () => {
    expect(pagesOf(CHAPTERS.Stub)).toHaveLength(2);
  });

  test('by letting the next chapter run on, where they will not come back', async () => {
    const chapters = {
      'a.md': `# One\n\n${lines(28)}\n\n:::keep\n${lines(7)}\n:::`,
      'b.md': '# Two\n\nText.',
    };
    const count = async (print) =>
      (await printed({ print: { contents: false, ...print } }, chapters)).pages.length;
    expect([await count({}), await count({ chapterStart: 'page' })]).toEqual([4, 5]);
  });

  test('though a spare picture could have filled the last page', async () => {
    const { pages } = await printed({}, { 'a.md': `---\nicon: crab\n---\n# Stub\n\n${lines(61)}` });
    expect(pages.filter(({ marks }) => marks.length > 0)).toHaveLength(2);
  });

  test('by shrinking a worksheet that spills', () => {
    expect(pagesOf(SHEET)).toHaveLength(1);
  });
});

test('a table that floats takes its heading with it', () => {
  const [page, ...others] = pagesOf(FLOATED);
  expect([page.lines[0].replaceAll(' ', '').toLowerCase(), others]).toEqual(['backgrounds', []]);
  expect(pdf.pages[page.number - 2].text).toMatch(/^(?!.*Backgrounds).*Later/i);
});

test('a heading with subsections is not left over a pointer to its table', () => {
  expect(
    pagesOf(CHAPTERS.Parts)
      .map(({ text }) => text)
      .join(' '),
  ).not.toMatch(/Terrain \(p/);
});

test('a long table that its author folded is folded again to fit one page', () => {
  expect([pagesOf(FOLDED).length, leftEdges(runsOf(FOLDED)) > 2]).toEqual([1, true]);
});

test('a folded table of two pages begins under its text, and lies on the spread', () => {
  const [{ number }] = pagesOf(INTRODUCED);
  expect(pagesOf(LONG).map((page) => page.number)).toEqual([number, number + 1]);
  expect(pagesOf(LONG).map(({ text }) => text.match(/d100/gi).length)).toEqual([2, 2]);
});

test('a map under its chapter’s title faces its key', () => {
  const map = pdf.pages.find(({ text }) => /Plan/i.test(text));
  expect([map.number % 2, pagesOf(KEY).at(-1).number]).toEqual([0, map.number + 1]);
});

test('a hex map does not float past its list of places', () => {
  const [map, list] = [/Fenland/i, /Bittern/].map((said) =>
    pdf.pages.find(({ text }) => said.test(text)),
  );
  expect(list.number).toBe(map.number);
});

test('neighbouring one-page chapters share a type size', () => {
  const [short, long] = PLAYBOOKS.map((text) => runsOf(text)[0].size);
  expect([short, long < 11]).toEqual([long, true]);
});

test('a list has the columns that were asked for', () => {
  expect(leftEdges(runsOf(LIST))).toBe(4);
});

test('columns begin level', () => {
  const [first, , third] = TOPS.map((entry) => runsOf(entry)[0]);
  expect([third.x > first.x, third.y]).toEqual([true, first.y]);
  const [left, right] = BROKEN.map((entry) => runsOf(entry)[0]);
  expect([right.x > left.x, right.y]).toEqual([true, left.y]);
});

test('a line that begins with a bold label is not indented', () => {
  const margin = Math.min(...pagesOf(LABELLED[0])[0].runs.map(({ x }) => x));
  for (const paragraph of LABELLED) expect(runsOf(paragraph)[0].x).toBeCloseTo(margin, 0);
});

test('two notes called together are not one number, and a link has its address', () => {
  const { text } = pagesOf(LIST)[0];
  expect(text).toMatch(
    /Toll ?1, ?2 at the archive \(example\.org\/pläne\/a%20b\), or https:\/\/example\.com\./,
  );
});

test('the index has sub-entries, and "see" in place of a page', () => {
  const { number } = pagesOf(LIST)[0];
  const { text } = pdf.pages.at(-2);
  expect(text).toContain(`Combat grapple ${number} retreat ${number}`);
  expect(text).toMatch(/Tiredness, see stamina(?! \d)/);
});

test('a card that is cut out keeps its note', async () => {
  const { pages } = await readPdf(pdf.files.get('pdf/cards-a4.pdf'), 0);
  expect(pages[0].text).toMatch(/Sees\. ?1.*Only once a day\./);
});

test('a form declares the font that its fields name', async () => {
  const form = (await PDFDocument.load(pdf.files.get('pdf/9-a4.pdf'))).getForm();
  const [, name] = /\/(\S+) [\d.]+ Tf/.exec(form.getFields()[0].acroField.getDefaultAppearance());
  expect(
    form.acroForm.dict.lookup(PDFName.of('DR')).lookup(PDFName.of('Font')).has(PDFName.of(name)),
  ).toBe(true);
});

test('a book that is over by its index is told so, and not to cut words', async () => {
  const chapters = {
    'a.md': `# One\n\n${times(2, () => `:::page\n${roller(4, 1)}\n:::`).join('\n\n')}`,
  };
  const [{ message }] = await refusal({ print: { pages: 4, index: true } }, chapters);
  expect(message).toBe(
    'The book takes 5 pages, not 4, and no chapter has a page to lose. The index takes 1: set `print.index: false` to leave it out.',
  );
});
