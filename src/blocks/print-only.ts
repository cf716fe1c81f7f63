import { defineBlock } from './block.ts';

export const printOnly = defineBlock({
  name: 'PrintOnly',
  props: {},
  content: 'either',
  shows: (_, { medium }) => medium !== 'web',
  render: (_, content) => content,
});
