import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Book } from '../../model/book.ts';

/** Every icon is drawn in a square of this side. */
export const SIDE = 512;

/** `Dragon Head` is `dragon-head`. */
export const iconName = (written: string): string =>
  written
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** A picture may have several icons, as in `icon="mill heron"`. */
export const iconNames = (written: unknown): string[] =>
  typeof written === 'string'
    ? written
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(iconName)
    : [];

export const inWords = (name: string): string => name.replaceAll('-', ' ');

/** An icon's path data. Nothing, for a name that the loader has warned of. */
export function pathOf(written: string | undefined, { icons }: Book): string | undefined {
  const name = iconName(written ?? '');
  return Object.hasOwn(icons, name) ? icons[name] : undefined;
}

/** An icon in one colour, round the origin of another drawing. */
export const glyph = (d: string, size: number, fill: string): Element =>
  s('path.map-icon', {
    d,
    fill,
    transform: `scale(${(size / SIDE).toFixed(4)}) translate(-256 -256)`,
  });
