import type { Plane } from './plane.ts';

/** The clearness at which ink gives way to paper. */
export const THRESHOLD = 128;

export interface Restored {
  data: Uint8Array;
  channels: 3 | 4;
}

interface Plates {
  /** How much of each pixel is not ink. */
  line: Uint8Array;
  /** The fills in colour or, with one channel, where the second ink goes. */
  under: Plane;
  /** Where the ground is taken away. */
  cleared: Uint8Array | undefined;
}

type Inks = Record<'black' | 'second' | 'white', number[]>;

/** Prints the line over its fills. `edge` turns a plate's value into the share of a pixel that it covers. */
export function overprint(
  { line, under, cleared }: Plates,
  edge: Float32Array,
  inks: Inks,
): Restored {
  const channels = cleared ? 4 : 3;
  const data = new Uint8Array(line.length * channels);
  const { data: fills, channels: step } = under;
  for (let channel = 0; channel < 3; channel++) {
    const [black = 0, second = 0, white = 0] = [inks.black, inks.second, inks.white].map(
      (ink) => ink[channel],
    );
    // Every pairing of line and fill is worked out once, rather than for millions of pixels.
    const printed = new Uint8Array(256 * 256).map((_, pair) => {
      const fill = step === 1 ? white + (second - white) * (edge[pair & 255] ?? 0) : pair & 255;
      return black + (fill - black) * (edge[pair >> 8] ?? 0) + 0.5;
    });
    for (let at = 0, from = channel % step; at < line.length; at++, from += step) {
      data[at * channels + channel] = printed[((line[at] ?? 0) << 8) | (fills[from] ?? 0)] ?? 0;
    }
  }
  // A stroke stays even where the ground around it has gone.
  cleared?.forEach((gone, at) => {
    if (gone > THRESHOLD)
      for (let channel = 0; channel < 3; channel++)
        data[at * 4 + channel] = (inks.black[channel] ?? 0) + 0.5;
    data[at * 4 + 3] = 255 * (gone > THRESHOLD ? 1 - (edge[line[at] ?? 0] ?? 0) : 1);
  });
  return { data, channels };
}
