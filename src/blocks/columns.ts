import { h } from 'hastscript';
import { wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const columns = defineBlock({
  name: 'Columns',
  props: { count: wholeNumber(1, 4) },
  content: 'blocks',
  render: ({ count = 2 }, content) => h('.columns', { style: `--columns:${count}` }, content),
});
