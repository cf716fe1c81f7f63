import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { addHeadingHooks } from '../../src/theme/heading-hooks.ts';
import { nodeHost } from '../../src/host/node/index.ts';

const book = await loadBook(
  memorySource({
    'book.yaml': 'title: Tides',
    '1.md': '# The Causeway\n\n## Ebb\n\n### Mud\n\n## Flood',
    '2.md': '# Bells\n\n## Matins',
    '3.md': '# Small bells\n\n## 1. Belfry\n\n## B2: Well\n\n## 100 Peals',
  }),
  nodeHost,
);
book.chapters[2].depth = 1;
const trees = book.chapters.map((each) => addHeadingHooks(structuredClone(each.tree), each, book));
const all = (selector) => trees.flatMap((tree) => selectAll(selector, tree));

test('sections are numbered by chapter, and on through nested ones, unless the author has numbered them', () => {
  const numbers = all('h2, h3').map(({ properties }) => properties.dataSectionNumber);
  expect(numbers).toEqual(['1.1', undefined, '1.2', '2.1', undefined, undefined, '2.2']);
});

test('a title says how long it is', () => {
  expect(all('h1')[0].properties.style).toBe('--letters:12;--longest-word:8');
});
