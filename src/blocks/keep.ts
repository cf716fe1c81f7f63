import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const keep = defineBlock({
  name: 'Keep',
  props: {},
  content: 'blocks',
  render: (_, content, { medium }) => (medium === 'print' ? h('.keep', content) : content),
});
