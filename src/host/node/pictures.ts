import type { Sharp } from 'sharp';
import type { PictureCodec, Pixels } from '../../model/host.ts';

// Native code, which a command that shows no picture should not have to load.
async function open(picture: Uint8Array | Pixels): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  if (picture instanceof Uint8Array) return sharp(picture, { autoOrient: true });
  const { data, ...raw } = picture;
  return sharp(data, { raw }).toColourspace(raw.channels === 1 ? 'b-w' : 'srgb');
}

export const sharpCodec: PictureCodec = {
  async measure(file) {
    const { format, autoOrient } = await (await open(file)).metadata();
    return { ...autoOrient, isVector: format === 'svg' };
  },

  async draw(picture, { width, height }, crop) {
    const image = await open(picture);
    const whole = crop && picture instanceof Uint8Array && (await this.measure(picture));
    const [left = 0, top = 0, cropWidth = 0, cropHeight = 0] = crop ?? [];
    if (whole && whole.isVector) {
      // Cropped first, a drawing would be enlarged from the pixels of its own size.
      const scaled = (length: number) => Math.round((length * width) / cropWidth);
      const [x, y] = [scaled(left), scaled(top)];
      image
        .resize(
          Math.max(scaled(whole.width), x + width),
          Math.max(scaled(whole.height), y + height),
        )
        .extract({ left: x, top: y, width, height });
    } else {
      if (crop) image.extract({ left, top, width: cropWidth, height: cropHeight });
      image.resize(width, height, { fit: 'fill' });
    }
    const drawn = await image.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
    return { data: drawn.data, width, height, channels: drawn.info.channels === 4 ? 4 : 3 };
  },

  async encode(pixels, { format, quality, ground = '#fff' }) {
    const image = await open(pixels);
    if (format === 'webp') return image.webp({ quality, effort: 2 }).toBuffer();
    if (format === 'png') return image.png({ compressionLevel: 2 }).toBuffer();
    const jpeg = { quality, chromaSubsampling: '4:4:4' };
    return image.flatten({ background: ground }).jpeg(jpeg).toBuffer();
  },

  async restore(scan, restoration) {
    const { restore } = await import('./restore/index.ts');
    return restore(await open(scan), restoration);
  },
};
