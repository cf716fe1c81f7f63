import { h } from 'hastscript';
import { text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { blankOf } from './parts/blank.ts';

export const field = defineBlock({
  name: 'Field',
  guide: {
    title: 'Line to write on',
    summary: 'A labelled blank for a player to fill in.',
    group: 'sheets',
    sample: [':field[${Name}]'],
  },
  props: { id: text, lines: wholeNumber(1, 40) },
  content: 'words',
  idPrefix: 'field-',
  fillable: true,
  unhyphenated: ['blank'],
  render({ id, lines = 1 }, content, context) {
    const { name, wrap } = blankOf('field', id, content, context);
    const size = { dataLines: lines > 1 ? lines : undefined, style: `--lines:${lines}` };
    if (context.medium === 'web') {
      const control = { ariaLabel: name, autoComplete: 'off', maxLength: 5000 };
      return wrap(
        size,
        lines > 1
          ? h('textarea.blank-lines', { ...control, rows: lines })
          : h('input.blank-lines', { ...control, type: 'text' }),
      );
    }
    const rules = Array.from({ length: lines }, () => h('span.blank-line'));
    return wrap(size, h('span.blank-lines', { dataFormField: 'text', dataName: name }, rules));
  },
});
