import { h, s } from 'hastscript';
import { oneOf, prose, text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { blankMarks, blankOf } from './parts/blank.ts';
import { TICK_SHAPES } from './parts/tick-shapes.ts';

const SHAPES = Object.keys(TICK_SHAPES) as (keyof typeof TICK_SHAPES)[];

export const boxes = defineBlock({
  name: 'Boxes',
  guide: {
    title: 'Tick boxes',
    summary: 'A row of boxes to tick off.',
    group: 'sheets',
    sample: [':boxes[${Torches}]{count=${6}}'],
  },
  // `item` is the label of the task-list item whose box it is.
  props: {
    id: text,
    count: wholeNumber(1, 100),
    shape: oneOf('square', ...SHAPES),
    filled: wholeNumber(0, 100),
    item: prose,
  },
  ownProps: ['item'],
  content: 'words',
  idPrefix: 'boxes-',
  fillable: true,
  render({ id, count = 1, shape = 'square', filled = 0, item }, content, context) {
    const { name, wrap } = blankOf('boxes', id, content, context);
    const outline = () =>
      shape === 'square'
        ? []
        : s(
            'svg',
            { viewBox: '0 0 20 20', ariaHidden: 'true' },
            s('path', { d: TICK_SHAPES[shape] }),
          );
    const ticks = Array.from({ length: count }, (_, index) => {
      const which = count > 1 ? `${name} ${index + 1}` : item || name;
      const checked = index < filled;
      return context.medium === 'web'
        ? h(
            'label.blank-tick',
            h('input', { type: 'checkbox', ariaLabel: which, autoComplete: 'off', checked }),
            outline(),
          )
        : h(
            'span.blank-box',
            { dataFormField: 'tick', dataName: which, dataFilled: checked ? '' : undefined },
            outline(),
          );
    });
    const ofItem = item !== undefined && {
      ...blankMarks('boxes', undefined, item),
      className: ['blank-item'],
    };
    return wrap(
      { dataSize: count, ...ofItem },
      h('span.blank-boxes', { dataShape: shape === 'square' ? undefined : shape }, ticks),
    );
  },
});
