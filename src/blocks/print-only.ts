import { defineBlock } from './block.ts';

export const printOnly = defineBlock({
  name: 'PrintOnly',
  guide: {
    title: 'On paper only',
    summary: 'A passage that the site leaves out.',
    group: 'copies',
    sample: [':::print-only', '${Only paper and the EPUB say so.}', ':::'],
  },
  props: {},
  content: 'either',
  shows: (_, { medium }) => medium !== 'web',
  render: (_, content) => content,
});
