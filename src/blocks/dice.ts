import { h } from 'hastscript';
import { flag, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const dice = defineBlock({
  name: 'Dice',
  guide: {
    title: 'Dice',
    summary: 'Words that roll dice when they are clicked.',
    group: 'dice',
    sample: [':dice[${Test your luck}]{roll=${1d20}}'],
  },
  // `roll` is the notation, where the words are only a label. The table finder leaves `call` and
  // `table` round a link that is rolled in its place.
  props: { roll: text, off: flag, call: text, table: text },
  ownProps: ['call', 'table'],
  content: 'words',
  unhyphenated: ['dice'],
  render({ roll, call, table }, content, { medium }) {
    const live = medium === 'web';
    if (call) {
      return live
        ? h('rollfold-call.call', { dataTables: table, dataCall: call }, content)
        : content;
    }
    const words = content.length > 0 ? content : roll;
    return h(live ? 'rollfold-dice.dice' : 'span.dice', { dataRoll: roll }, words);
  },
});
