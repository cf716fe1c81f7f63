import { h } from 'hastscript';
import { flag, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { wordsIn } from './parts/elements.ts';

export const term = defineBlock({
  name: 'Term',
  guide: {
    title: 'Index term',
    summary: 'Marks where a term is defined, and puts it in the index.',
    group: 'text',
    sample: [':term[${morale}]'],
  },
  // `entry` is its wording in the index. A `hidden` one is only an entry, and defines nothing.
  // `under` makes it a sub-entry, and `see` sends the reader to another entry in place of a page.
  props: { id: text, entry: text, under: text, see: text, hidden: flag },
  content: 'words',
  idPrefix: '',
  render: ({ id, entry, under, see, hidden }, content) =>
    h(
      hidden ? 'span' : 'dfn.term',
      { id, dataTerm: entry ?? wordsIn(content), dataTermUnder: under, dataTermSee: see },
      content,
    ),
});
