import { h } from 'hastscript';
import { oneOf } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const pageBreak = defineBlock({
  name: 'PageBreak',
  guide: {
    title: 'Page break',
    summary: 'Starts a new page.',
    group: 'layout',
    sample: ['::page-break'],
  },
  // The side on which the text resumes; without it, the next page.
  props: { to: oneOf('left', 'right') },
  content: 'none',
  render: ({ to }) => h('.page-break', { dataTo: to }),
});
