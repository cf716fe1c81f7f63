import { readRows } from '../blocks/parts/elements.ts';
import { defineRule, eachBlock } from './rule.ts';

export const blockTable = defineRule({
  id: 'block-table',
  severity: 'warning',
  summary: 'Cards or a hex map with no table inside.',
  check: eachBlock(/^(Cards|HexMap)$/, (block, file, report) => {
    if (readRows(block.children).rows.length > 0) return;
    const each =
      block.tagName === 'Cards'
        ? 'card, with its title first'
        : 'hex: its number, terrain and place';
    report(
      file,
      block,
      `There is no table inside this block. Give it one, with a row for each ${each}.`,
    );
  }),
});
