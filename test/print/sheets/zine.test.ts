import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { imposeZine } from '../../../print/sheets/impose.ts';
import { PAPERS } from '../../../print/sheets/paper.ts';
import { A5, bookWith, cut, drawnMaster, labels, MM, promised, readSides } from './support.ts';

const isLabel = ({ text }) => /^P?\d+$/.test(text);

/** A side as it looks after a half turn on the table. */
const turned = ({ width, height, words }) => ({
  width,
  height,
  words: words.map((word) => ({ ...word, x: width - word.x, y: height - word.y, up: -word.up })),
});

/** A side as a mirror shows it, in which a book that is bound on the right is bound on the left. */
const mirrored = (side) => ({
  ...side,
  words: side.words.map((word) => ({ ...word, x: side.width - word.x })),
});

/** Prints sides in pairs, nests and folds the sheets, and leafs through the result. */
function fold(sides, { flip = 'short-edge', signature = Infinity } = {}) {
  const half = ({ width, words }, right) =>
    words
      .filter((word) => isLabel(word) && word.x > width / 2 === right)
      .map(({ text, up }) => (up > 0 ? text : `${text} upside down`))
      .join(' ');
  const nest = ([front, printed, ...inner]) => {
    if (!front) return [];
    // A reader turns a leaf sideways, so what was printed head over heels is seen that way.
    const back = flip === 'long-edge' ? turned(printed) : printed;
    const [first, last] = [half(front, true), half(front, false)];
    return [first, half(back, false), ...nest(inner), half(back, true), last];
  };
  if (sides.length === 0) return [];
  const rest = sides.slice(signature * 2);
  return [...nest(sides.slice(0, signature * 2)), ...fold(rest, { flip, signature })];
}

function inOrder(pages, length = Math.ceil(pages / 4) * 4) {
  const before = Array.from({ length: length - 1 }, (_, at) =>
    at < pages - 1 ? `P${at + 1}` : '',
  );
  return [...before, `P${pages}`];
}

function leastMargin(sides) {
  const distances = sides.flatMap(({ width, height, words }) =>
    words.flatMap(({ x, y, up, size, width: length }) => [
      ...[x, x + up * length].flatMap((at) => [at, width - at]),
      ...[y - up * size * 0.2, y + up * size * 0.7].flatMap((at) => [at, height - at]),
    ]),
  );
  return Math.min(...distances);
}

describe('a folded zine', () => {
  test.for(['short-edge', 'long-edge'])(
    'of a right-to-left book is bound on the right, flipped on the %s',
    async (flip) => {
      const { files } = await cut(await drawnMaster(7), 'zine', { language: 'he', zine: { flip } });
      const sides = await readSides(files['zine-a4.pdf']);
      expect(fold(sides.map(mirrored), { flip })).toEqual(inOrder(7));
    },
  );

  test('without a back cover is padded at its end', async () => {
    const { files } = await cut(await drawnMaster(6), 'zine', { print: { covers: 'front' } });
    expect(fold(await readSides(files['zine-a4.pdf']))).toEqual([...inOrder(6, 6), '', '']);
  });

  test.for([6, 7])(
    'of %i pages keeps the page placed inside its back cover there',
    async (pages) => {
      const master = await drawnMaster(pages, { insideCovers: [2, pages - 1] });
      const { files } = await cut(master, 'zine', { zine: { mini: true } });
      const ending = [`P${pages - 1}`, `P${pages}`];
      const text = inOrder(pages - 1, 7).slice(0, -1);
      expect(fold(await readSides(files['zine-a4.pdf']))).toEqual([...text, ...ending]);

      // The upright row of a mini-zine has its sixth, seventh, eighth and first panels.
      const [{ width, words }] = await readSides(files['mini-zine-a4.pdf']);
      const upright = words.filter((word) => isLabel(word) && word.up > 0);
      const inPanel = (at) => upright.find(({ x }) => Math.floor((4 * x) / width) === at)?.text;
      expect([1, 2].map(inPanel)).toEqual(ending);
    },
  );

  test.for([2, 4, 5, 7, 8, 14])(
    'of %i pages reads in order, padded before the back cover',
    async (pages) => {
      const { files } = await cut(await drawnMaster(pages), 'zine');
      for (const [paper, size] of [
        ['a4', [842, 595]],
        ['letter', [792, 612]],
      ]) {
        const sides = await readSides(files[`zine-${paper}.pdf`]);
        expect(fold(sides)).toEqual(inOrder(pages));
        for (const { width, height, rotate } of sides) {
          expect([Math.round(width), Math.round(height), rotate]).toEqual([...size, 0]);
        }
      }
    },
  );

  test.for([
    { flip: 'long-edge' },
    { signature: 2 },
    { signature: 3, flip: 'long-edge', creep: 0.3 },
  ])('reads in order with %o, and not if that is ignored', async (zine) => {
    const { files } = await cut(await drawnMaster(18), 'zine', { zine });
    const sides = await readSides(files['zine-a4.pdf']);
    expect(fold(sides, zine)).toEqual(inOrder(18));
    expect(fold(sides)).not.toEqual(inOrder(18));
  });

  test.for(['same-order', 'reversed'])(
    'reads in order when the backs are fed %s',
    async (backs) => {
      const { files } = await cut(await drawnMaster(11), 'zine', {
        zine: { duplex: 'manual', backs },
      });
      const fronts = await readSides(files['zine-letter-fronts.pdf']);
      const second = await readSides(files['zine-letter-backs.pdf']);
      const sides = fronts.flatMap((front) => [
        front,
        backs === 'reversed' ? second.pop() : second.shift(),
      ]);
      expect(fold(sides)).toEqual(inOrder(11));
    },
  );

  test.for([
    ['A5', A5, 5],
    ['half-letter', { width: 396, height: 612 }, 5],
    ['6 × 9', { width: 432, height: 648 }, 12],
    ['Letter', PAPERS.letter, 5],
  ])('keeps even the corners of a %s page out of the dead margin', async ([, trim, margin]) => {
    const master = await drawnMaster(8, { trim, inset: 0 });
    const { files } = await cut(master, 'zine', { zine: { margin, creep: 0.5, mini: true } });
    for (const name of ['zine-a4', 'zine-letter', 'mini-zine-a4', 'mini-zine-letter']) {
      const least = leastMargin(await readSides(files[`${name}.pdf`]));
      expect(least).toBeGreaterThan(margin * MM - 0.01);
      expect(least).toBeLessThan(margin * MM + 2);
    }
  });

  test('sets each sheet nearer the fold than the one around it, by the creep', async () => {
    const { files } = await cut(await drawnMaster(12), 'zine', { zine: { creep: 0.4 } });
    const words = (await readSides(files['zine-a4.pdf'])).flatMap((side) => side.words);
    const x = (page) => words.find(({ text }) => text === `P${page}`).x / MM;
    expect(x(1) - x(3)).toBeCloseTo(0.4);
    expect(x(3) - x(5)).toBeCloseTo(0.4);
    expect(x(7) - x(5)).toBeCloseTo(0);
    expect(x(2) - x(4)).toBeCloseTo(-0.4);
  });

  test('reads in order for any length and settings', () => {
    const settings = fc.record({
      flip: fc.constantFrom('short-edge', 'long-edge'),
      signature: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
      creep: fc.constantFrom(0, 0.1, 0.5),
      margin: fc.integer({ min: 0, max: 20 }),
    });
    const asSide = (placements) => ({
      width: PAPERS.a4.height,
      height: PAPERS.a4.width,
      words: placements.map(({ page, box, upsideDown }) => ({
        text: `P${page}`,
        x: box.x + box.width / 2,
        up: upsideDown ? -1 : 1,
      })),
    });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 430 }), settings, (pages, zine) => {
        const sheets = imposeZine(pages, A5, PAPERS.a4, zine);
        const sides = sheets.flatMap(({ front, back }) => [asSide(front), asSide(back)]);
        expect(fold(sides, zine)).toEqual(inOrder(pages));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('that is too thick gets a warning, until it has signatures', async () => {
    const master = await drawnMaster(84);
    expect((await cut(master, 'zine')).messages).toMatchObject([{ rule: 'zine-thick' }]);
    expect((await cut(master, 'zine', { zine: { signature: 8 } })).messages).toEqual([]);
  });
});

describe('the duplex test', () => {
  test.for(['short-edge', 'long-edge'])('is one sheet that folds like a %s zine', async (flip) => {
    const { files } = await cut(await drawnMaster(4), 'zine', { zine: { flip } });
    expect(fold(await readSides(files['duplex-test-a4.pdf']), { flip })).toEqual([
      '1',
      '2',
      '3',
      '4',
    ]);
  });

  test('is translated, where its face has the letters', async () => {
    const words = { testFront: 'Сложите лист.', testBack: '完了' };
    const { files } = await cut(await drawnMaster(4), 'zine', { words });
    const [front] = await readSides(files['duplex-test-letter.pdf']);
    expect(front.words.map(({ text }) => text).join(' ')).toMatch(/Pages 1 to 4.*Сложите лист\./);
  });
});

describe('a mini-zine', () => {
  /** The slit leaves the panels joined in a ring. Follows it from the cover, turning each upright. */
  function leafThrough(side) {
    const row = ({ width, height, words }) =>
      [0, 1, 2, 3].map((column) =>
        words
          .filter((word) => isLabel(word) && word.up > 0 && word.y < height / 2)
          .filter(({ x }) => Math.floor((4 * x) / width) === column)
          .map(({ text }) => text)
          .join(' '),
      );
    const ring = [...row(side), ...row(turned(side))];
    return [...ring.slice(3), ...ring.slice(0, 3)];
  }

  const mini = async (master) =>
    readSides((await cut(master, 'zine', { zine: { mini: true } })).files['mini-zine-a4.pdf']);

  test.for([8, 5])('of %i pages is one side that reads in order', async (pages) => {
    expect((await mini(await drawnMaster(pages))).map(leafThrough)).toEqual([inOrder(pages, 8)]);
  });

  test('of a right-to-left book reads in order from the other end', async () => {
    const { files } = await cut(await drawnMaster(8), 'zine', {
      language: 'he',
      zine: { mini: true },
    });
    const [side] = await readSides(files['mini-zine-a4.pdf']);
    expect(leafThrough(mirrored(side))).toEqual(inOrder(8));
  });

  test('drops blank pages to fit', async () => {
    const [side] = await mini(await drawnMaster(10, { blanks: [2, 9] }));
    expect(leafThrough(side)).toEqual(['P1', 'P3', 'P4', 'P5', 'P6', 'P7', 'P8', 'P10']);
  });

  test('refuses a longer book', async () => {
    await expect(mini(await drawnMaster(17))).rejects.toThrow(
      'A mini-zine holds 16 pages at most, covers included, and this book has 17 that are not blank.',
    );
  });
});

describe('a worksheet', () => {
  const tree = { type: 'root', children: [] };
  const chapters = [
    { slug: 'rules', tree },
    { slug: 'hero', file: 'hero.md', worksheet: true, tree },
  ];

  test('that is wider than it is tall lies on paper turned the same way', async () => {
    const spans = [{ slug: 'hero', firstPage: 2, lastPage: 2 }];
    const master = await drawnMaster(3, { trim: { width: 842, height: 595 }, chapters: spans });
    const [side] = await readSides((await cut(master, 'pdf', {}, chapters)).files['hero-a4.pdf']);
    expect([side.width, side.height].map(Math.round)).toEqual([842, 595]);
    expect(side.words[0].size).toBeGreaterThan(9.4);
  });

  test('is its chapter’s pages, enlarged to the paper', async () => {
    const spans = [{ slug: 'hero', firstPage: 4, lastPage: 6 }];
    const master = await drawnMaster(8, { inset: 0, blanks: [6], chapters: spans });
    const { files } = await cut(master, 'pdf', {}, chapters);
    expect(Object.keys(files)).toEqual(['booklet.pdf', 'hero-a4.pdf', 'hero-letter.pdf']);
    const sides = await readSides(files['hero-letter.pdf']);
    expect(labels(sides)).toEqual(['P4', 'P5']);
    expect(sides[0]).toMatchObject({ width: 612, height: 792 });
    expect(leastMargin(sides) / MM).toBeCloseTo(5, 0);
  });

  test('that is not in the printed book is named', async () => {
    await expect(cut(await drawnMaster(4), 'pdf', {}, chapters)).rejects.toThrow('hero.md has');
  });

  test('never takes the name of a zine', () => {
    const slugs = ['zine', 'mini-zine', 'duplex-test'].map((slug) => ({ ...chapters[1], slug }));
    const names = promised(bookWith({ zine: { mini: true } }, slugs), ['pdf', 'zine']);
    expect(new Set(names).size).toBe(13);
  });
});

test('the files made are the files promised', async () => {
  const settings = { zine: { grey: true, mini: true, duplex: 'manual' } };
  const { files } = await cut(await drawnMaster(4), 'zine', settings);
  expect(Object.keys(files)).toEqual(promised(bookWith(settings), ['zine']));
  expect(promised(bookWith(), ['pdf', 'zine', 'press'])).toEqual([
    'booklet.pdf',
    'zine-a4.pdf',
    'duplex-test-a4.pdf',
    'zine-letter.pdf',
    'duplex-test-letter.pdf',
    'press-interior.pdf',
    'press-cover.pdf',
    'press-preflight.txt',
  ]);
});
