import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { expect, test } from 'vitest';
import { read } from '../support/manuscript.ts';

test('only a mark that follows another at once is set apart from it', async () => {
  const { chapter } = await read('Eels[^a][^b] and rats[^c]\n\n[^a]: A\n[^b]: B\n[^c]: C');
  expect(selectAll('sup.further-note', chapter.tree).map(toString)).toEqual(['2']);
});
