export type Point = [x: number, y: number];

export const TURN = 2 * Math.PI;

// A large map calls these a million times, and taking a point apart as `[x, y]` costs an iterator.
export const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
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
export const leftOf = (way: Point): Point => [way[1], -way[0]];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  while (items.length + 1 <= count) items.push(make(items.length));
  return items;
}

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
export const shaken = (at: Point, most: number, salt = 0): Point => [
  at[0] + (chance(at[0], at[1], salt, 1) * 2 - 1) * most,
  at[1] + (chance(at[0], at[1], salt, 2) * 2 - 1) * most,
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
/** So many tenths, after another number. A minus sign is enough to part them. */
const following = (value: number) => (value < 0 ? `${value / 10}` : ` ${value / 10}`);
const pair = (at: Point) => `${tenths(at[0]) / 10}${following(tenths(at[1]))}`;

/** Path data. Steps are relative, which halves the size of a drawing. */
export function line(...points: Point[]): string {
  const first = points[0];
  if (!first) return '';
  let steps = '';
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1] ?? first;
    const to = points[index] ?? first;
    steps +=
      following(tenths(to[0]) - tenths(from[0])) + following(tenths(to[1]) - tenths(from[1]));
  }
  return `M${pair(first)}l${steps.trimStart()}`;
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
