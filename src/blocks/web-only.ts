import { defineBlock } from './block.ts';

export const webOnly = defineBlock({
  name: 'WebOnly',
  props: {},
  content: 'either',
  shows: (_, { medium }) => medium === 'web',
  render: (_, content) => content,
});
