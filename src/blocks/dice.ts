import { h } from 'hastscript';
import { flag, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const dice = defineBlock({
  name: 'Dice',
  // `roll` is the notation, where the words are only a label.
  props: { roll: text, off: flag },
  content: 'words',
  unhyphenated: ['dice'],
  render: ({ roll }, content, { medium }) =>
    h(
      medium === 'web' ? 'rollfold-dice.dice' : 'span.dice',
      { dataRoll: roll },
      content.length > 0 ? content : roll,
    ),
});
