import { h } from 'hastscript';
import { text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { blankOf } from './parts/blank.ts';

export const boxes = defineBlock({
  name: 'Boxes',
  guide: {
    title: 'Tick boxes',
    summary: 'A row of boxes to tick off.',
    group: 'sheets',
    sample: [':boxes[${Torches}]{count=${6}}'],
  },
  props: { id: text, count: wholeNumber(1, 100) },
  content: 'words',
  idPrefix: 'boxes-',
  fillable: true,
  render({ id, count = 1 }, content, context) {
    const { name, wrap } = blankOf('boxes', id, content, context);
    const ticks = Array.from({ length: count }, (_, index) => {
      const which = count > 1 ? `${name} ${index + 1}` : name;
      return context.medium === 'web'
        ? h(
            'label.blank-tick',
            h('input', { type: 'checkbox', ariaLabel: which, autoComplete: 'off' }),
          )
        : h('span.blank-box', { dataFormField: 'tick', dataName: which });
    });
    return wrap({}, h('span.blank-boxes', ticks));
  },
});
