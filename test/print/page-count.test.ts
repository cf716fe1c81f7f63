import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { geometry, pageSetup } from '../../print/geometry.ts';
import { sizingsOf } from '../../print/pages/fit/sizings.ts';
import { nearestQuotas } from '../../print/pages/fit/quotas.ts';
import { leewayOf } from '../../print/pages/break/spacing.ts';
import { steer } from '../../print/pages/fit/steer.ts';
import { printSettings } from '../../src/model/settings/print.ts';
import { folder, rollfold } from '../support/book.ts';
import { scribe } from './manuscripts.ts';
import { compareMarks, readPdf } from './pdf.ts';

const setupOf = (print) => pageSetup(printSettings.parse(print), []);

describe('a book with `print.pages`', () => {
  const { paragraphs, table, words } = scribe('count');
  const roller = () => table(['d8', 'Find'], 8, (at, column) => (column ? words(8) : at + 1));
  const chapters = Object.fromEntries(
    Object.entries({ Fen: 11, Ford: 4, Fort: 8, Fold: 14 }).map(([title, length], at) => [
      `${at}.md`,
      `# ${title}\n\n${paragraphs(length)}\n\n${roller()}`,
    ]),
  );
  async function build(print) {
    const out = path.join(folder(), 'out');
    const dir = folder({ ...chapters, 'book.yaml': JSON.stringify({ title: 'Fens', print }) });
    const result = await rollfold(['build', dir, '--out', out, '--only', 'pdf']);
    return { ...result, read: () => readPdf(path.join(out, 'pdf/booklet.pdf')) };
  }

  test.each([12, 16])('has exactly %i, none blank, in the type that it reports', async (count) => {
    const { stdout, stderr, read } = await build({ pages: count });
    expect(stdout, stderr).toContain(`${count} pages, none blank`);
    const { pages } = await read();
    expect(pages).toHaveLength(count);
    expect(pages.slice(2, -1).filter(({ marks }) => marks.length === 0)).toEqual([]);
    expect(compareMarks(Object.values(chapters).join(), pages)).toEqual({ lost: [], repeated: [] });
    const size = /Fitted with ([\d.]+) pt type, leading [\d.]+, margins top .* mm; chapters/.exec(
      stdout,
    )[1];
    expect(pages[2].runs.at(-1).size).toBeCloseTo(Number(size), 1);
  });

  test('that is too long is told how many words are over, and where to cut', async () => {
    const { code, stderr } = await build({ pages: 8, chapterStart: 'page' });
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /book\.yaml:1 error: The book is about [\d,]+ words over 8 pages: at 9\.5 pt it takes \d+\. To save a page, cut about \d+ words from “F\w+”/,
    );
  });

  test('that is too short is told by how many words', async () => {
    const { code, stderr } = await build({ pages: 32 });
    expect(code).toBe(1);
    expect(stderr).toMatch(/about [\d,]+ words short of 32 pages: at 12\.5 pt it fills \d+/);
  });
});

describe('the settings to choose among', () => {
  test("run from the theme's least to its most, through its own", () => {
    const sizings = sizingsOf(setupOf({}));
    expect([0, 20, 40].map((at) => sizings[at].setting.typeSize)).toEqual([9.5, 11, 12.5]);
    expect(sizings[0].bulk).toBeLessThan(sizings[40].bulk);
  });

  test('leave a page no tighter leading than the theme allows', () => {
    const setup = setupOf({});
    const [least, usual, most] = [0, 20, 40].map((at) =>
      leewayOf(setup, sizingsOf(setup)[at].geometry),
    );
    expect([least[0], usual[0] < 0, usual[1] > 0, most[1]].map(Number).map(Math.abs)).toEqual([
      0, 1, 1, 0,
    ]);
  });

  test('leave alone what the author has set', () => {
    const setup = setupOf({ typeSize: 10, margins: { inner: 20 }, chapterStart: 'right' });
    const chosen = sizingsOf(setup).map(
      ({ setting }) => `${setting.typeSize} ${setting.margins.inner}`,
    );
    expect([...new Set(chosen), ...setup.chapterStarts]).toEqual(['10 20', 'right']);
  });
});

describe('quotas', () => {
  const cover = { length: 1, fixed: 1 };
  const share = (runs, target) => {
    const [{ pages }, over] = nearestQuotas(
      [cover, ...runs, cover].map((run) => ({ ...run, squeeze: 1.085 })),
      target,
    );
    return { pages: pages.slice(1, -1), over };
  };
  const runs = [{ length: 4.5 }, { length: 5.05 }, { length: 2.9 }];

  test.each([
    [16, [5, 6, 3], 0],
    [15, [5, 5, 3], 0],
    [17, [5, 6, 4], 0],
    [12, [5, 5, 3], 3],
  ])('for %i pages, change the runs that are nearest to changing', (target, pages, over) => {
    expect(share(runs, target)).toEqual({ pages, over });
  });

  test('stretch a run rather than leave a blank before a spread', () => {
    expect(share([{ length: 4.9 }, { length: 2, fixed: 2, side: 'verso' }], 10).pages).toEqual([
      6, 2,
    ]);
  });

  test('are met by tightening, by running short, and by where the last page ends', () => {
    expect(steer(5.2, 5, 34).spacing.step).toBeLessThan(0);
    expect(steer(4.5, 5, 34)).toMatchObject({ spacing: { step: 0 }, short: 0 });
    expect(steer(3.9, 5, 34).short).toBeGreaterThan(0);
    expect([2, 1].map((pages) => steer(0.9, pages, 34).last)).toEqual([false, true]);
  });
});

describe('trims', () => {
  test.each([
    ['a6', [105, 148]],
    ['90x160mm', [90, 160]],
    ['90 × 160 mm', [90, 160]],
    ['5x8in', [127, 203]],
  ])('%s', (trim, size) => {
    const { width, height } = setupOf({ trim }).trim;
    expect([width, height].map((side) => Math.round((side / 72) * 25.4))).toEqual(size);
  });

  test.each(['a3', '90x160', '9x16mm', '900x1600mm'])('%s is refused, with the choices', (trim) => {
    expect(printSettings.safeParse({ trim }).error.issues[0].message).toContain('such as 90x160mm');
  });

  test('margins that would leave no text give way', () => {
    const { text } = geometry(setupOf({ trim: '70x70mm', margins: { inner: 50, outer: 50 } }));
    expect(text.width).toBeGreaterThan(55);
  });
});
