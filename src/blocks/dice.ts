import { h } from 'hastscript';
import { flag, text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { rollLetter } from './same.ts';

export const dice = defineBlock({
  name: 'Dice',
  guide: {
    title: 'Dice',
    summary: 'Words that roll dice when they are clicked.',
    group: 'dice',
    sample: [':dice[${Test your luck}]{roll=${1d20}}'],
  },
  // `roll` is the notation, where the words are only a label. The table finder leaves `call` and
  // `table` round a link that is rolled in its place, the `letter` of a roll that `as` names, and
  // how many `outcomes` follow the dice of a move.
  props: {
    roll: text,
    off: flag,
    as: text,
    call: text,
    table: text,
    letter: text,
    outcomes: wholeNumber(2, 100),
  },
  ownProps: ['call', 'table', 'letter', 'outcomes'],
  content: 'words',
  unhyphenated: ['dice'],
  render({ roll, call, table, letter, outcomes }, content, { medium }) {
    const live = medium === 'web';
    if (call) {
      return live
        ? h('rollfold-call.call', { dataTables: table, dataCall: call }, content)
        : content;
    }
    const words = content.length > 0 ? content : roll;
    const shown = live
      ? h('rollfold-dice.dice', { dataRoll: roll, dataOutcomes: outcomes }, words)
      : h('span.dice', { dataRoll: roll }, words);
    return letter ? [shown, ...rollLetter(letter)] : shown;
  },
});
