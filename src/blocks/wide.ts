import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const wide = defineBlock({
  name: 'Wide',
  guide: {
    title: 'Full width',
    summary: 'Lets a table or a heading span all the columns.',
    group: 'layout',
    sample: [':::wide', '${What spans the columns.}', ':::'],
  },
  props: {},
  content: 'blocks',
  render: (_, content, { medium }) => (medium === 'print' ? h('.wide', content) : content),
});
