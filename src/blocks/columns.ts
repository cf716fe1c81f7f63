import { h } from 'hastscript';
import { wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const columns = defineBlock({
  name: 'Columns',
  guide: {
    title: 'Columns',
    summary: 'Sets a passage or a list in columns.',
    group: 'layout',
    sample: [':::columns{count=${2}}', '${The text to set in columns.}', ':::'],
  },
  props: { count: wholeNumber(1, 4) },
  content: 'blocks',
  render: ({ count = 2 }, content) => h('.columns', { style: `--columns:${count}` }, content),
});
