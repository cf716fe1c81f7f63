import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { findAll, secondCopy } from './elements.ts';
import { passageAt } from './passage.ts';

interface MapParts {
  kind: 'keyed' | 'hex' | 'dungeon' | 'points' | 'flow';
  id: string | undefined;
  title: string | undefined;
  /** Its width, as a percentage of its column. */
  size?: number | undefined;
  /** Width over height. */
  ratio: number;
  /** In the drawing's own units, where it should not be enlarged without end. */
  width?: number;
  /** The picture and whatever lies on it. */
  drawing: ElementContent[];
  below: ElementContent[];
  /** On the site, beside the buttons that zoom. */
  tools?: Element;
}

/** The frame that all maps share. On the site it zooms, and shows a place's text. */
export function mapFigure(parts: MapParts, context: RenderContext): Element {
  const { kind, id, title, size, ratio, width, drawing, below } = parts;
  const stage = h('.map-stage', drawing);
  const caption = title ? h('figcaption.block-label', title) : [];
  const style = `--ratio:${ratio.toFixed(4)}${width ? `;--map-width:${width}` : ''}${size ? `;--map-size:${size / 100}` : ''}`;
  const figure = h('figure.map', { id, dataKind: kind, style });
  if (context.medium !== 'web') return { ...figure, children: [stage, ...below, caption].flat() };

  const { words } = context.book.settings;
  const zoom = (name: string, ariaLabel: string, sign: string) =>
    h('button.button', { type: 'button', name, ariaLabel }, sign);
  const live = h(
    'rollfold-map',
    h('.map-view', { tabIndex: 0, role: 'group', ariaLabel: title ?? words.map }, stage),
    h(
      'p.map-zoom.needs-js',
      { dataUnsearched: '' },
      parts.tools,
      zoom('out', words.mapZoomOut, '−'),
      zoom('in', words.mapZoomIn, '+'),
    ),
    h('.map-place', { hidden: true }),
    places(drawing, context),
  );
  return { ...figure, children: [live, ...below, caption].flat() };
}

/** The text that each link leads to. The page carries it, so that it shows offline and from a disk. */
function places(drawing: ElementContent[], context: RenderContext): Element[] {
  const addresses = new Set(
    findAll(drawing, /^a$/).map(({ properties }) => String(properties.href)),
  );
  return [...addresses].flatMap((href) => {
    const passage = passageAt(href, context);
    if (passage.length === 0) return [];
    const onward = h('p', h('a', { href }, context.book.settings.words.showInText));
    const template = h('template', { dataPlace: href });
    template.content = { type: 'root', children: [...secondCopy(passage), onward] };
    return template;
  });
}
