import { defineBlock } from './block.ts';

export const webOnly = defineBlock({
  name: 'WebOnly',
  guide: {
    title: 'On the site only',
    summary: 'A passage that paper leaves out.',
    group: 'copies',
    sample: [':::web-only', '${Only the site says so.}', ':::'],
  },
  props: {},
  content: 'either',
  shows: (_, { medium }) => medium === 'web',
  render: (_, content) => content,
});
