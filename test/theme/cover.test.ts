import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { expect, test } from 'vitest';
import { prepareAssets } from '../../src/theme/assets.ts';
import { coverTree } from '../../src/theme/cover.ts';
import { load } from '../support/manuscript.ts';
import { nodeHost } from '../../src/host/node/index.ts';

test.for([
  ['en', ['Maud’s', 'A “damp” tale']],
  ['de', ['Maud’s', 'A „damp“ tale']],
])('in %s, the cover’s quotation marks are as in the text', async ([language, words]) => {
  const book = await load({
    'book.yaml': `title: Maud's\nsubtitle: A "damp" tale\nlanguage: ${language}`,
    'a.md': '# A',
  });
  const [edition] = book.editions;
  const assets = await prepareAssets(book, edition, ['print'], nodeHost);
  const cover = coverTree('front', { book, edition, assets, medium: 'print' });
  expect(selectAll('p', cover).map((line) => toString(line))).toEqual(words);
});
