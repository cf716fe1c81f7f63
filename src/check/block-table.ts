import { readRows } from '../blocks/parts/elements.ts';
import { defineRule, eachBlock } from './rule.ts';
import { readGraph } from '../blocks/maps/graph/graph.ts';

const ROWS: Record<string, string> = {
  Cards: 'card, with its title first',
  HexMap: 'hex: its number, terrain and place',
  PointMap: 'way: from where, to where, and what it is',
};

export const blockTable = defineRule({
  id: 'block-table',
  severity: 'warning',
  summary: 'Cards, a hex map or a point map with no table inside.',
  check: eachBlock(/^(Cards|HexMap|PointMap)$/, (block, file, report) => {
    if (readRows(block.children).rows.length > 0) return;
    if (block.tagName === 'PointMap' && readGraph(block.children, false).places.length > 0) return;
    const each = ROWS[block.tagName];
    report(
      file,
      block,
      `There is no table inside this block. Give it one, with a row for each ${each}.`,
    );
  }),
});
