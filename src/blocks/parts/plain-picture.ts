import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { artProps, keyOf } from '../../model/placement.ts';
import { readProps } from '../../model/props.ts';

/** An `Art` as a bare `img`, for a block that places the picture itself. Nothing if it is missing. */
export function plainPicture(
  art: ElementContent | undefined,
  { assets, medium }: RenderContext,
): Element | undefined {
  if (art?.type !== 'element') return undefined;
  const { props } = readProps(artProps, art.properties);
  const key = keyOf(props);
  const picture = Object.hasOwn(assets.pictures, key) ? assets.pictures[key] : undefined;
  if (!picture) return undefined;
  const { width, height } = picture;
  const src = medium === 'web' ? picture.src : picture.print;
  return h('img', { src, width, height, alt: props.alt ?? picture.alt });
}
