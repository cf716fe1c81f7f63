import type { PictureCodec, Pixels, Size } from '../model/host.ts';
import type { Box } from '../model/settings/edition.ts';

/** The most pixels that a phone's browser will put on one canvas. */
const LARGEST_STRIP = 16_000_000;

/** Each pixel's lightness, as it would lie on white. */
export function greyOf({ data, width, height, channels }: Pixels): Uint8Array {
  if (channels === 1) return data;
  const grey = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += channels) {
    const light =
      ((data[at] ?? 0) * 77 + (data[at + 1] ?? 0) * 150 + (data[at + 2] ?? 0) * 29) >> 8;
    grey[pixel] = channels === 4 ? 255 - ((255 - light) * (data[at + 3] ?? 0)) / 255 : light;
  }
  return grey;
}

/** Each row made `length` long, a pixel being the mean of those that it covers, and turned into a column. */
function stretchedAndTurned(grey: Uint8Array, width: number, length: number): Uint8Array {
  const rows = grey.length / width;
  const turned = new Uint8Array(length * rows);
  for (let row = 0; row < rows; row++) {
    // An old pixel is `length` units wide and a new one `width`, so that all sums are whole.
    let [column, sum, room] = [0, 0, width];
    for (let at = row * width; at < (row + 1) * width; at++) {
      const light = grey[at] ?? 0;
      let left = length;
      for (; left >= room; room = width) {
        turned[column++ * rows + row] = Math.round((sum + light * room) / width);
        left -= room;
        sum = 0;
      }
      sum += light * left;
      room -= left;
    }
  }
  return turned;
}

/** One channel at another size, the same in every host. */
export const resized = (channel: Uint8Array, from: Size, to: Size): Uint8Array =>
  stretchedAndTurned(stretchedAndTurned(channel, from.width, to.width), from.height, to.height);

/**
 * The `crop` of a photograph in grey, at a `size`. The codec only decodes it:
 * each host resizes in its own way, and inking would magnify the difference.
 */
export async function greyScan(
  file: Uint8Array,
  [left, top, width, height]: Box,
  size: Size,
  codec: PictureCodec,
): Promise<Pixels> {
  const grey = new Uint8Array(width * height);
  const step = Math.floor(LARGEST_STRIP / width);
  for (let row = 0; row < height; row += step) {
    const strip = { width, height: Math.min(step, height - row) };
    const drawn = await codec.draw(file, strip, [left, top + row, width, strip.height]);
    grey.set(greyOf(drawn), row * width);
  }
  const data = resized(grey, { width, height }, size);
  return { ...size, data, channels: 1 };
}
