import type { Element } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { drawnOnce } from '../drawing/drawn-once.ts';
import { inked } from '../drawing/inks.ts';
import { iconNames, pathOf } from './glyph.ts';
import { type Format, illustration } from './illustration.ts';

const draw = drawnOnce(illustration);

/** The icons that an author named, drawn in the book's manner. Nothing, if none is known. */
export function pictureOf(
  written: string | undefined,
  format: Format,
  alt: string,
  context: RenderContext,
): { svg: Element; ratio: number } | undefined {
  const paths = iconNames(written).flatMap((name) => pathOf(name, context.book) ?? []);
  if (paths.length === 0) return undefined;
  const { svg, ratio } = draw(paths, context.edition.manner, format);
  Object.assign(svg.properties, alt ? { role: 'img', ariaLabel: alt } : { ariaHidden: 'true' });
  return { svg: inked(svg, context), ratio };
}

/** The small picture in the corner of a stat block or an aside, whose words say what it shows. */
export function badge(
  written: string | undefined,
  context: RenderContext,
  format: Format = 'badge',
): Element[] {
  const picture = pictureOf(iconNames(written)[0], format, '', context);
  return picture ? [h('span.icon-badge', picture.svg)] : [];
}
