import { readFile } from 'node:fs/promises';
import * as fontkit from 'fontkit';
import sharp, { type CreateText, type OverlayOptions } from 'sharp';
import subsetFont from 'subset-font';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { typeset } from '../../markdown/resolve/quotes.ts';
import type { SiteEdition } from '../../model/site.ts';
import { contentName, stored } from '../../pictures/store.ts';

const [WIDTH, HEIGHT] = [1600, 2400];
const MARGIN = 170;

/** Where something is centred on the cover, and as large as fits. */
interface Band {
  top: number;
  height: number;
}

/** The picture that stands for the book on a shelf: the cover's words and picture, in its colours. */
export async function drawCover({ book, edition, assets }: SiteEdition): Promise<Uint8Array> {
  const { subtitle, authors, language } = book.settings;
  const { cover, onCover } = edition.palette.light;
  const { print = '', outline } = assets.pictures.cover ?? {};
  const picture = assets.files[print];
  const cutOut = outline && assets.files[print.replace(/jpg$/, 'png')];
  if (picture && edition.pictures.cover?.lettering === false) {
    return sharp(picture).resize(WIDTH, HEIGHT, { fit: 'inside' }).jpeg({ quality: 85 }).toBuffer();
  }

  const width = WIDTH - 2 * MARGIN;
  const byline = new Intl.ListFormat(language).format(authors);
  const letters = typeset([book.title, subtitle, byline].join(' '), language);
  async function words(text: string | undefined, role: string, band: Band) {
    if (!text?.trim()) return [];
    const { faces } = edition.fonts[role] ?? edition.fonts.body ?? {};
    const { font, fontfile } = faces?.regular ? await forPango(faces.regular, letters) : {};
    const markup = toXml(x('span', { foreground: onCover }, typeset(text, language)));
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
      edition.fonts.cover ? 'cover' : 'display',
      picture ? { top: 150, height: 340 } : { top: 600, height: 600 },
    ),
    await words(subtitle, 'body', { top: picture ? 530 : 1300, height: 80 }),
    picture
      ? await centred(sharp(cutOut ?? picture).resize(width, 1420, { fit: 'inside' }), {
          top: 680,
          height: 1420,
        })
      : [],
    await words(byline, 'body', { top: 2190, height: 70 }),
  ];
  return sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: cover } })
    .composite([frame(onCover), ...layers.flat()])
    .jpeg({ quality: 85 })
    .toBuffer();
}

function frame(stroke: string): OverlayOptions {
  const rule = (inset: number, width: number) =>
    x('rect', {
      x: inset,
      y: inset,
      width: WIDTH - 2 * inset,
      height: HEIGHT - 2 * inset,
      'stroke-width': width,
    });
  const svg = x('svg', { width: WIDTH, height: HEIGHT, fill: 'none', stroke }, [
    rule(50, 8),
    rule(70, 3),
  ]);
  return { input: Buffer.from(toXml(svg)) };
}

/** sharp sets text with Pango, which reads no web font, and finds a font by its family's name. */
async function forPango(file: string, text: string) {
  const source = await readFile(file);
  const fontfile = await stored(`${contentName(source, text)}.ttf`, () =>
    subsetFont(source, text, { targetFormat: 'sfnt' }),
  );
  // The comma keeps a last word such as “Roman” from being taken for a style.
  return { fontfile, font: `${(fontkit.create(source) as fontkit.Font).familyName},` };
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
