import { h } from 'hastscript';
import { flag, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { bareField, blankMarks } from './parts/blank.ts';
import { wordsIn } from './parts/elements.ts';

export const stat = defineBlock({
  name: 'Stat',
  guide: {
    title: 'Stat box',
    summary: 'A box for a number. With `max`, it has a current and a highest value.',
    group: 'sheets',
    sample: [':stat[${Grip}] :stat[${Hull}]{max}'],
  },
  props: { id: text, max: flag },
  content: 'words',
  idPrefix: 'stat-',
  fillable: true,
  unhyphenated: ['sheet-stat'],
  render({ id, max }, content, context) {
    const label = wordsIn(content);
    const { statMax } = context.book.settings.words;
    const marks = blankMarks('field', id, label, 'stat');
    const highest = {
      ...marks,
      id: undefined,
      dataSavedAs: `${String(marks.dataSavedAs)}/max`,
      dataLabel: `${label} ${statMax}`,
    };
    return h(
      'span.sheet-stat',
      { dataMax: max ? '' : undefined, dataFilledFrom: label },
      h('span.sheet-stat-label.block-label', content),
      ' ',
      h(
        'span.sheet-stat-box',
        bareField(marks, context, 'figure'),
        max
          ? h('span.sheet-stat-max', bareField(highest, context, 'figure'), h('small', statMax))
          : [],
      ),
    );
  },
});
