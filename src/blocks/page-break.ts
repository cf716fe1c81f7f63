import { h } from 'hastscript';
import { oneOf } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const pageBreak = defineBlock({
  name: 'PageBreak',
  // The side on which the text resumes; without it, the next page.
  props: { to: oneOf('left', 'right') },
  content: 'none',
  render: ({ to }) => h('.page-break', { dataTo: to }),
});
