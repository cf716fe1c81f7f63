import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const columnBreak = defineBlock({
  name: 'ColumnBreak',
  props: {},
  content: 'none',
  render: (_, __, { medium }) => (medium === 'print' ? h('.column-break') : []),
});
