import svgpath from 'svgpath';
import {
  between,
  distance,
  dot,
  leftOf,
  plus,
  type Point,
  polar,
  sidesOf,
  times,
} from '../drawing/geometry.ts';

/** An icon's outlines as closed shapes of short straight sides. */
export function shapesOf(d: string): Point[][] {
  const loops: Point[][] = [];
  const bezier = (points: Point[], share: number): Point =>
    points.length === 1
      ? (points[0] ?? [0, 0])
      : bezier(
          sidesOf(points)
            .slice(0, -1)
            .map(([a, b]) => between(a, b, share)),
          share,
        );
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...values], _, x, y) => {
      const given = times(values.length / 2, (index): Point => [
        values[2 * index] ?? 0,
        values[2 * index + 1] ?? 0,
      ]);
      const [value = 0] = values;
      if (command === 'M') loops.push(given);
      else if (command === 'H') loops.at(-1)?.push([value, y]);
      else if (command === 'V') loops.at(-1)?.push([x, value]);
      else if (given.length > 0) {
        const steps =
          command === 'L' ? 1 : Math.ceil(distance([x, y], given.at(-1) ?? [x, y]) / 12) + 1;
        loops
          .at(-1)
          ?.push(...times(steps, (step) => bezier([[x, y], ...given], (step + 1) / steps)));
      }
    });
  return loops.filter((loop) => loop.length > 2);
}

/** Above nothing for a shape that runs clockwise, and below for one that runs the other way. */
export const areaOf = (loop: Point[]): number =>
  sidesOf(loop).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;

/** A stretch of a ruled line that lies within the shapes. */
export interface Run {
  from: Point;
  to: Point;
  length: number;
  /** Which line it is on. */
  row: number;
}

/** Rules lines across the shapes, `step` apart. Shading is cut from these, and so needs no mask. */
export function runsAcross(loops: Point[][], angle: number, step: number): Run[] {
  const way = polar(angle);
  const across = leftOf(way);
  const crossings = new Map<number, { at: number; turn: number }[]>();
  for (const [a, b] of loops.flatMap(sidesOf)) {
    const [start, end] = [dot(a, across) / step, dot(b, across) / step];
    for (let row = Math.ceil(Math.min(start, end)); row < Math.max(start, end); row++) {
      const at = dot(between(a, b, (row - start) / (end - start)), way);
      crossings.set(row, [...(crossings.get(row) ?? []), { at, turn: Math.sign(end - start) }]);
    }
  }
  return [...crossings].flatMap(([row, found]) => {
    const point = (at: number) => plus(plus([0, 0], across, row * step), way, at);
    let [depth, entered] = [0, 0];
    return found
      .sort((a, b) => a.at - b.at)
      .flatMap(({ at, turn }) => {
        if (depth === 0) entered = at;
        depth += turn;
        return depth === 0
          ? { from: point(entered), to: point(at), length: at - entered, row }
          : [];
      });
  });
}
