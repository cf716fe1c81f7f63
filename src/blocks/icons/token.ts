import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Manner } from '../../model/look.ts';
import { box, circle, moved, type Point } from '../drawing/geometry.ts';
import { ACCENT, filled, GOLD, INK, LEAF, outlined, tint } from '../drawing/inks.ts';
import { FIGURES } from './figures.ts';
import { SIDE } from './glyph.ts';

const MIDDLE: Point = [256, 256];

/** What a figure needs behind it to be seen, and how wide that is. */
const SEATS: Partial<Record<Manner, [width: number, draw: () => Element[]]>> = {
  blueprint: [620, () => filled(box([-54, -54], 620), ACCENT)],
  gilt: [
    700,
    () => [
      ...outlined(circle(MIDDLE, 345), GOLD, 11),
      ...outlined(circle(MIDDLE, 305), ACCENT, 11),
    ],
  ],
  screen: [600, () => filled(box([-44, -44], 600), INK)],
  paint: [560, () => filled(circle(MIDDLE, 280), tint(LEAF, 45))],
};

/** An icon in a manner, where it is too small for scenery: on a map, or beside a line or two. */
export function token(d: string, manner: Manner, at: Point, size: number): Element {
  const [width = SIDE, seat] = SEATS[manner] ?? [];
  const transform = `${moved(at)} scale(${(size / width).toFixed(4)}) translate(-256 -256)`;
  return s('g.map-icon.by-day', { transform }, seat?.(), FIGURES[manner](d, 2.4));
}
