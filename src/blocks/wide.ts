import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const wide = defineBlock({
  name: 'Wide',
  props: {},
  content: 'blocks',
  render: (_, content, { medium }) => (medium === 'print' ? h('.wide', content) : content),
});
