import { readRows } from '../blocks/parts/elements.ts';
import { readPins } from '../blocks/parts/pins.ts';
import { defineRule, eachBlock } from './rule.ts';

const LIMITS = new Map([
  ['Map', { most: 500, of: 'pins' }],
  ['HexMap', { most: 2500, of: 'hexes' }],
  ['Cards', { most: 1000, of: 'cards' }],
]);

export const blockSize = defineRule({
  id: 'block-size',
  severity: 'fatal',
  summary: 'Over 500 pins on a map, 2,500 hexes on a hex map or 1,000 cards in a deck.',
  check: eachBlock(/^(Map|HexMap|Cards)$/, (block, file, report) => {
    const { length } =
      block.tagName === 'Map' ? readPins(block.children) : readRows(block.children).rows;
    const limit = LIMITS.get(block.tagName);
    if (!limit || length <= limit.most) return;
    report(
      file,
      block,
      `There are ${length} ${limit.of} here, and the limit is ${limit.most}. Divide them between several blocks.`,
    );
  }),
});
