import type { Box, Point } from '../../../model/settings/edition.ts';
import { colourAt, type Plane, type Rgb } from './plane.ts';

/** Paints over each box with the middling colour of the pixels at its sides. */
export function erase(scan: Plane, boxes: Box[]): void {
  for (const [left, top, width, height] of boxes) {
    const [inside, edge]: [number[], Rgb[]] = [[], []];
    for (let y = Math.max(0, top); y < Math.min(scan.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(scan.width, left + width); x++) {
        inside.push(y * scan.width + x);
        if (x === left || x === left + width - 1) edge.push(colourAt(scan, y * scan.width + x));
      }
    }
    const ground = edge.sort((a, b) => Math.max(...a) - Math.max(...b))[edge.length >> 1];
    if (ground) for (const at of inside) scan.data.set(ground, at * 3);
  }
}

const blank = ({ width, height }: Plane): Plane => ({
  ...{ width, height, channels: 1 },
  data: new Uint8Array(width * height),
});

const beside = (at: number, width: number) => [
  at % width > 0 ? at - 1 : at,
  at % width < width - 1 ? at + 1 : at,
  at - width,
  at + width,
];

/** A paint bucket: marks what can be reached from `start` through pixels that `admits` allows. */
function pour({ data, width }: Plane, start: number, admits: (at: number) => boolean): void {
  const reached = [start];
  for (const at of reached) {
    if (data[at] !== 0 || !admits(at)) continue;
    data[at] = 255;
    reached.push(...beside(at, width));
  }
}

/** Carries a mask on up to the nearest stroke and under its edge, where fills are uncertain. */
function trap(mask: Plane, clear: Plane): Plane {
  const { data, width } = mask;
  for (let pass = 0; pass < 2; pass++) {
    const before = data.slice();
    const spreads = (at: number) => before[at] === 255 && (clear.data[at] ?? 0) > 150;
    before.forEach((marked, at) => {
      if (!marked && beside(at, width).some(spreads)) data[at] = 255;
    });
  }
  return mask;
}

/** Differences of hue count for more than those of shade, which hatching makes. */
function distance([r, g, b]: Rgb, [r1, g1, b1]: Rgb): number {
  const [v, v1] = [Math.max(r, g, b) + 20, Math.max(r1, g1, b1) + 20];
  const warm = (r - g) / v - (r1 - g1) / v1;
  const cool = (b - g) / v - (b1 - g1) / v1;
  return Math.hypot(warm * 1.4, cool, (v - v1) / 400);
}

/** The fields of colour that hold these points. `clear` says how much of each pixel is not ink. */
export function fieldsAt(points: Point[], fills: Plane, clear: Plane): Plane {
  const mask = blank(fills);
  for (const [x, y] of points) {
    const start = y * fills.width + x;
    const colour = colourAt(fills, start);
    pour(mask, start, (at) => distance(colourAt(fills, at), colour) < 0.14);
  }
  return trap(mask, clear);
}

/** Every field that is plainly red somewhere, which flesh and gold never are. */
export function redFields(fills: Plane, clear: Plane): Plane {
  const redness = (at: number) => {
    const [r, g, b] = colourAt(fills, at);
    return (r - Math.max(g, b)) / (r + 20);
  };
  const mask = blank(fills);
  mask.data.forEach((_, start) => {
    if (redness(start) > 0.48) pour(mask, start, (at) => redness(at) > 0.34);
  });
  return trap(mask, clear);
}
