import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const columnBreak = defineBlock({
  name: 'ColumnBreak',
  guide: {
    title: 'Column break',
    summary: 'Starts the next column.',
    group: 'layout',
    sample: ['::column-break'],
  },
  props: {},
  content: 'none',
  render: (_, __, { medium }) => (medium === 'print' ? h('.column-break') : []),
});
