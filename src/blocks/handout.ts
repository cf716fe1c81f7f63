import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const handout = defineBlock({
  name: 'Handout',
  props: { title: prose, id: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['handout'],
  render: ({ title, id }, content) =>
    h('div.handout', { id }, title ? h('p.handout-title', title) : [], content),
});
