export type Point = [x: number, y: number];

export const TURN = 2 * Math.PI;

export const plus = ([x, y]: Point, [dx, dy]: Point, times = 1): Point => [
  x + dx * times,
  y + dy * times,
];
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const between = (a: Point, b: Point, share = 0.5): Point => plus(a, minus(b, a), share);
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const polar = (angle: number, length = 1): Point => [
  Math.cos(angle) * length,
  Math.sin(angle) * length,
];

/** One unit from `a` towards `b`. */
export const heading = (a: Point, b: Point): Point =>
  plus([0, 0], minus(b, a), 1 / (distance(a, b) || 1));

/** A quarter turn to the left, as seen on the page. */
export const leftOf = ([x, y]: Point): Point => [y, -x];

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

/** Each side of a closed shape. */
export const sidesOf = (loop: Point[]): [Point, Point][] =>
  loop.map((point, index) => [point, loop[(index + 1) % loop.length] ?? point]);

/** A number from 0 up to 1 that depends on these alone, so that an edit redraws only what it touches. */
export function chance(...numbers: number[]): number {
  let state = 0x2f6e2b1;
  for (const number of numbers) {
    state = Math.imul(state ^ Math.round(number), 0x9e3779b1);
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    state ^= state >>> 13;
  }
  return (state >>> 0) / 2 ** 32;
}

/** A point moved by up to `most` each way, as by an unsteady hand. */
export const shaken = ([x, y]: Point, most: number, salt = 0): Point => [
  x + (chance(x, y, salt, 1) * 2 - 1) * most,
  y + (chance(x, y, salt, 2) * 2 - 1) * most,
];

/** A closed shape with its corners cut off. */
export const rounded = (loop: Point[]): Point[] =>
  sidesOf(loop).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);

/** A closed shape with no side much longer than `step`. */
export const divided = (loop: Point[], step: number): Point[] =>
  sidesOf(loop).flatMap(([a, b]) => {
    const count = Math.max(1, Math.round(distance(a, b) / step));
    return times(count, (index) => between(a, b, index / count));
  });

const tenths = (value: number) => Math.round(value * 10);
const numbers = (...values: number[]) =>
  values
    .map((value) => value / 10)
    .join(' ')
    .replaceAll(' -', '-');
const pair = ([x, y]: Point) => numbers(tenths(x), tenths(y));

/** Path data. Steps are relative, which halves the size of a drawing. */
export function line(...points: Point[]): string {
  const [first] = points;
  if (!first) return '';
  const steps = points.slice(1).flatMap(([x, y], index) => {
    const [lastX, lastY] = points[index] ?? first;
    return [tenths(x) - tenths(lastX), tenths(y) - tenths(lastY)];
  });
  return `M${pair(first)}l${numbers(...steps)}`;
}

export const polygon = (points: Point[]): string => `${line(...points)}z`;

export function circle([x, y]: Point, radius: number): string {
  const r = tenths(radius) / 10;
  return `M${pair([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0-${2 * r} 0z`;
}

export const box = ([x, y]: Point, width: number, height = width): string =>
  polygon([
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]);

/** A curve from the first point to the last, which bends towards those between. */
export function curve(points: Point[]): string {
  const [first] = points;
  if (!first || points.length < 3) return line(...points);
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2] ?? point;
    return `Q${pair(point)} ${pair(index === points.length - 3 ? next : between(point, next))}`;
  });
  return `M${pair(first)}${bends.join('')}`;
}

/** A closed curve that bends towards each point. */
export function blob(loop: Point[]): string {
  const sides = sidesOf(loop);
  const last = sides.at(-1);
  if (!last) return '';
  return `M${pair(between(...last))}${sides.map(([a, b]) => `Q${pair(a)} ${pair(between(a, b))}`).join('')}z`;
}

export const moved = (by: Point): string => `translate(${pair(by)})`;
