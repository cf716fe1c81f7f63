import { readFileSync } from 'node:fs';
import * as fontkit from 'fontkit';
import sharp, { type CreateText, type OverlayOptions } from 'sharp';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import type { SiteEdition } from '../../model/site.ts';

const [WIDTH, HEIGHT] = [1600, 2400];
const MARGIN = 130;

/** Where something is centred on the cover, and as large as fits. */
interface Band {
  top: number;
  height: number;
}

/** The picture that stands for the book on a shelf: the cover's words and picture, in its colours. */
export async function drawCover({ book, edition, assets }: SiteEdition): Promise<Uint8Array> {
  const { subtitle, authors, language } = book.settings;
  const { cover, onCover } = edition.palette.light;
  const picture = assets.files[assets.pictures.cover?.print ?? ''];
  if (picture && edition.pictures.cover?.lettering === false) {
    return sharp(picture).resize(WIDTH, HEIGHT, { fit: 'inside' }).jpeg({ quality: 85 }).toBuffer();
  }

  const width = WIDTH - 2 * MARGIN;
  async function words(text: string | undefined, role: string, band: Band) {
    if (!text?.trim()) return [];
    const faces = assets.faces.filter(
      ({ face, medium }) => face === 'regular' && medium === 'print',
    );
    const face = faces.find((each) => each.role === role) ?? faces[0];
    const fontfile = assets.files[face?.url ?? ''];
    const font =
      (fontfile && (fontkit.create(readFileSync(fontfile)) as fontkit.Font).familyName) ??
      undefined;
    const markup = toXml(x('span', { foreground: onCover }, text));
    const set: CreateText = {
      text: markup,
      font,
      fontfile,
      width,
      height: band.height,
      align: 'centre',
      rgba: true,
    };
    return centred(sharp({ text: set }), band);
  }

  const layers = [
    await words(
      book.title,
      'display',
      picture ? { top: 150, height: 340 } : { top: 600, height: 600 },
    ),
    await words(subtitle, 'body', { top: picture ? 530 : 1300, height: 80 }),
    picture
      ? await centred(sharp(picture).resize(width, 1420, { fit: 'inside' }), {
          top: 680,
          height: 1420,
        })
      : [],
    await words(new Intl.ListFormat(language).format(authors), 'body', { top: 2190, height: 70 }),
  ];
  return sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: cover } })
    .composite(layers.flat())
    .jpeg({ quality: 85 })
    .toBuffer();
}

async function centred(
  image: ReturnType<typeof sharp>,
  { top, height }: Band,
): Promise<OverlayOptions> {
  const { data, info } = await image
    .png({ compressionLevel: 0 })
    .toBuffer({ resolveWithObject: true });
  return {
    input: data,
    left: Math.round((WIDTH - info.width) / 2),
    top: Math.round(top + (height - info.height) / 2),
  };
}
