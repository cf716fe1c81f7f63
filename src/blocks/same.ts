import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import { text } from '../model/props.ts';
import { defineBlock } from './block.ts';

/** What ties a named roll to its repeats, for a reader who rolls by hand. */
export const rollLetter = (letter: string): ElementContent[] => [
  { type: 'text', value: '\u00a0' },
  h('small.generator-letter', letter),
];

export const same = defineBlock({
  name: 'Same',
  guide: {
    title: 'The same roll again',
    summary:
      'In a generator, repeats the roll that `{as=…}` names, or takes another column of its row.',
    group: 'dice',
    sample: [':same[${who}]'],
  },
  // The table finder gives it its words, and its roll's `letter`.
  props: { name: text, column: text, letter: text },
  ownProps: ['letter'],
  label: 'name',
  content: 'words',
  render: ({ name, letter }, content) =>
    h('span.generator-same', content.length > 0 ? content : name, letter ? rollLetter(letter) : []),
});
