import { statSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { resolutions, survey } from '../art/survey.ts';
import { checkout, folder, rollfold, run } from '../support/book.ts';
import { loadPath } from '../support/manuscript.ts';

const content = path.join(checkout, 'content');
const book = await loadPath(content);
const HOUSE_RULES = {
  smith: ['The spread', 'The Fool’s step'],
  woodcut: ['The dance of Death', 'The broadside'],
  armorial: ['Bearing arms', 'Ransom'],
};
const TITLE_SIZE = 18;

test('the book has three editions, and checks clean', async () => {
  expect(book.editions.map(({ id }) => id)).toEqual(Object.keys(HOUSE_RULES));
  expect(await rollfold(['check', content, '--strict'])).toMatchObject({ code: 0 });
});

const squeezed = (text) => text.replace(/[\s\u00ad]/g, '').toLowerCase();
const holds = (page, words) => squeezed(page.text).includes(squeezed(words));
const numbers = (pages) => pages.map(({ number }) => number);

/** The greys under the middle of a run's small letters. */
function under({ left, baseline, width, size }, { data, width: stride }) {
  const start = Math.round(baseline - size * 0.2) * stride + Math.ceil(left);
  return [...data.subarray(start, start + Math.floor(width))];
}

/** The deepest stretch of a page with neither text nor picture, as a share of its height. */
function widestGap({ runs, art, ground: { height } }) {
  const spans = runs.map(({ baseline, size }) => [(baseline - size) / height, baseline / height]);
  if (art.area > 0) spans.push([art.top, art.bottom]);
  let [reached, widest] = [0, 0];
  for (const [top, bottom] of [...spans.sort(([a], [b]) => a - b), [1, 1]]) {
    widest = Math.max(widest, top - reached);
    reached = Math.max(reached, bottom);
  }
  return widest;
}

describe.each(book.editions)('$title', (edition) => {
  let built, file, pages, inside;
  const opening = (title) =>
    inside.find(({ runs }) => {
      const large = runs.filter(({ size }) => size > TITLE_SIZE).map(({ text }) => text);
      return squeezed(large.join('')).includes(squeezed(title));
    });

  beforeAll(async () => {
    const out = path.join(folder(), 'out');
    const flags = ['--out', out, '--only', 'pdf', '--edition', edition.id];
    built = await rollfold(['build', content, ...flags]);
    file = path.join(out, 'pdf/booklet.pdf');
    pages = await survey(file);
    inside = pages.slice(1, -1);
  });

  test('builds without a warning, in the forty pages that its blurb promises, under 20 MB', () => {
    expect(built.stderr).not.toMatch(/warning|error/);
    expect(pages).toHaveLength(40);
    expect(statSync(file).size).toBeLessThan(20e6);
  });

  test('has a picture and its words on each cover', () => {
    const [front, back] = [pages[0], pages.at(-1)];
    expect(holds(front, book.title) && holds(front, edition.title)).toBe(true);
    expect(holds(back, 'wants to measure your beard')).toBe(true);
    expect(Math.min(front.art.area, back.art.area)).toBeGreaterThan(0.05);
  });

  test.each(['Fighter', 'Cleric', 'Magic-User', 'Thief'])('a plate faces the %s', (name) => {
    const { number } = opening(`The ${name}`);
    expect(number % 2).toBe(1);
    expect(pages[number - 2].art.area).toBeGreaterThan(0.5);
    expect(pages[number - 2].runs.length).toBeLessThan(4);
  });

  test('four spreads in five have a tenth of a page of art', () => {
    const spreads = inside.flatMap((page, index) =>
      index % 2 ? [] : [page.art.area + inside[index + 1].art.area],
    );
    const share = spreads.filter((area) => area >= 0.1).length / spreads.length;
    expect(share).toBeGreaterThanOrEqual(0.8);
  });

  test('no page has a quarter of its depth empty', () => {
    expect(numbers(inside.filter((page) => widestGap(page) > 0.25))).toEqual([]);
  });

  test('no picture is stretched, or under 300 ppi', async () => {
    const pictures = await resolutions(file);
    expect(pictures.length).toBeGreaterThan(25);
    const faulty = ({ across, down }) => across < 300 || Math.abs(across / down - 1) > 0.01;
    expect(pictures.filter(faulty)).toEqual([]);
  });

  test('no text lies on a busy ground', () => {
    const busy = pages.flatMap(({ number, runs, ground }) =>
      runs
        // Initials and the covers' spaced capitals are drawn as shapes, and so are in the ground.
        .filter(({ text }) => !/^\p{Lu}$/u.test(text))
        .filter(({ text }) => ![book.title, `${edition.title} edition`].includes(text))
        .filter((one) => Math.max(...under(one, ground)) - Math.min(...under(one, ground)) > 40)
        .map(({ text }) => `${number}: ${text}`),
    );
    expect(busy).toEqual([]);
  });

  test("all text but the character sheet's labels is 9 pt or more", () => {
    const sheet = opening('Character Sheet');
    const small = pages.filter((page) => page !== sheet && page.runs.some(({ size }) => size < 9));
    expect(numbers(small)).toEqual([]);
  });

  test('every chapter opens with a drop cap', () => {
    const plain = book.chapters.filter(({ title, worksheet }) => {
      const { runs } = opening(title);
      // For a screen reader, the PDF's text has the letter at the text's size, against its word.
      const isInitial = ({ text, left }, at) =>
        /^\p{Lu}$/u.test(text) &&
        left > 50 &&
        runs.slice(at + 1, at + 4).some((next) => next.left > left);
      return !worksheet && !runs.some(isInitial);
    });
    expect(plain.map(({ title }) => title)).toEqual([]);
  });

  test('tables are ruled, and headed in true small capitals', async () => {
    const { number, runs, ground } = opening('The Market');
    const middle = (row) => ground.data.subarray(row * ground.width + 80, row * ground.width + 340);
    const rows = Array.from({ length: ground.height }, (_, row) => row);
    const ruled = (row) => row > 0 && middle(row).every((grey) => grey < 250);
    expect(rows.filter((row) => ruled(row) && !ruled(row - 1)).length).toBeGreaterThan(10);

    // Faked small capitals are capitals at a smaller size. Lower case would have a descender.
    const head = runs.find(({ text }) => /^weapon$/i.test(text));
    expect(head.size).toBeCloseTo(runs.find(({ text }) => text === 'Dagger').size, 1);
    const strip = { x: head.left, y: head.baseline + 1, W: head.width, H: 1 };
    const box = Object.entries(strip).flatMap(([key, at]) => [`-${key}`, `${Math.round(at * 8)}`]);
    const out = path.join(folder(), 'strip');
    const page = ['-f', `${number}`, '-l', `${number}`, '-singlefile'];
    await run('pdftoppm', ['-png', '-r', '576', ...page, ...box, file, out]);
    const [{ min, max }] = (await sharp(`${out}.png`).stats()).channels;
    expect(max - min).toBeLessThan(20);
  });

  test('prints its own two house rules, and no others', () => {
    const page = opening('House Rules');
    const printed = Object.values(HOUSE_RULES)
      .flat()
      .filter((rule) => holds(page, rule));
    expect(printed).toEqual(HOUSE_RULES[edition.id]);
  });

  test('credits its rules, pictures and type in the colophon', () => {
    const makers = [
      'J. Stater',
      'gaming blog of 2019',
      edition.fonts.display.credit,
      ...Object.values(edition.pictures).map(({ credit }) => credit),
    ];
    // A name may be hyphenated at the end of a line.
    const text = squeezed(opening('Colophon').text).replaceAll('-', '');
    expect(makers.filter((name) => !text.includes(squeezed(name).replaceAll('-', '')))).toEqual([]);
  });

  test('has its character sheet at full size too', async () => {
    const [sheet, ...rest] = await survey(file.replace('booklet.pdf', 'character-sheet-a4.pdf'));
    expect([holds(sheet, 'Cause of death'), sheet.ground.height, rest]).toEqual([true, 842, []]);
    const width = ({ runs }) => runs.find(({ text }) => /^constitution$/i.test(text)).width;
    expect(width(sheet) / width(opening('Character Sheet'))).toBeGreaterThan(1.3);
  });
});
