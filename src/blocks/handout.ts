import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const handout = defineBlock({
  name: 'Handout',
  guide: {
    title: 'Handout',
    summary: 'A handwritten letter or notice to cut out.',
    group: 'text',
    sample: [':::handout[${A letter}]', '${Come at once, and bring salt.}', ':::'],
  },
  props: { title: prose, id: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['handout'],
  render: ({ title, id }, content) =>
    h('div.handout', { id }, title ? h('p.handout-title', title) : [], content),
});
