import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { bars, runLabel } from '../engine/bars.ts';
import { odds as oddsOf } from '../engine/odds.ts';
import { text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const odds = defineBlock({
  name: 'Odds',
  guide: {
    title: 'Odds',
    summary: 'A bar chart of how likely each total is.',
    group: 'dice',
    sample: ['::odds[${2d6}]'],
  },
  // `caption` is shown in place of the notation.
  props: { dice: text, caption: text },
  label: 'dice',
  content: 'none',
  render: ({ dice = '', caption = dice }, _, { book }) =>
    h('figure.odds', chart(dice, book.settings.language), h('figcaption', caption)),
});

const [WIDTH, TOP, FLOOR, HEIGHT] = [320, 12, 92, 106];
/** The width of a character at the chart's type size, with a little air. */
const LETTER = 5.2;

const round = (length: number) => Number(length.toFixed(1));

function chart(dice: string, language: string): Element {
  const runs = bars(oddsOf(dice), 40);
  const step = Math.min(WIDTH / runs.length, 48);
  const left = (WIDTH - step * runs.length) / 2;
  const tallest = Math.max(...runs.map(({ chance }) => chance));
  const format = new Intl.NumberFormat(language, { style: 'percent', maximumSignificantDigits: 2 });
  const columns = runs.map(({ from, to, chance }, index) => ({
    label: runLabel(from, to),
    figure: format.format(chance),
    middle: round(left + step * (index + 0.5)),
    top: round(FLOOR - Math.max((chance / tallest) * (FLOOR - TOP), 0.5)),
  }));

  // Where labels would collide, only every nth is drawn.
  const spacing = (labels: string[]) =>
    Math.ceil((Math.max(...labels.map((label) => label.length + 0.4)) * LETTER) / step);
  const everyLabel = spacing(columns.map(({ label }) => label));
  const everyFigure = spacing(columns.map(({ figure }) => figure));
  const peak = runs.findIndex(({ chance }) => chance === tallest);
  const spoken = columns.map(({ label, figure }) => `${label}: ${figure}`);

  return s(
    'svg',
    {
      viewBox: `-16 0 ${WIDTH + 32} ${HEIGHT}`,
      role: 'img',
      ariaLabel: `${dice}. ${spoken.join('; ')}`,
      fontSize: 9,
      textAnchor: 'middle',
      fill: 'currentColor',
      dataUnsearched: '',
    },
    columns.map(({ label, figure, middle, top }, index) =>
      s(
        'g',
        s('title', spoken[index]),
        s('rect', {
          x: round(middle - step * 0.4),
          y: top,
          width: round(step * 0.8),
          height: round(FLOOR - top),
          style: 'fill: var(--accent)',
        }),
        everyFigure === 1 || index === peak
          ? s('text', { x: middle, y: round(top - 3) }, figure)
          : [],
        (index - peak) % everyLabel === 0 ? s('text', { x: middle, y: HEIGHT - 3 }, label) : [],
      ),
    ),
    s('path', { d: `M${left} ${FLOOR}H${WIDTH - left}`, stroke: 'currentColor', strokeWidth: 0.6 }),
  );
}
