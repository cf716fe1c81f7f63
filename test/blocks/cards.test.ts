import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planCards } from '../../print/cards/plan.ts';
import { rendered } from './support.ts';

const deck = (
  attributes,
  table = '| d2 | Find | Use |\n|-|-|-|\n| 1 | Rope | Ties. |\n| 2 | Lamp | Burns. |',
) => `# A\n\n:::cards${attributes}\n${table}\n:::\n`;

test('a card is titled by its first result column, whether or not the table rolls', async () => {
  const rolled = await rendered(deck(''));
  expect([rolled.texts('.card-title'), rolled.texts('.card-key')]).toEqual([
    ['Rope', 'Lamp'],
    ['1', '2'],
  ]);
  const plain = await rendered(deck('', '| Find | Use | Worth |\n|-|-|-|\n| Rope | Ties. | 2p |'));
  expect(plain.texts('.card > *')).toEqual(['Rope', 'Use Ties.', 'Worth 2p']);
  expect([rolled.at, plain.at]).toEqual([[], []]);
});

test.each([
  ['63x88mm', 63, 88],
  ['"70 × 120 MM"', 70, 120],
  ['2.5x3.5in', 63.5, 88.9],
  ['"6,3x8,8cm"', 63, 88],
  ['mini', 44, 67],
])('size=%s', async (size, width, height) => {
  const { style } = (await rendered(deck(`{size=${size}}`))).one('.deck').properties;
  expect(style.match(/[\d.]+/g).map(Number)).toEqual([
    expect.closeTo(width),
    expect.closeTo(height),
  ]);
});

test.each(['63x88', 'huge', '300x400mm', '5x5mm'])(
  'size=%s gets its line and a mend',
  async (size) => {
    const { messages } = await rendered(deck(`{size=${size}}`));
    expect(messages).toMatchObject([{ line: 3, message: expect.stringContaining('`63x88mm`') }]);
  },
);

test('cards without a table keep their words, and say what is missing', async () => {
  const { at, texts } = await rendered(deck('', 'Only words.'));
  expect([at, texts('p').at(-1)]).toEqual([['a.md:3 block-table'], 'Only words.']);
});

test('every card is on the paper once, and its back lies behind it', () => {
  const decks = fc.array(
    fc.record({
      width: fc.integer({ min: 25, max: 195 }),
      height: fc.integer({ min: 25, max: 265 }),
      count: fc.integer({ min: 1, max: 40 }),
      hasBack: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  );
  const papers = fc.constantFrom({ width: 210, height: 297 }, { width: 215.9, height: 279.4 });
  const holds = fc.property(decks, papers, (all, paper) => {
    const sides = planCards(all, paper);
    const step = all.some(({ hasBack }) => hasBack) ? 2 : 1;
    const seen = all.map(() => []);
    for (let index = 0; index < sides.length; index += step) {
      const { deck: which, places } = sides[index];
      const { width, height, hasBack } = all[which];
      seen[which].push(...places.map(({ card }) => card));
      expect(
        places.every(
          ({ x, y }) => Math.min(x, y, paper.width - x - width, paper.height - y - height) >= 7,
        ),
      ).toBe(true);
      const flipped = places.map(({ x, y }) => ({ x: paper.width - x - width, y }));
      if (step === 2) expect(sides[index + 1].places).toEqual(hasBack ? flipped : []);
    }
    expect(seen).toEqual(all.map(({ count }) => [...Array(count).keys()]));
  });
  fc.assert(holds, { seed: 16, numRuns: 60 });
});
