import { describe, expect, test } from 'vitest';
import { pageRange } from '../../../print/sheets/impose.ts';
import { planMini, planPamphlet } from '../../../print/sheets/panels.ts';
import { PAPERS } from '../../../print/sheets/paper.ts';
import { pageSizeOf } from '../../../src/model/format.ts';
import { bookWith, cut, drawnMaster, labels, MM, readSides } from './support.ts';

async function sheets(pages, print, more = {}, output = 'zine') {
  const { width, height } = pageSizeOf(bookWith({ print }).settings.print);
  const master = await drawnMaster(pages, {
    trim: { width: width * MM, height: height * MM },
    inset: 7 * MM,
  });
  return (await cut(master, output, { print, ...more })).files;
}

const labelsOn = ({ words }) => words.filter(({ text }) => /^P\d+$/.test(text));

describe('a pamphlet', () => {
  /**
   * Prints both sides on one sheet, lays it inside up, and folds the flap and then the cover inwards.
   * Returns what shows, from left to right, as it is opened again and then turned over.
   */
  function fold([outside, inside], { flip = 'short-edge', rtl = false } = {}) {
    const { width } = outside;
    // Every word as it lies when the inside faces up. A reader turns the sheet from side to side.
    const across = (x) => (rtl ? width - x : x);
    let ink = [
      ...labelsOn(outside).map((word) => ({
        ...word,
        x: width - across(word.x),
        face: -1,
        layer: 0,
      })),
      ...labelsOn(inside).map((word) => {
        const inverted = flip === 'long-edge';
        const x = across(inverted ? width - word.x : word.x);
        return { ...word, x, up: inverted ? -word.up : word.up, face: 1, layer: 0 };
      }),
    ];
    const seen = (face) =>
      [...Map.groupBy(ink, ({ x }) => Math.floor((3 * x) / width))]
        .sort(([a], [b]) => a - b)
        .map(
          ([, pile]) =>
            pile.filter((one) => one.face === face).sort((a, b) => face * (b.layer - a.layer))[0],
        )
        .map(({ text, up }) => (up > 0 ? text : `${text} upside down`));
    const crease = (at, moves, layer) => {
      ink = ink.map((one) =>
        moves(one.x) ? { ...one, x: 2 * at - one.x, face: -one.face, layer } : one,
      );
    };
    const open = seen(1);
    crease((2 * width) / 3, (x) => x > (2 * width) / 3, 1);
    const halfOpen = seen(1);
    crease(width / 3, (x) => x < width / 3, 2);
    return [seen(1), halfOpen, open, seen(-1)];
  }
  const IN_ORDER = [['P1'], ['P2', 'P5'], ['P2', 'P3', 'P4'], ['P6']];

  test.for(['a4', 'letter'])('on %s folds into reading order, at its true size', async (paper) => {
    const sides = await readSides(
      (await sheets(6, { format: 'pamphlet' }))[`pamphlet-${paper}.pdf`],
    );
    expect(fold(sides)).toEqual(IN_ORDER);
    expect(sides.flatMap(labelsOn).map(({ size }) => size)).toEqual(Array(6).fill(10));
    expect(sides[0].width).toBeCloseTo(PAPERS[paper].height);
  });

  test('has its back the right way up when flipped on the long edge, and not if that is ignored', async () => {
    const zine = { flip: 'long-edge' };
    const sides = await readSides(
      (await sheets(6, { format: 'pamphlet' }, { zine }))['pamphlet-a4.pdf'],
    );
    expect(fold(sides, zine)).toEqual(IN_ORDER);
    expect(fold(sides)).not.toEqual(IN_ORDER);
  });

  test('in a right-to-left language opens the other way', async () => {
    const files = await sheets(6, { format: 'pamphlet' }, { language: 'he' });
    expect(fold(await readSides(files['pamphlet-a4.pdf']), { rtl: true })).toEqual(IN_ORDER);
  });

  test('has a flap that is narrower, with its folds in one place on both sides', () => {
    const [outside, inside] = planPamphlet(PAPERS.a4, 'ltr').map(({ panels }) =>
      panels.map(({ box }) => Math.round((box.width / MM) * 10) / 10),
    );
    expect(outside).toEqual([97.7, 99.7, 99.7]);
    expect(inside.toReversed()).toEqual(outside);
  });

  test('in landscape has its panels on their sides, in the same order', async () => {
    const files = await sheets(6, { format: 'pamphlet', orientation: 'landscape' });
    const sides = await readSides(files['pamphlet-a4.pdf']);
    const thirds = sides.map((side) =>
      labelsOn(side).map(({ text, x, up }) => [text, Math.floor((3 * x) / side.width), up]),
    );
    expect(thirds[1]).toEqual([
      ['P2', 0, 0],
      ['P3', 1, 0],
      ['P4', 2, 0],
    ]);
  });

  test('shrinks rather than put words where the printer cannot reach', async () => {
    const files = await sheets(6, { format: 'pamphlet' }, { zine: { margin: 12 } });
    const [{ words }] = await readSides(files['pamphlet-letter.pdf']);
    expect(Math.min(...words.map(({ x }) => x))).toBeGreaterThan(12 * MM - 0.01);
  });

  test('goes to a shop as two sides with bleed, once its paper is named', async () => {
    const files = await sheets(6, { format: 'pamphlet', trim: 'a4' }, {}, 'press');
    const sides = await readSides(files['press-book.pdf']);
    expect(labels(sides)).toEqual(['P5 P6 P1', 'P2 P3 P4']);
    expect(sides[0].width).toBeCloseTo(PAPERS.a4.height + 18);
    await expect(sheets(6, { format: 'pamphlet' }, {}, 'press')).rejects.toThrow(
      'Set `print.trim`',
    );
  });
});

describe('a mini-zine', () => {
  /** Cuts the sheet, and follows the paper from the cover. A spread must be joined at its spine. */
  function leafThrough(side, { cuts, panels: [{ box: cell }] }) {
    const panels = labelsOn(side).map(({ text, x, y, up }) => {
      return { text, up, column: Math.floor(x / cell.width), row: Math.floor(y / cell.height) };
    });
    const isJoined = (a, b) => {
      const [x, y] = [
        ((a.column + b.column + 1) / 2) * cell.width,
        ((a.row + b.row + 1) / 2) * cell.height,
      ];
      const isCut = cuts.some(
        ([from, to]) => Math.hypot((from.x + to.x) / 2 - x, (from.y + to.y) / 2 - y) < 1,
      );
      return Math.abs(a.column - b.column) + Math.abs(a.row - b.row) === 1 && !isCut;
    };
    const read = [panels.find(({ text }) => text === 'P1')];
    while (read.length < panels.length) {
      const last = read.at(-1);
      const joined = panels.filter((one) => isJoined(last, one));
      expect(joined).toHaveLength(2);
      const spine = read.length % 2 === 0 ? 1 : -1;
      const acrossSpine = joined.find(
        (one) => one.row === last.row && one.column - last.column === spine * last.up,
      );
      // After an even page comes the one that faces it; after an odd one, the one on its back.
      read.push(spine > 0 ? acrossSpine : joined.find((one) => one !== acrossSpine));
    }
    return read.map(({ text }) => text);
  }
  const inOrder = (pages) => pageRange(1, pages).map((page) => `P${page}`);

  test.for([
    [8, 'a4'],
    [8, 'letter'],
    [16, 'a4'],
    [16, 'letter'],
  ])('of %i panels on %s reads in order', async ([pages, paper]) => {
    const [side, ...others] = await readSides(
      (await sheets(pages, { format: 'mini', pages }))[`mini-zine-${paper}.pdf`],
    );
    expect([leafThrough(side, planMini(pages, PAPERS[paper], 'ltr')), others]).toEqual([
      inOrder(pages),
      [],
    ]);
    expect(labelsOn(side).map(({ size }) => size)).toEqual(Array(pages).fill(10));
  });

  test('is also cut from a booklet of sixteen pages', async () => {
    const { files } = await cut(await drawnMaster(16), 'zine', { zine: { mini: true } });
    const [side] = await readSides(files['mini-zine-a4.pdf']);
    expect(leafThrough(side, planMini(16, PAPERS.a4, 'ltr'))).toEqual(inOrder(16));
  });
});

test('flat sheets are offered on each paper, turned as they are, with nothing to fold', async () => {
  const files = await sheets(2, { format: 'sheet', orientation: 'landscape' });
  expect(Object.keys(files)).toEqual(['sheet-a4.pdf', 'sheet-letter.pdf']);
  const sides = await readSides(files['sheet-letter.pdf']);
  expect([labels(sides), sides[0].width, sides[0].height]).toEqual([['P1', 'P2'], 792, 612]);
});
