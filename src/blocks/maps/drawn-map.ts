import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { fill } from '../../words/fill.ts';
import { inked } from '../drawing/inks.ts';
import { mapFigure } from '../parts/map-figure.ts';
import { select } from 'hast-util-select';
import { briefCredit } from '../icons/credit.ts';

interface DrawnMap {
  kind: 'dungeon' | 'hex' | 'points' | 'flow';
  id: string | undefined;
  title: string | undefined;
  size: number | undefined;
  /** The author's own description. Without one, the `ways` describe it. */
  alt: string | undefined;
  /** A sentence for each place, on where it leads. */
  ways: string[];
  svg: Element;
  width: number;
  height: number;
  /** The side of a square of its grid, in its own units. */
  square?: number;
  below: ElementContent[];
}

/** A map that Rollfold drew. It has a description, and on the site can be saved as a picture. */
export function drawnMap(
  { svg, alt, ways, height, square, ...parts }: DrawnMap,
  context: RenderContext,
): Element {
  const { words } = context.book.settings;
  const name = parts.title ?? words.map;
  const ariaLabel = alt ?? [ways.length > 0 ? `${name}.` : name, ...ways].join(' ');
  Object.assign(svg.properties, { role: 'group', ariaLabel, dataUnsearched: '' });
  const save = (format: string) =>
    h(
      'button.button',
      {
        type: 'button',
        name: format,
        ariaLabel: fill(words.mapSave, { format: format.toUpperCase() }),
      },
      format.toUpperCase(),
    );
  const hasIcons = select('.map-icon', svg) !== undefined;
  const tools = h(
    'rollfold-save-map',
    { dataName: name, dataSquare: square, dataCredit: hasIcons ? briefCredit(words) : undefined },
    save('svg'),
    save('png'),
  );
  return mapFigure(
    { ...parts, ratio: parts.width / height, drawing: [inked(svg, context)], tools },
    context,
  );
}
