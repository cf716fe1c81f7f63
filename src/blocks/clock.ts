import { h, s } from 'hastscript';
import { text, wholeNumber } from '../model/props.ts';
import { fill } from '../words/fill.ts';
import { defineBlock } from './block.ts';
import { blankOf } from './parts/blank.ts';

const RADIUS = 48;

export const clock = defineBlock({
  name: 'Clock',
  guide: {
    title: 'Clock',
    summary: 'A circle of segments that fill as something draws near.',
    group: 'sheets',
    sample: [':clock[${Alarm}]{count=${6}}'],
  },
  props: { id: text, count: wholeNumber(2, 24) },
  content: 'words',
  idPrefix: 'clock-',
  fillable: true,
  render({ id, count = 4 }, content, context) {
    const { name, wrap } = blankOf('clock', id, content, context);
    const at = (segment: number, radius: number) => {
      const angle = (2 * Math.PI * segment) / count;
      return [Math.sin(angle), -Math.cos(angle)].map((part) => Number((part * radius).toFixed(2)));
    };
    const segments = Array.from({ length: count }, (_, index) => {
      const arc = `M0 0L${at(index, RADIUS).join(' ')}A${RADIUS} ${RADIUS} 0 0 1 ${at(index + 1, RADIUS).join(' ')}Z`;
      if (context.medium !== 'print') return s('path', { d: arc });
      // A form's tick boxes are square, so each stands in the widest part of its segment.
      const [cx, cy] = at(index + 0.5, RADIUS * 0.64);
      const r = Math.min(12, 80 / count);
      const tick = { dataFormField: 'tick', dataName: `${name} ${index + 1}`, stroke: 'none' };
      return [s('path', { d: arc }), s('circle', { cx, cy, r, ...tick })];
    });
    const role =
      context.medium === 'web'
        ? {
            role: 'slider',
            tabIndex: 0,
            ariaLabel: name,
            'aria-valuemin': 0,
            'aria-valuemax': count,
            'aria-valuenow': 0,
          }
        : { role: 'img', ariaLabel: fill(context.book.settings.words.clock, { name, count }) };
    const look = {
      viewBox: '-50 -50 100 100',
      fill: 'none',
      stroke: 'currentColor',
      strokeWidth: 2,
      strokeLineJoin: 'round',
    };
    const face = s('svg.blank-clock', { ...look, ...role }, segments.flat());
    if (context.medium !== 'web') return wrap({ dataSize: count }, face);
    // A segment may be too small for a finger.
    const { clockBack, clockForward } = context.book.settings.words;
    const step = (value: number, label: string, sign: string) =>
      h(
        'button.button.needs-js',
        { type: 'button', value, ariaLabel: fill(label, { name }) },
        sign,
      );
    return wrap(
      { dataSize: count },
      h('span.blank-dial', step(-1, clockBack, '−'), face, step(1, clockForward, '+')),
    );
  },
});
