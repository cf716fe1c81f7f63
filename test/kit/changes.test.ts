import { expect, test } from 'vitest';
import { differing, only, undoable } from '../../components/kit/changes.ts';

const change = { message: '', before: { diary: { day: 9 } }, after: { diary: { day: 0 } } };

test('a change can be undone until its own values move on', () => {
  expect(undoable(change, { diary: { day: 0 }, other: 'changed since' })).toBe(true);
  expect(undoable(change, { diary: { day: 1 } })).toBe(false);
  expect(undoable(change, {})).toBe(false);
});

test('an import alters only the values that differ', () => {
  expect(differing({ a: [1], b: [2], c: 3 }, { a: [1], b: [1], d: 4 })).toEqual(['b', 'c']);
});

test('a name that every object inherits is not taken for a saved value', () => {
  expect(only({ a: 1, b: 2 }, ['a', 'constructor'])).toStrictEqual({
    a: 1,
    constructor: undefined,
  });
});
