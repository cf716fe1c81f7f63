import { expect, test } from 'vitest';
import { linesMoved } from '../../src/editor/preview/lines-moved.ts';
import { pinsOf } from '../../src/editor/preview/pins.ts';

test.each([
  ['an empty map', ':::map{src=a.png}\n@:::', '1', '- X\n'],
  ['a picture within', ':::map\n![A](a.png)\n@:::', '1', '\n- X\n'],
  ['a gap in the numbers', ':::map\n* [1](#a) 1 1\n* 7 2 2\n@\nNote.\n:::', '8', '* X\n'],
  ['secret pins', '::::map\n- [1](#a) 1 1\n@\n:::secret\n- [2](#b) 2 2\n:::\n::::', '3', '- X\n'],
  ['a tag', '  <Map src="a.png">\n\n@  </Map>', '1', '  - X\n'],
])('a pin is added to %s', (_, map, label, added) => {
  const pins = pinsOf(`# A\n${map.replace('@', '')}\n- after`, 2);
  const { text, line } = pins.with('- X');
  expect([pins.label, text]).toEqual([label, `# A\n${map.replace('@', added)}\n- after`]);
  expect(text.split('\n')[line - 1]).toContain('X');
});

test.each([':::map\n- 1 1 1', '<Map src="a.png" />', ':::aside\n:::'])(
  '%j has no list to add to',
  (text) => {
    expect(pinsOf(text, 1)).toBe(undefined);
  },
);

test.each([
  ['a\nb\nc', 'a\nb\n\nnew\nc', { after: 2, by: 2 }],
  ['a\nb\nc', 'a\nc', { after: 2, by: -1 }],
  ['a\nb\nc', 'new\na\nb\nc', { after: 0, by: 1 }],
])('the lines after an edit are followed (%#)', (before, now, moved) => {
  expect(linesMoved(before, now)).toEqual(moved);
});
