import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const margin = defineBlock({
  name: 'Margin',
  guide: {
    title: 'Margin note',
    summary: 'A small note at the outer edge of the page.',
    group: 'text',
    sample: [':::margin[${Title}]', '${A few words in the margin.}', ':::'],
  },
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
