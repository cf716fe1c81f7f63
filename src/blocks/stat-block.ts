import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const statBlock = defineBlock({
  name: 'StatBlock',
  props: { name: prose, id: text },
  label: 'name',
  content: 'blocks',
  unhyphenated: ['stat-block-name'],
  render: ({ name, id }, content) =>
    h('section.stat-block', { id }, name ? h('p.stat-block-name', name) : [], content),
});
