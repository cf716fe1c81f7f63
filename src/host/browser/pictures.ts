import type { PictureCodec, Pixels, Size } from '../../model/host.ts';
import type { Box } from '../../model/settings/edition.ts';
import type { DrawSvg } from './draw-svg.ts';

/** Pixels in a unit of an SVG's size. As in sharp, so that a drawing is as large in both hosts. */
const UNITS: Partial<Record<string, number>> = {
  ...{ '': 1, px: 1, pt: 1, pc: 12, em: 12 },
  ...{ in: 72, cm: 72 / 2.54, mm: 72 / 25.4 },
};

/** The text of a file that begins as XML does, which no other kind of picture can. */
const svgText = (file: Uint8Array) =>
  /^\s*</.test(new TextDecoder().decode(file.subarray(0, 256)))
    ? new TextDecoder().decode(file)
    : undefined;

function svgSize(text: string): Size {
  const [tag = ''] = /<svg\b[^>]*>/.exec(text) ?? [];
  const attribute = (name: string) =>
    new RegExp(`\\s${name}\\s*=\\s*["']\\s*([^"']*)`).exec(tag)?.[1] ?? '';
  const length = (name: string) => {
    const [, number, unit = '%'] = /^([\d.]+)(\S*)/.exec(attribute(name)) ?? [];
    return Number(number) * (UNITS[unit] ?? NaN);
  };
  const [, , across = 300, down = 150] = attribute('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const width = length('width') || (length('height') * across) / down || across;
  const height = length('height') || (width * down) / across;
  return { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
}

function imageData({ data, width, height, channels }: Pixels): ImageData {
  const image = new ImageData(width, height);
  if (channels === 4) image.data.set(data);
  else {
    image.data.forEach((_, at) => {
      const [pixel, channel] = [at >> 2, at & 3];
      image.data[at] = channel === 3 ? 255 : (data[pixel * channels + (channel % channels)] ?? 0);
    });
  }
  return image;
}

const bitmapOf = (picture: Uint8Array | Pixels) =>
  createImageBitmap(
    picture instanceof Uint8Array ? new Blob([picture as BlobPart]) : imageData(picture),
  );

/** A picture on a canvas of `size`. */
async function paint(picture: Uint8Array | Pixels, size: Size, crop?: Box, ground?: string) {
  const bitmap = await bitmapOf(picture);
  const { width, height } = size;
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No canvas');
  pen.fillStyle = ground ?? 'transparent';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  const part: Box = crop ?? [0, 0, bitmap.width, bitmap.height];
  pen.drawImage(bitmap, ...part, 0, 0, width, height);
  bitmap.close();
  return pen;
}

export const canvasCodec = (drawSvg: DrawSvg): PictureCodec => ({
  async measure(file) {
    const text = svgText(file);
    if (text) return { ...svgSize(text), isVector: true };
    const bitmap = await bitmapOf(file);
    const { width, height } = bitmap;
    bitmap.close();
    return { width, height, isVector: false };
  },

  async draw(picture, { width, height }, crop) {
    const size = { width, height };
    const text = picture instanceof Uint8Array && svgText(picture);
    const whole = text && svgSize(text);
    const { data } = whole
      ? await drawSvg(text, whole, crop ?? [0, 0, whole.width, whole.height], size)
      : (await paint(picture, size, crop)).getImageData(0, 0, width, height);
    return { data: new Uint8Array(data.buffer), ...size, channels: 4 };
  },

  async encode(pixels, { format, quality = 100, ground = '#fff' }) {
    const { canvas } = await paint(
      pixels,
      pixels,
      undefined,
      format === 'jpeg' ? ground : undefined,
    );
    // Safari gives a PNG when asked for WebP. Every browser shows that, whatever its name.
    const file = await canvas.convertToBlob({ type: `image/${format}`, quality: quality / 100 });
    return new Uint8Array(await file.arrayBuffer());
  },
});
