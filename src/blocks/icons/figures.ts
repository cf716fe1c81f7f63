import type { Element } from 'hast';
import type { Manner } from '../../model/look.ts';
import {
  chance,
  circle,
  divided,
  dot,
  heading,
  leftOf,
  line,
  moved,
  plus,
  type Point,
  polar,
  polygon,
  shaken,
  times,
} from '../drawing/geometry.ts';
import {
  ACCENT,
  ACCENT_2,
  filled,
  GOLD,
  INK,
  LEAF,
  outlined,
  PAPER,
  SHARP,
  stroked,
  tint,
  BRIGHT,
} from '../drawing/inks.ts';
import { areaOf, runsAcross, shapesOf } from './shapes.ts';

/** The light comes from the top left. */
const LIGHT = 0.7;

/**
 * The set is drawn white on black: its gaps are the lines of the picture. So a figure is its shapes
 * in a light colour, on a dark backing that closes those gaps and its small holes.
 */
function backing(d: string, loops: Point[][], colour: string, width: number): Element[] {
  const holes = loops.filter((loop) => Math.abs(areaOf(loop)) < 5000);
  const clockwise = holes.map((loop) => polygon(areaOf(loop) < 0 ? loop.toReversed() : loop));
  return [...filled(clockwise.join(''), colour), ...outlined(d, colour, width, colour)];
}

/** Tapering cuts, inward from the edges that are in shadow. */
const feathering = (loops: Point[][], step: number, angle = LIGHT): string =>
  runsAcross(loops, angle, step)
    .filter(({ length }) => length > 16)
    .map(({ from, to, length, row }) => {
      const back = heading(to, from);
      const depth = Math.min(120, length * 0.5) * (0.75 + chance(row) * 0.4);
      return polygon([
        plus(to, leftOf(back), step * 0.4),
        plus(to, back, depth),
        plus(to, leftOf(back), -step * 0.4),
      ]);
    })
    .join('');

/** A band of flat colour along the edges that face away from `angle`, as strokes that touch. */
const crescent = (loops: Point[][], angle: number, most: number, colour: string): Element[] => {
  const strokes = runsAcross(loops, angle, 4)
    .filter(({ length }) => length > 12)
    .map(({ from, to, length }) =>
      line(
        plus(to, heading(to, from), 1.5),
        plus(to, heading(to, from), Math.min(most, length * 0.3)),
      ),
    );
  return stroked(strokes.join(''), colour, 5.5);
};

/** Dots that swell towards the shadow. */
function halftone(loops: Point[][], pitch: number): string {
  const way = polar(LIGHT);
  return runsAcross(loops, LIGHT, pitch)
    .flatMap(({ to, length }) => {
      const depth = Math.min(150, length * 0.7);
      const first = ((dot(to, way) % pitch) + pitch) % pitch;
      return times(Math.floor((depth - first) / pitch), (index) => {
        const back = first + index * pitch;
        return circle(plus(to, way, -back), pitch * (0.5 - (0.42 * back) / depth));
      });
    })
    .join('');
}

const PAINTS = [tint(ACCENT_2, 72), tint(GOLD, 85), tint(ACCENT, 55), tint(ACCENT_2, 45)];
const SHADES = [tint(ACCENT_2, 96), tint(GOLD, 72, ACCENT_2), tint(ACCENT, 78), tint(ACCENT_2, 68)];

/** An icon as each manner draws it, in its own square. `grain` is above 1 where it will be small. */
export const FIGURES: Record<Manner, (d: string, grain: number) => Element[]> = {
  woodcut(d, grain) {
    const loops = shapesOf(d);
    return [
      ...outlined(d, PAPER, 46, PAPER),
      ...backing(d, loops, INK, 19),
      ...filled(d, PAPER),
      ...filled(feathering(loops, 10 * grain), INK),
    ];
  },

  blueprint(d, grain) {
    const loops = shapesOf(d);
    return [
      ...outlined(d, PAPER, 34, PAPER),
      ...backing(d, loops, ACCENT, 20),
      ...filled(d, PAPER),
      ...crescent(loops, LIGHT, 44, tint(ACCENT, 30)),
      ...filled(feathering(loops, 13 * grain, 1.9), ACCENT),
      ...stroked(d, ACCENT, 3),
    ];
  },

  gilt(d) {
    const loops = shapesOf(d);
    return [
      ...backing(d, loops, INK, 17),
      ...filled(d, GOLD),
      ...crescent(loops, LIGHT, 34, tint(GOLD, 72, ACCENT_2)),
      ...crescent(loops, LIGHT + Math.PI, 13, tint(GOLD, 35)),
      ...stroked(d, INK, 4),
    ];
  },

  screen(d, grain) {
    const loops = shapesOf(d);
    const scan = runsAcross(loops, 0, 9 * grain).map(({ from, to }) => line(from, to));
    return [
      ...outlined(d, INK, 22),
      ...filled(d, tint(BRIGHT, 22, INK)),
      ...stroked(scan.join(''), BRIGHT, 3.6 * grain, SHARP),
      ...stroked(d, PAPER, 3.6 * grain),
    ];
  },

  photocopy(d, grain) {
    const loops = shapesOf(d).map((loop) => divided(loop, 14).map((point) => shaken(point, 1.7)));
    const rough = loops.map(polygon).join('');
    return [
      ...outlined(d, PAPER, 48, PAPER),
      ...backing(rough, loops, INK, 23),
      ...filled(rough, PAPER),
      ...filled(rough, BRIGHT, { transform: moved([7, 6]) }),
      ...filled(halftone(loops, 13 * grain), INK),
      ...stroked(rough, INK, 5),
    ];
  },

  paint(d) {
    const loops = shapesOf(d);
    const pick = Math.floor(chance(d.length) * PAINTS.length);
    return [
      ...backing(d, loops, tint(INK, 88), 15),
      ...filled(d, PAINTS[pick] ?? LEAF),
      ...crescent(loops, LIGHT, 40, SHADES[pick] ?? LEAF),
      ...crescent(loops, LIGHT + Math.PI, 14, tint(GOLD, 25)),
      ...stroked(d, tint(INK, 88), 3.5),
    ];
  },
};
