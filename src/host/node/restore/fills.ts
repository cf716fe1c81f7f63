import { clamp, measure, type Plane } from './plane.ts';

/**
 * The colour under the ink. Each pixel takes the average of its brightest neighbours of a like
 * hue, so fills run on beneath the line, and meet there without a dark fringe.
 */
export function underpainting(scan: Plane): Plane {
  // Every colour is light in one channel, and black ink in none.
  const bright = measure(scan, (colour) => Math.max(...colour));
  const { width, height, data } = scan;
  const fills = new Uint8Array(data.length);
  const lift = Float32Array.from({ length: 256 }, (_, value) => (value / 255) ** 6 + 1e-9);
  const hue = (channel: number) =>
    new Float64Array(bright.data).map(
      (value, at) => ((data[at * 3 + channel] ?? 0) - (data[at * 3 + 1] ?? 0)) / (value + 20),
    );
  const [warmth, coolness] = [hue(0), hue(2)];
  for (let here = 0; here < width * height; here++) {
    const x = here % width;
    const y = (here - x) / width;
    // The hue of a pixel that is mostly ink says little.
    const trust = clamp(((bright.data[here] ?? 0) - 60) / 70);
    let r = 0;
    let g = 0;
    let b = 0;
    let total = 0;
    for (let j = Math.max(0, y - 3); j <= Math.min(height - 1, y + 3); j++) {
      for (let i = Math.max(0, x - 3); i <= Math.min(width - 1, x + 3); i++) {
        const at = j * width + i;
        const warm = (warmth[at] ?? 0) - (warmth[here] ?? 0);
        const cool = (coolness[at] ?? 0) - (coolness[here] ?? 0);
        const unlike = 1 + (warm * warm + cool * cool) * 60 * trust;
        const far = 1 + ((i - x) * (i - x) + (j - y) * (j - y)) * 0.45;
        const weight = (lift[bright.data[at] ?? 0] ?? 0) / (unlike * unlike * unlike * far * far);
        r += (data[at * 3] ?? 0) * weight;
        g += (data[at * 3 + 1] ?? 0) * weight;
        b += (data[at * 3 + 2] ?? 0) * weight;
        total += weight;
      }
    }
    fills[here * 3] = r / total;
    fills[here * 3 + 1] = g / total;
    fills[here * 3 + 2] = b / total;
  }
  return { ...scan, data: fills };
}

/**
 * Evens out each field of colour, by letting it run along rows and columns as far as an edge or a
 * stroke. `clear` says how much of each pixel is not ink.
 */
export function flatten(fills: Plane, clear: Plane): Plane {
  const { width, height, data } = fills;
  const even = Float32Array.from(data);
  const run = (start: number, step: number, count: number, reach: number) => {
    for (let at = start + step, left = count - 1; left > 0; at += step, left--) {
      let change = Math.max(0, 200 - (clear.data[at / 3] ?? 0)) / 12;
      for (let c = at; c < at + 3; c++) change += Math.abs((data[c] ?? 0) - (data[c - step] ?? 0));
      const edge = change / 20;
      const carry = reach / (1 + edge * edge * edge);
      for (let c = at; c < at + 3; c++) {
        even[c] = (even[c] ?? 0) * (1 - carry) + (even[c - step] ?? 0) * carry;
      }
    }
  };
  const row = width * 3;
  for (const reach of [0.95, 0.9, 0.75]) {
    for (let y = 0; y < height; y++) {
      run(y * row, 3, width, reach);
      run((y + 1) * row - 3, -3, width, reach);
    }
    for (let x = 0; x < width; x++) {
      run(x * 3, row, height, reach);
      run((height - 1) * row + x * 3, -row, height, reach);
    }
  }
  return { ...fills, data: new Uint8Array(even) };
}

/** Brightens the fills, and warms them as cream paper would: lemon most, towards gold. */
export function recolour({ data, ...size }: Plane): Plane {
  const warm = new Uint8ClampedArray(data.length);
  for (let at = 0; at < data.length; at += 3) {
    const [r, g, b] = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    const [top, mean] = [Math.max(r, g, b), (r + g + b) / 3];
    const lemon = clamp((Math.min(r, g) - b - 60) / 110);
    const grey = clamp(1 - (top - Math.min(r, g, b)) / 50);
    // The scanner mixes some ink into every fill, which dulls the dark ones most.
    const gain = (255 / (top + 1)) ** 0.3;
    const rich = (value: number) => (mean + (value - mean) * (1.12 - 0.2 * lemon)) * gain;
    warm[at] = rich(r) + 16 * grey;
    warm[at + 1] = rich(g) * (0.99 - 0.11 * lemon) + 16 * grey;
    warm[at + 2] = rich(b) * 0.94 + 8 * grey;
  }
  return { ...size, data: new Uint8Array(warm) };
}
