import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockChange } from '../../src/editor/preview/block-change.ts';

test('a change makes the old blocks into the new', () => {
  const blocks = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 6 });
  const holds = fc.property(blocks, blocks, (before, now) => {
    const { at, count, html } = blockChange(before, now);
    expect(before.toSpliced(at, count, html).join('')).toBe(now.join(''));
  });
  fc.assert(holds, { seed: 1 });
});

test('a block that has only moved down stays, and one that rolls needs a new page', () => {
  const roller = (line, row = 'Eels') => `<rollfold-roller data-line="${line}">${row}`;
  expect(blockChange([roller(1)], ['<p>', roller(3)])).toEqual({ at: 0, count: 0, html: '<p>' });
  expect(blockChange([roller(1)], [roller(1, 'Owls')])).toBe(undefined);
});
