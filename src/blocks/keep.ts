import { h } from 'hastscript';
import { defineBlock } from './block.ts';

export const keep = defineBlock({
  name: 'Keep',
  guide: {
    title: 'Keep together',
    summary: 'Paragraphs that no page or column may part.',
    group: 'layout',
    sample: [':::keep', '${The paragraphs to keep together.}', ':::'],
  },
  props: {},
  content: 'blocks',
  render: (_, content, { medium }) => (medium === 'print' ? h('.keep', content) : content),
});
