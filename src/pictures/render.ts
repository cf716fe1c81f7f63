import { readFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import type { Medium } from '../model/book.ts';
import { ArtError, homeOnDisk } from './locate.ts';
import { isLine, outlineOf, STRIPS } from './outline.ts';
import type { Outline } from '../model/assets.ts';
import type { Colours } from '../model/palette.ts';
import { restore } from './restore/index.ts';
import type { Box, PictureEntry, Point } from '../model/settings/edition.ts';
import { contentName, stored } from './store.ts';
import { assembleSvg, isSvg } from './svg.ts';
import { HEIC_ADVICE, isHeic } from './heic.ts';

/** Raise this whenever the same recipe would give different pixels. */
const REVISION = 5;
const WEB_WIDTHS = [480, 900, 1500];
const MAX_ENLARGEMENT = 9;
/** sharp draws a whole SVG again for each square of this many pixels, so a sliver more isn't worth having. */
const SVG_TILE = 2000;

export interface Recipe extends Pick<
  PictureEntry,
  'crop' | 'restore' | 'erase' | 'clear' | 'accent'
> {
  path: string;
  /** The width in pixels that its largest placement needs on paper. */
  wanted: number;
}

export interface Rendered {
  /** Of the source, upright and cropped. */
  width: number;
  height: number;
  /** The width in pixels that could be had: `wanted`, or less. */
  pixels: number;
  /** Only a picture with a transparent ground has one. */
  outline?: Outline;
  /** Whether all that shows of a transparent picture is black or nearly so. */
  isLine?: boolean;
  web: { file: string; width: number }[];
  print?: string;
  /** For a picture with an outline: `print` with its transparency, as a PNG of the same name. */
  printClear?: string;
}

interface Developed {
  image: () => Sharp;
  facts: Pick<Rendered, 'width' | 'height' | 'pixels' | 'outline' | 'isLine'>;
}

async function develop(source: Buffer, recipe: Recipe, colours: Colours): Promise<Developed> {
  const { format, autoOrient: whole } = await sharp(source).metadata();
  const [left, top, width, height] = recipe.crop ?? [0, 0, whole.width, whole.height];
  if (left + width > whole.width || top + height > whole.height) {
    throw new ArtError(`its crop reaches past its ${whole.width} × ${whole.height} pixels`);
  }
  const kind = recipe.restore ?? 'none';
  const limit = format === 'svg' ? Infinity : kind === 'none' ? 1 : MAX_ENLARGEMENT;
  const isSliverOver = format === 'svg' && recipe.wanted <= SVG_TILE * 1.03;
  const wanted = isSliverOver ? Math.min(recipe.wanted, SVG_TILE) : recipe.wanted;
  // The second bound keeps a very tall picture within what JPEG and WebP can hold.
  const scale = Math.min(wanted / width, 8000 / height, limit);
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));

  const inCrop = ([x, y]: Point): Point => {
    if (x >= left && x < left + width && y >= top && y < top + height) return [x - left, y - top];
    throw new ArtError(`the point [${x}, ${y}] is outside it, or outside its crop`);
  };

  let image: Sharp;
  if (format === 'svg') {
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    image = sharp(source)
      .resize(
        Math.max(scaled(whole.width), x + scaled(width)),
        Math.max(scaled(whole.height), y + scaled(height)),
      )
      .extract({ left: x, top: y, width: scaled(width), height: scaled(height) });
  } else {
    image = sharp(source, { autoOrient: true }).extract({ left, top, width, height });
    image =
      kind === 'none'
        ? image.resize(scaled(width), scaled(height))
        : await restore(image, {
            ...{ kind, width: scaled(width), height: scaled(height), colours },
            erase: recipe.erase?.map(([x, y, ...size]): Box => [x - left, y - top, ...size]),
            clear: recipe.clear?.map(inCrop),
            accent: recipe.accent?.map(inCrop),
          });
  }
  const { data, info } = await image
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  const developed = () => sharp(data, { raw });
  const facts: Developed['facts'] = { width, height, pixels: info.width };
  if (info.channels === 4) {
    const side = STRIPS * 4;
    const small = developed().resize(side, side, { fit: 'fill' });
    const rgba = await small.raw().toBuffer();
    const alpha = rgba.filter((_, at) => at % 4 === 3);
    const clear = alpha.filter((opacity) => opacity < 128).length;
    if (clear > alpha.length / 50) {
      facts.outline = outlineOf(alpha, side);
      facts.isLine = isLine(rgba);
    }
  }
  return { image: developed, facts };
}

/** Crops, restores and sizes a picture, unless the cache has it already. */
export async function render(
  recipe: Recipe,
  book: string,
  colours: Colours,
  media: Medium[],
): Promise<Rendered> {
  const { path, ...treatment } = recipe;
  const source = isSvg(path)
    ? Buffer.from(assembleSvg(path, homeOnDisk(book), colours))
    : await readFile(path);
  const inks = recipe.restore === 'line' && [colours.ink, colours.accent];
  const key = contentName(source, REVISION, treatment, colours.paper, inks);
  let developing: Promise<Developed> | undefined;
  const developed = () =>
    (developing ??= develop(source, recipe, colours).catch((error: unknown) => {
      // sharp has one kind of error for every file that it can't decode.
      throw new ArtError(isHeic(source) ? HEIC_ADVICE : (error as Error).message.split('\n')[0]);
    }));

  const record = await stored(`${key}.json`, async () => JSON.stringify((await developed()).facts));
  const facts = JSON.parse(await readFile(record, 'utf8')) as Developed['facts'];
  const widths = new Set(WEB_WIDTHS.map((width) => Math.min(width, facts.pixels)));
  const web = [...(media.includes('web') ? widths : [])].map(async (width) => ({
    width,
    file: await stored(`${key}-${width}.webp`, async () =>
      (await developed()).image().resize(width).webp({ quality: 76, effort: 2 }).toBuffer(),
    ),
  }));
  // Chromium copies a JPEG into the PDF as it is, and print shops rasterise any transparency.
  const print = media.includes('print')
    ? stored(`${key}.jpg`, async () =>
        (await developed())
          .image()
          .flatten({ background: colours.paper })
          .jpeg({ quality: 80, chromaSubsampling: '4:4:4' })
          .toBuffer(),
      )
    : undefined;
  const clear =
    print &&
    facts.outline &&
    stored(`${key}.png`, async () =>
      (await developed()).image().png({ compressionLevel: 2 }).toBuffer(),
    );
  const [printed, printClear, ...sizes] = await Promise.all([print, clear, ...web]);
  return { ...facts, web: sizes, print: printed, printClear };
}
