import type { ElementContent } from 'hast';
import { cropped, fenceIn, LARGEST_PLAN, readPlan, sizeOf } from '../blocks/maps/dungeon/plan.ts';
import { MOST_WAYS, readGraph } from '../blocks/maps/graph/graph.ts';
import { MOST_HEXES } from '../blocks/maps/hex/hexes.ts';
import { readRows } from '../blocks/parts/elements.ts';
import { readPins } from '../blocks/parts/pins.ts';
import { defineRule, eachBlock } from './rule.ts';

const rowsIn = (content: ElementContent[]) => readRows(content).rows.length;

function graphSize(content: ElementContent[]): number {
  const { places, ways } = readGraph(content, false);
  return Math.max(places.length, ways.length);
}

const LIMITS = new Map<string, { most: number; of: string; count: typeof rowsIn }>([
  ['Map', { most: 500, of: 'pins', count: (content) => readPins(content).length }],
  ['HexMap', { most: MOST_HEXES, of: 'hexes', count: rowsIn }],
  ['Cards', { most: 1000, of: 'cards', count: rowsIn }],
  ['PointMap', { most: MOST_WAYS, of: 'places or ways', count: graphSize }],
  [
    'Dungeon',
    {
      most: LARGEST_PLAN,
      of: 'squares to a side',
      count: (content) => Math.max(...sizeOf(cropped(readPlan(fenceIn(content))))),
    },
  ],
]);

export const blockSize = defineRule({
  id: 'block-size',
  severity: 'fatal',
  summary:
    'Over 500 pins, places or ways on a map, 2,500 hexes, 250 squares to a side of a dungeon, or 1,000 cards.',
  check: eachBlock(/^(Map|HexMap|Cards|PointMap|Dungeon)$/, (block, file, report) => {
    const limit = LIMITS.get(block.tagName);
    const length = limit?.count(block.children) ?? 0;
    if (!limit || length <= limit.most) return;
    report(
      file,
      block,
      `There are ${length} ${limit.of} here, and the limit is ${limit.most}. Divide them between several blocks.`,
    );
  }),
});
