import { clamp, measure, open, type Plane, plane, type Rgb } from './plane.ts';

/** Strokes are followed at this many times the scan's size. */
const FINE = 3;
/** How far along a stroke its edge is smoothed, in the scan's pixels. */
const REACH = 3;

/** Samples on either side of a pixel, and how much each counts. */
const STEPS = 4;
const WEIGHTS = Int32Array.from(
  { length: 2 * STEPS + 1 },
  (_, at) => STEPS + 1 - Math.abs(at - STEPS),
);

const luma = ([r, g, b]: Rgb) => 0.3 * r + 0.59 * g + 0.11 * b;

/**
 * How much of each pixel is not ink, judged against its own fill so that dark fills stay open. It
 * goes by luma, which a compressed scan keeps at a finer grain than colour.
 */
export function clearness(scan: Plane, fills: Plane): Plane {
  const ground = measure(fills, (fill) => Math.max(luma(fill), 128 - Math.max(...fill) / 5)).data;
  return measure(scan, (colour, at) => 255 * clamp((luma(colour) - 28) / ((ground[at] ?? 0) - 28)));
}

/** The way the pen ran at each pixel, as x and y: long in a clean stroke, and nil in a knot. */
function flowOf({ data, width, height }: Plane): Float32Array {
  const flow = new Float32Array(data.length * 2);
  const value = (at: number) => data[at] ?? 0;
  for (let y = 3; y < height - 3; y++) {
    for (let x = 3; x < width - 3; x++) {
      // The structure tensor of the pixels around.
      let xx = 0;
      let xy = 0;
      let yy = 0;
      for (let j = -2; j <= 2; j++) {
        for (let i = -2; i <= 2; i++) {
          const at = (y + j) * width + x + i;
          const across = value(at + 1) - value(at - 1);
          const down = value(at + width) - value(at - width);
          const weight = (3 - Math.abs(i)) * (3 - Math.abs(j));
          xx += across * across * weight;
          xy += across * down * weight;
          yy += down * down * weight;
        }
      }
      const coherence = Math.hypot(xx - yy, 2 * xy) / (xx + yy + 4000);
      const length = clamp((coherence - 0.2) / 0.7);
      const angle = Math.atan2(2 * xy, xx - yy) / 2;
      flow[(y * width + x) * 2] = -Math.sin(angle) * length;
      flow[(y * width + x) * 2 + 1] = Math.cos(angle) * length;
    }
  }
  return flow;
}

/** The line, enlarged and smoothed along each stroke but not across it: pixels make it wobble. */
export async function redraw(clear: Plane): Promise<Plane> {
  const flow = flowOf(clear);
  // Sharpening first parts the strokes of hatching, which the scanner has run together.
  const sharpen = { width: 3, height: 3, kernel: [-1, -2, -1, -2, 26, -2, -1, -2, -1] };
  const crisp = await plane(open(clear).convolve(sharpen));
  const fine = await plane(open(crisp).resize(clear.width * FINE));
  return { ...fine, data: alongStrokes(fine, flow) };
}

function alongStrokes({ data, width, height }: Plane, flow: Float32Array): Uint8Array {
  const drawn = new Uint8Array(data.length);
  const stride = (REACH * FINE) / STEPS;
  const offsets = new Int32Array(WEIGHTS.length);
  for (let top = 0, coarse = 0; top < height; top += FINE) {
    for (let left = 0; left < width; left += FINE, coarse += 2) {
      const dx = (flow[coarse] ?? 0) * stride;
      const dy = (flow[coarse + 1] ?? 0) * stride;
      for (let step = -STEPS; step <= STEPS; step++) {
        offsets[step + STEPS] = Math.round(dy * step) * width + Math.round(dx * step);
      }
      for (let part = 0; part < FINE * FINE; part++) {
        const at = (top + Math.floor(part / FINE)) * width + left + (part % FINE);
        let sum = 0;
        for (let each = 0; each < offsets.length; each++) {
          sum += (data[at + (offsets[each] ?? 0)] ?? 0) * (WEIGHTS[each] ?? 0);
        }
        drawn[at] = sum / (STEPS + 1) ** 2;
      }
    }
  }
  return drawn;
}
