import type { Element } from 'hast';
import type { Manner } from '../../../model/look.ts';
import {
  between,
  blob,
  box,
  chance,
  circle,
  distance,
  divided,
  dot,
  heading,
  leftOf,
  line,
  minus,
  moved,
  plus,
  type Point,
  polar,
  polygon,
  shaken,
  sidesOf,
  times,
  TURN,
} from '../../drawing/geometry.ts';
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
} from '../../drawing/inks.ts';
import { CORNERS, SIDES } from './plan.ts';
import { SQUARE } from './walls.ts';

export interface Walls {
  loops: Point[][];
  /** The loops as path data. */
  path: string;
  /** The whole sheet's corner and size. */
  sheet: [Point, number, number];
  /** 1, or more on a large map, whose marks would otherwise print as grey. */
  coarse: number;
}

/** Steps along the walls, each with the way into the rock. */
const along = ({ loops }: Walls, step: number) =>
  loops
    .flatMap((loop) => sidesOf(evenly(loop, step)))
    .map(([a, b]) => ({ at: between(a, b), out: leftOf(heading(a, b)) }));

function evenly(loop: Point[], step: number): Point[] {
  let since = step;
  return sidesOf(divided(loop, step / 3)).flatMap(([a, b]) => {
    const isDue = since >= step * 0.99;
    since = (isDue ? 0 : since) + distance(a, b);
    return isDue ? [a] : [];
  });
}

/** The cells of a lattice that lie in the rock within `depth` of a wall. */
function lattice(walls: Walls, pitch: number, depth: number): Point[] {
  const cells = new Map<number, Point>();
  for (const { at, out } of along(walls, pitch / 2)) {
    for (const way of [out, plus(out, leftOf(out), 0.7), plus(out, leftOf(out), -0.7)]) {
      for (let reach = 0; reach <= depth; reach += depth / 3) {
        const [x, y] = plus(at, way, way === out ? reach : reach * 0.8);
        const cell: Point = [Math.round(x / pitch), Math.round(y / pitch)];
        cells.set(cell[1] * 65536 + cell[0], cell);
      }
    }
  }
  return [...cells.values()];
}

/** Patches of parallel strokes, each of which stops where the next patch begins. */
function hatching(walls: Walls): string {
  const pitch = 19 * walls.coarse;
  const seedOf = ([x, y]: Point) => shaken([x * pitch, y * pitch], pitch * 0.3);
  const whole = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];
  const strokes = lattice(walls, pitch, 17).flatMap((cell) => {
    const seed = seedOf(cell);
    const others = [...SIDES, ...CORNERS].map((step) => minus(seedOf(plus(cell, step)), seed));
    // Neighbours are turned well apart.
    const way = polar((cell[0] * 0.2 + cell[1] * 0.29 + chance(...cell) * 0.13) * TURN);
    return [-1.5, -0.5, 0.5, 1.5].map((row) => {
      const start = plus([0, 0], leftOf(way), row * pitch * 0.27);
      let [from, to] = [-pitch, pitch];
      for (const other of others) {
        const limit = (dot(other, other) / 2 - dot(start, other)) / dot(way, other);
        if (dot(way, other) > 0) to = Math.min(to, limit);
        else from = Math.max(from, limit);
      }
      const end = (reach: number) => whole(plus(plus(seed, start), way, reach));
      return to - from > 4 ? line(end(from), end(to)) : '';
    });
  });
  return strokes.join('');
}

const stone = (at: Point, radius: number) =>
  blob(
    times(6, (index) =>
      plus(at, polar((index / 6) * TURN, radius * (0.85 + chance(...at, index) * 0.5))),
    ),
  );

/** What lies outside the walls, in each manner. The floor is painted over its inner half. */
export const ROCK: Record<Manner, (walls: Walls) => Element[]> = {
  woodcut: (walls) => [
    ...stroked(hatching(walls), INK, 1.25 * walls.coarse),
    ...stroked(walls.path, INK, 9),
  ],

  blueprint: ({ sheet }) => filled(box(...sheet), ACCENT),

  gilt(walls) {
    const joints = along(walls, 20 * walls.coarse).map(({ at, out }) =>
      line(at, plus(at, out, 13)),
    );
    const studs = along(walls, 26 * walls.coarse).map(({ at, out }) =>
      circle(plus(at, out, 21), 1.7),
    );
    return [
      ...stroked(walls.path, INK, 56),
      ...stroked(walls.path, ACCENT, 53),
      ...filled(studs.join(''), PAPER),
      ...stroked(walls.path, INK, 31),
      ...stroked(walls.path, GOLD, 27),
      ...stroked(joints.join(''), INK, 1.1),
      ...stroked(walls.path, INK, 6),
    ];
  },

  screen(walls) {
    const [corner, width, height] = walls.sheet;
    const pitch = SQUARE * 2 * Math.round(walls.coarse);
    const crosses = times(Math.floor(height / pitch), (row) =>
      times(Math.floor(width / pitch), (column) => {
        const [x, y] = plus(corner, [column * pitch + SQUARE, row * pitch + SQUARE]);
        return `M${x - 4} ${y}h8m-4-4v8`;
      }),
    );
    const ribs = along(walls, 10 * walls.coarse).map(({ at, out }) =>
      line(at, plus(plus(at, out, 11), leftOf(out), 6)),
    );
    const bevel = { strokeLineJoin: 'bevel' };
    return [
      ...filled(box(...walls.sheet), tint(INK, 6)),
      ...stroked(crosses.flat().join(''), tint(INK, 50), 1),
      ...stroked(walls.path, INK, 27, bevel),
      ...stroked(walls.path, tint(BRIGHT, 45), 24, bevel),
      ...stroked(ribs.join(''), INK, 0.8),
      ...stroked(walls.path, INK, 8, bevel),
    ];
  },

  photocopy(walls) {
    const edge = along(walls, 9 * walls.coarse);
    const spikes = edge.map(({ at, out }) =>
      polygon([
        plus(at, leftOf(out), 12),
        shaken(plus(at, out, 15 + chance(...at) ** 3 * 20), 4),
        plus(at, leftOf(out), -12),
      ]),
    );
    const toner = edge
      .filter(({ at }) => chance(...at, 5) < 0.55)
      .map(({ at, out }) => circle(shaken(plus(at, out, 29), 9), 0.7 + chance(...at, 6) ** 2 * 2));
    return [
      ...stroked(walls.path, BRIGHT, 46, {
        ...SHARP,
        strokeMiterLimit: 2,
        transform: moved([9, 9]),
      }),
      ...stroked(walls.path, INK, 26),
      ...filled(spikes.join(''), INK),
      ...filled(toner.join(''), INK),
    ];
  },

  paint(walls) {
    const { coarse } = walls;
    const bushes = along(walls, 22 * coarse).map(({ at, out }) =>
      circle(plus(at, out, 15), 13 + chance(...at) * 10),
    );
    const stones = along(walls, 17 * coarse).map(({ at, out }) => ({
      at: plus(at, out, 8),
      pick: chance(...at, 3),
    }));
    const sprigs = along(walls, 31 * coarse).map(({ at, out }) => shaken(plus(at, out, 27), 3));
    const isFlower = (at: Point) => chance(...at, 4) < 0.3;
    return [
      ...filled(bushes.join(''), tint(LEAF, 50)),
      ...stroked(
        sprigs
          .filter((at) => !isFlower(at))
          .map((at) => line(plus(at, [-3, -4]), plus(at, [0, 2]), plus(at, [3, -5])))
          .join(''),
        LEAF,
        1.6,
      ),
      ...filled(
        sprigs
          .filter(isFlower)
          .map((at) => circle(at, 2.3))
          .join(''),
        ACCENT_2,
      ),
      ...stroked(walls.path, tint(INK, 55), 20),
      ...[14, 26, 38].flatMap((shade, index) =>
        outlined(
          stones
            .filter(({ pick }) => Math.floor(pick * 3) === index)
            .map(({ at }) => stone(at, 9.5 * Math.sqrt(coarse)))
            .join(''),
          tint(INK, shade),
          1.3,
        ),
      ),
      ...stroked(walls.path, INK, 5),
    ];
  },
};
