import { parse, rgb } from 'culori';
import type { Pixels } from '../model/host.ts';
import type { Colours } from '../model/palette.ts';
import type { Inking } from '../model/placement.ts';
import { greyOf } from './grey.ts';

/** The paper is measured in about this many cells along a picture's longer side. */
const CELLS = 120;
/** Paper in shadow is never darker than this share of paper in the light. What is darker is ink. */
const DEEPEST_SHADOW = 0.45;

const clamp = (value: number, most = 1) => Math.max(0, Math.min(most, value));

/** The value under which a share of the values lie. */
function percentile(values: Uint8Array, share: number): number {
  const counts = new Uint32Array(256);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  let left = values.length * share;
  return counts.findIndex((count) => (left -= count) <= 0);
}

/** Each cell as `pick` makes it of the cells within `reach`: first across, then down. */
function filtered(
  cells: Uint8Array,
  columns: number,
  reach: number,
  pick: (...near: number[]) => number,
): Uint8Array {
  const pass = (source: Uint8Array, step: number, count: number) =>
    source.map((_, at) => {
      const place = Math.floor(at / step) % count;
      const near = Array.from(
        { length: 2 * reach + 1 },
        (_, index) => at + (clamp(place + index - reach, count - 1) - place) * step,
      );
      return pick(...near.map((each) => source[each] ?? 0));
    });
  return pass(pass(cells, 1, columns), columns, cells.length / columns);
}

/** How bright the bare paper would be at each pixel. Marks narrower than `reach` cells don't count. */
function paperOf(
  grey: Uint8Array,
  { width, height }: Pixels,
  reach: number,
): (x: number, y: number) => number {
  const side = Math.ceil(Math.max(width, height) / CELLS);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const brightest = new Uint8Array(columns * rows);
  grey.forEach((value, pixel) => {
    const cell = Math.floor(pixel / width / side) * columns + Math.floor((pixel % width) / side);
    brightest[cell] = Math.max(brightest[cell] ?? 0, value);
  });
  // Spreading the light and then the dark wipes out the drawing, and keeps shadows. They gain a cell, so
  // that no sliver of their edge is taken for a line.
  const closed = filtered(
    filtered(brightest, columns, reach, Math.max),
    columns,
    reach + 1,
    Math.min,
  );
  const least = Math.max(1, percentile(brightest, 0.9) * DEEPEST_SHADOW);
  const cell = (column: number, row: number) =>
    closed[Math.min(row, rows - 1) * columns + Math.min(column, columns - 1)] ?? 0;
  return (x, y) => {
    const [across, down] = [Math.max(0, x / side - 0.5), Math.max(0, y / side - 0.5)];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const along = (at: number) =>
      cell(column, at) + (cell(column + 1, at) - cell(column, at)) * (across - column);
    return Math.max(least, along(row) + (along(row + 1) - along(row)) * (down - row));
  };
}

/** How much darker than its paper each pixel is, from 0 to 255. */
function darknessOf(grey: Uint8Array, picture: Pixels, reach: number): Uint8Array {
  const paper = paperOf(grey, picture, reach);
  const { width } = picture;
  return grey.map(
    (value, pixel) => clamp(1 - value / paper(pixel % width, Math.floor(pixel / width))) * 255,
  );
}

function channelsOf(colour: string): number[] {
  const { r = 0, g = 0, b = 0 } = rgb(parse(colour)) ?? {};
  return [r, g, b].map((channel) => channel * 255);
}

/**
 * A scan or a photograph of a drawing in the book's inks, on a clear ground. As `line` it is all ink;
 * as `duotone` its middle tones are the accent. Left to itself, it is duotone where those tones abound.
 */
export function inkPicture(
  picture: Pixels,
  inking: Inking,
  colours: Pick<Colours, 'ink' | 'accent'>,
): Pixels {
  const grey = greyOf(picture);
  const broad = inking === 'line' ? undefined : darknessOf(grey, picture, 24);
  const isToned =
    broad &&
    (inking === 'duotone' ||
      broad.filter((dark) => dark > 50 && dark < 150).length > grey.length / 6);
  const darkness = isToned ? broad : darknessOf(grey, picture, 7);
  // The grain of the paper lies under `white`, and a pale pencil's darkest strokes become black.
  const white = isToned ? 22 : 34;
  const black = Math.max(
    white + 40,
    percentile(
      darkness.filter((dark) => dark > white),
      isToned ? 0.97 : 0.6,
    ),
  );
  const [ink, accent] = [channelsOf(colours.ink), channelsOf(colours.accent)];
  const tones = Array.from({ length: 256 }, (_, dark) => {
    const tone = clamp((dark - white) / (black - white));
    const [depth, opacity] = isToned
      ? [clamp(tone * 2.5 - 1.5), clamp(tone / 0.7)]
      : [1, tone * tone * (3 - 2 * tone)];
    return [
      ...accent.map((channel, index) => channel + ((ink[index] ?? 0) - channel) * depth),
      opacity * 255,
    ].map(Math.round);
  });
  const data = new Uint8Array(grey.length * 4);
  darkness.forEach((dark, pixel) => data.set(tones[dark] ?? [], pixel * 4));
  return { ...picture, data, channels: 4 };
}
