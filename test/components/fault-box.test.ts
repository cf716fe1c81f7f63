import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { boxFaults } from '../../src/render/faults.ts';
import { read } from '../support/manuscript.ts';

test("a fault in a map's room is named by its own line, and not by the map's", async () => {
  const { book, chapter } = await read(
    ':::map{src=a.svg alt=Plan}\n- [1](#porch) 1 1\n:::\n\n## Porch\n\n::odds[2dd6]',
    { 'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>' },
  );
  const assets = { pictures: {}, typefaces: [], files: {} };
  const context = { book, edition: book.editions[0], medium: 'web', assets };
  const children = chapter.tree.children.map((node) => boxFaults(node, chapter, context));
  const boxes = selectAll('[data-fault]', { type: 'root', children });
  expect(boxes.map(({ properties }) => JSON.parse(properties.dataFault).line)).toEqual([7, 7]);
});
