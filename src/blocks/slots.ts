import { h } from 'hastscript';
import { prose, text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { bareField, blankMarks } from './parts/blank.ts';

export const slots = defineBlock({
  name: 'Slots',
  guide: {
    title: 'Numbered slots',
    summary: 'Numbered lines to write on, as for what a character carries.',
    group: 'sheets',
    sample: ['::slots[${Inventory}]{count=${10}}'],
  },
  props: { title: prose, id: text, count: wholeNumber(1, 40) },
  label: 'title',
  content: 'none',
  idPrefix: 'slots-',
  render({ title = '', id, count = 6 }, _, context) {
    const marks = blankMarks('field', id, title, 'slots');
    const lines = Array.from({ length: count }, (_, index) => {
      const number = index + 1;
      const own = {
        id: undefined,
        dataSavedAs: `${String(marks.dataSavedAs)}/${number}`,
        dataLabel: `${title} ${number}`.trim(),
      };
      return h(
        '.sheet-slot',
        h('span.sheet-slot-number', { ariaHidden: 'true' }, number),
        ' ',
        bareField({ ...marks, ...own }, context),
      );
    });
    return h(
      '.sheet-slots',
      { id, dataFilledFrom: title, style: `--rows:${Math.ceil(count / 2)}` },
      title ? h('p.sheet-label.block-label', title) : [],
      h('.sheet-slot-list', lines),
    );
  },
});
