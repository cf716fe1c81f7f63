import { text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const edition = defineBlock({
  name: 'Edition',
  // The editions that show the content, with spaces between.
  props: { id: text },
  content: 'either',
  shows: ({ id = '' }, context) => id.split(/[\s,]+/).includes(context.edition.id),
  render: (_, content) => content,
});
