import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const margin = defineBlock({
  name: 'Margin',
  props: { title: prose, id: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['margin-note-title'],
  render: ({ title, id }, content) =>
    h(
      'aside.margin-note',
      { role: 'note', id },
      title ? h('p.margin-note-title.block-label', title) : [],
      content,
    ),
});
