import { formatHex, interpolate, oklch } from 'culori';
import type { Element } from 'hast';
import { s } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { type Colours, propertyOf } from '../../model/palette.ts';
import { eachElement } from '../../model/walk.ts';

// Drawings are in flat colour, with no mask, filter or transparency, so a PDF keeps them as vectors.
export const INK = 'var(--ink)';
export const PAPER = 'var(--paper)';
export const ACCENT = 'var(--accent)';
export const ACCENT_2 = 'var(--accent-2)';
/** The accent, made light enough for black to show on it. `icons.css` works it out. */
export const BRIGHT = 'var(--bright)';
export const GOLD = '#dcae45';
export const LEAF = '#8aa860';
export const WATER = '#4f97c4';

/** So many percent of a colour, on paper or on another. */
export const tint = (colour: string, percent: number, ground = PAPER): string =>
  `color-mix(in srgb,${colour} ${percent}%,${ground})`;

export type Attributes = Record<string, string | number | undefined>;

export const filled = (d: string, fill: string, more?: Attributes): Element[] =>
  d ? [s('path', { d, fill, ...more })] : [];

export const stroked = (
  d: string,
  stroke: string,
  strokeWidth: number,
  more?: Attributes,
): Element[] => filled(d, 'none', { stroke, strokeWidth, ...more });

export const outlined = (d: string, fill: string, strokeWidth: number, stroke = INK): Element[] =>
  filled(d, fill, { stroke, strokeWidth });

export const ROUND = { strokeLineCap: 'round', strokeLineJoin: 'round' };
export const SHARP = { strokeLineCap: 'butt', strokeLineJoin: 'miter' };

/** Puts the palette's own colours into a drawing that will be shown without the book's styles. */
function withPlainColours(svg: Element, colours: Colours): Element {
  const palette = new Map(
    Object.entries(colours).map(([name, hex]) => [`var(${propertyOf(name)})`, String(hex)]),
  );
  const vivid = oklch(colours.vivid);
  if (vivid) palette.set(BRIGHT, formatHex({ ...vivid, l: Math.max(vivid.l, 0.68) }));
  const plain = (paint: string) =>
    paint
      .replace(/var\([\w-]+\)/g, (name) => palette.get(name) ?? name)
      .replace(
        /color-mix\(in srgb,(\S+) (\d+)%,(\S+)\)/,
        (_, colour: string, percent: string, ground: string) =>
          formatHex(interpolate([ground, colour])(Number(percent) / 100)),
      );
  eachElement({ type: 'root', children: [svg] }, ({ properties }) => {
    for (const name of ['fill', 'stroke']) {
      if (typeof properties[name] === 'string') properties[name] = plain(properties[name]);
    }
  });
  return svg;
}

/** A drawing as its medium needs it: an e-reader mixes no colours. */
export const inked = (svg: Element, { medium, edition }: RenderContext): Element =>
  medium === 'epub' ? withPlainColours(svg, edition.palette.light) : svg;
