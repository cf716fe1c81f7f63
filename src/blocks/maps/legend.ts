import type { Element, ElementContent } from 'hast';
import { h, s } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { inked, ROUND } from '../drawing/inks.ts';

/** A small drawing round the origin, and what it stands for. */
export type LegendEntry = [swatch: Element[], meaning: string | ElementContent[]];

/** `reach` is how far a swatch goes from its middle. */
export function legend(entries: LegendEntry[], reach: number, context: RenderContext): Element {
  const frame = {
    viewBox: [-reach, -reach, 2 * reach, 2 * reach].join(' '),
    ariaHidden: 'true',
    textAnchor: 'middle',
    ...ROUND,
  };
  return h(
    'p.map-legend',
    entries.map(([swatch, meaning]) =>
      h('span', inked(s('svg.map-swatch', frame, swatch), context), h('span', meaning, ' ')),
    ),
  );
}
