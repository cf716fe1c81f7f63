import { expect, test } from 'vitest';
import { drawnOnce } from '../../src/blocks/drawing/drawn-once.ts';

test('a drawing is made once for the same data, and a change to one copy reaches no other', () => {
  let times = 0;
  const draw = drawnOnce((marks) => (times++, { marks: [...marks.values()] }));
  draw(new Map([['a', 'crab']])).marks.push('secret');
  expect(draw(new Map([['a', 'crab']]))).toEqual({ marks: ['crab'] });
  expect(draw(new Map([['a', 'eel']]))).toEqual({ marks: ['eel'] });
  expect(times).toBe(2);
});
