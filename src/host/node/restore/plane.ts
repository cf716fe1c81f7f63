import sharp, { type Sharp } from 'sharp';

/** Raw pixels, row by row. */
export interface Plane {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 1 | 3;
}

export type Rgb = [r: number, g: number, b: number];

export const clamp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);

export const open = ({ data, ...raw }: Plane): Sharp =>
  sharp(data, { raw }).toColourspace(raw.channels === 1 ? 'b-w' : 'srgb');

export async function plane(image: Sharp): Promise<Plane> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels === 1 ? 1 : 3 };
}

export const colourAt = ({ data }: Plane, at: number): Rgb => [
  data[at * 3] ?? 0,
  data[at * 3 + 1] ?? 0,
  data[at * 3 + 2] ?? 0,
];

/** One byte for each pixel of a colour plane. */
export function measure(colours: Plane, of: (colour: Rgb, at: number) => number): Plane {
  const { width, height } = colours;
  const data = new Uint8Array(width * height).map((_, at) => of(colourAt(colours, at), at));
  return { data, width, height, channels: 1 };
}
