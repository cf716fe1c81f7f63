import { text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const edition = defineBlock({
  name: 'Edition',
  guide: {
    title: 'One edition only',
    summary: 'A passage that only some editions show.',
    group: 'copies',
    sample: [':::edition{id=${default}}', '${Only this edition says so.}', ':::'],
  },
  // The editions that show the content, with spaces between.
  props: { id: text },
  content: 'either',
  shows: ({ id = '' }, context) => id.split(/[\s,]+/).includes(context.edition.id),
  render: (_, content) => content,
});
