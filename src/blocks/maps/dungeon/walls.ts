import {
  between,
  chance,
  divided,
  dot,
  heading,
  leftOf,
  plus,
  type Point,
  rounded,
  shaken,
  sidesOf,
} from '../../drawing/geometry.ts';
import { idOf, SIDES } from './plan.ts';

/** The side of a square, in the drawing's units. */
export const SQUARE = 40;

export const centreOf = (at: Point): Point => [(at[0] + 0.5) * SQUARE, (at[1] + 0.5) * SQUARE];

/** The edges of a set of squares as closed shapes, a point to each corner, with the outside on their left. */
export function edgesOf(squares: Point[]): Point[][] {
  const inside = new Set(squares.map(idOf));
  const onward = new Map<number, Point[]>();
  const starts: Point[] = [];
  for (const square of squares) {
    for (const side of SIDES) {
      const out = leftOf(side);
      if (inside.has(idOf(plus(square, out)))) continue;
      const from = plus(plus(plus(square, [0.5, 0.5]), out, 0.5), side, -0.5);
      onward.set(idOf(from), [...(onward.get(idOf(from)) ?? []), side]);
      starts.push(from);
    }
  }
  return starts.flatMap((start) => {
    const loop: Point[] = [];
    let [at, last]: [Point, Point] = [start, [0, 0]];
    do {
      const ways = onward.get(idOf(at)) ?? [];
      // Where two squares touch at a corner, a left turn joins them.
      const left = ways.findIndex((way) => dot(way, leftOf(last)) > 0);
      const way = ways.splice(Math.max(0, left), 1)[0];
      if (!way) return [];
      loop.push(plus([0, 0], at, SQUARE));
      at = plus(at, way);
      last = way;
    } while (idOf(at) !== idOf(start));
    return [loop];
  });
}

/** Only the points at which a shape turns. */
const cornersOf = (loop: Point[]): Point[] =>
  loop.filter(
    (point, index) =>
      String(between(loop.at(index - 1) ?? point, loop[(index + 1) % loop.length] ?? point)) !==
      String(point),
  );

export const builtWall = (loop: Point[], shake: number): Point[] =>
  shake ? loop.map((point) => shaken(point, shake)) : cornersOf(loop);

/** Steps become slopes, and the rock bulges and is chipped. Beside a door it keeps to the grid. */
export function caveWall(loop: Point[], isFixed: (at: Point) => boolean): Point[] {
  const swollen = sidesOf(loop).flatMap(([a, b]) => {
    const middle = between(a, b);
    const out = leftOf(heading(a, b));
    if (isFixed(plus(middle, out, -SQUARE / 2))) return [a, middle, b];
    return [shaken(plus(middle, out, 3 + chance(...middle) * 8), 4)];
  });
  return divided(rounded(swollen), 9).map((point) => shaken(point, 1.9));
}
