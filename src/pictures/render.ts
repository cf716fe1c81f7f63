import type { Outline, Published } from '../model/assets.ts';
import type { Medium } from '../model/book.ts';
import { cached, contentName } from '../model/digest.ts';
import type { Encoding, PictureCodec, Pixels } from '../model/host.ts';
import type { Colours } from '../model/palette.ts';
import type { Box, PictureEntry, Point } from '../model/settings/edition.ts';
import { embeddedFile, isEmbedded } from './embedded.ts';
import { HEIC_ADVICE, isHeic } from './heic.ts';
import { ArtError, type Home, readFound } from './locate.ts';
import { isLine, outlineOf, STRIPS } from './outline.ts';
import { assembleSvg, isSvg } from './svg.ts';
import { greyScan, resized } from './grey.ts';
import { inkPicture } from './ink.ts';
import type { Inking } from '../model/placement.ts';

/** Raise this whenever the same recipe would give different pixels. */
const REVISION = 6;
const WEB_WIDTHS = [480, 900, 1500];
const MAX_ENLARGEMENT = 9;
/** sharp draws a whole SVG again for each square of this many pixels, so a sliver more isn't worth having. */
const SVG_TILE = 2000;

const DAMAGED =
  'it is cut short or damaged, or is not a PNG, JPEG, WebP, GIF or SVG file. Save or export it again';

export interface Recipe extends Pick<
  PictureEntry,
  'crop' | 'restore' | 'erase' | 'clear' | 'accent'
> {
  path: string;
  ink?: Inking | undefined;
  /** The width in pixels that its largest placement needs on paper. */
  wanted: number;
  /** The most pixels of height that it can need, where that is known. */
  tallest?: number | undefined;
}

interface Facts {
  /** Of the source, upright and cropped. */
  width: number;
  height: number;
  /** The width in pixels that could be had: `wanted`, or less. */
  pixels: number;
  /** Only a picture with a transparent ground has one. */
  outline?: Outline;
  /** Whether all that shows of a transparent picture is black or nearly so. */
  isLine?: boolean;
}

export interface Rendered extends Facts {
  web: (Published & { width: number })[];
  print?: Published | undefined;
  /** For a picture with an outline: `print` with its transparency, as a PNG of the same name. */
  printClear?: Published | undefined;
}

async function develop(source: Uint8Array, recipe: Recipe, colours: Colours, codec: PictureCodec) {
  const whole = await codec.measure(source);
  const crop = recipe.crop ?? [0, 0, whole.width, whole.height];
  const [left, top, width, height] = crop;
  if (left + width > whole.width || top + height > whole.height) {
    throw new ArtError(`its crop reaches past its ${whole.width} × ${whole.height} pixels`);
  }
  const kind = whole.isVector || !codec.restore ? 'none' : (recipe.restore ?? 'none');
  const limit = whole.isVector ? Infinity : kind === 'none' ? 1 : MAX_ENLARGEMENT;
  const isSliverOver = whole.isVector && recipe.wanted <= SVG_TILE * 1.03;
  const wanted = isSliverOver ? Math.min(recipe.wanted, SVG_TILE) : recipe.wanted;
  // The second bound keeps a very tall picture within what JPEG and WebP can hold.
  const scale = Math.min(
    wanted / width,
    Math.min(recipe.tallest ?? Infinity, 8000) / height,
    limit,
  );
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const size = { width: scaled(width), height: scaled(height) };

  const inCrop = ([x, y]: Point): Point => {
    if (x >= left && x < left + width && y >= top && y < top + height) return [x - left, y - top];
    throw new ArtError(`the point [${x}, ${y}] is outside it, or outside its crop`);
  };
  const drawn =
    kind === 'none' || !codec.restore
      ? await (recipe.ink && !whole.isVector
          ? greyScan(source, crop, size, codec)
          : codec.draw(source, size, crop))
      : await codec.restore(await codec.draw(source, { width, height }, crop), {
          ...{ kind, ...size, colours },
          erase: recipe.erase?.map(([x, y, ...rest]): Box => [x - left, y - top, ...rest]),
          clear: recipe.clear?.map(inCrop),
          accent: recipe.accent?.map(inCrop),
        });
  const image = recipe.ink ? inkPicture(drawn, recipe.ink, colours) : drawn;
  const facts: Facts = {
    width,
    height,
    pixels: image.width,
    ...(await shapeOf(image, codec, recipe.ink !== undefined)),
  };
  return { image, facts };
}

async function shapeOf(image: Pixels, codec: PictureCodec, isInked: boolean) {
  if (image.channels !== 4) return {};
  const side = STRIPS * 4;
  const size = { width: side, height: side };
  const { data: rgba } = await codec.draw(image, size);
  const alphaOf = (data: Uint8Array) => data.filter((_, at) => at % 4 === 3);
  // Thin lines come out fainter or darker with each host's resizing, and text would wrap differently.
  const alpha = isInked ? resized(alphaOf(image.data), image, size) : alphaOf(rgba);
  const clear = alpha.filter((opacity) => opacity < 128).length;
  return clear > alpha.length / 50 ? { outline: outlineOf(alpha, side), isLine: isLine(rgba) } : {};
}

function sourceOf(path: string, home: Home, colours: Colours): Uint8Array {
  if (isSvg(path)) return new TextEncoder().encode(assembleSvg(path, home, colours));
  return isEmbedded(path) ? embeddedFile(path) : readFound(path, home);
}

/** Crops, restores and sizes a picture, unless the cache has it already. */
export async function render(
  recipe: Recipe,
  home: Home,
  colours: Colours,
  media: Medium[],
): Promise<Rendered> {
  const { host } = home;
  const codec = host.pictures;
  const { path, ...treatment } = recipe;
  const source = sourceOf(path, home, colours);
  const inks = (recipe.restore === 'line' || recipe.ink !== undefined) && [
    colours.ink,
    colours.accent,
  ];
  const key = contentName(source, REVISION, treatment, colours.paper, inks);
  let developing: ReturnType<typeof develop> | undefined;
  const developed = () =>
    (developing ??= develop(source, recipe, colours, codec).catch((error: unknown) => {
      if (error instanceof ArtError) throw error;
      // A decoder's own words would mean nothing to an author.
      const isHuge = /pixel limit/.test(String(error));
      const tooLarge = 'it has over 268 million pixels. Export it at a smaller size';
      throw new ArtError(isHeic(source) ? HEIC_ADVICE : isHuge ? tooLarge : DAMAGED);
    }));

  const facts = await cached(host, key, async () => (await developed()).facts);
  async function file(name: string, encoding: Encoding, width = facts.pixels): Promise<Published> {
    const bytes = await cached(host, name, async () => {
      const { image } = await developed();
      const height = Math.max(1, Math.round((image.height * width) / image.width));
      const sized = width === image.width ? image : await codec.draw(image, { width, height });
      return codec.encode(sized, encoding);
    });
    return { name, bytes };
  }

  const widths = new Set(WEB_WIDTHS.map((width) => Math.min(width, facts.pixels)));
  const web = [...(media.includes('web') ? widths : [])].map(async (width) => ({
    width,
    ...(await file(`${key}-${width}.webp`, { format: 'webp', quality: 76 }, width)),
  }));
  // Chromium copies a JPEG into the PDF as it is, and print shops rasterise any transparency.
  const print = media.includes('print')
    ? file(`${key}.jpg`, { format: 'jpeg', quality: 80, ground: colours.paper })
    : undefined;
  const clear = print && facts.outline && file(`${key}.png`, { format: 'png' });
  const [printed, printClear, ...sizes] = await Promise.all([print, clear, ...web]);
  return { ...facts, web: sizes, print: printed, printClear };
}
