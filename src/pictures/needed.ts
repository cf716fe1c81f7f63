import type { Edition } from '../model/edition.ts';
import type { Book } from '../model/book.ts';
import { pageSizeOf } from '../model/format.ts';
import { shortName } from './embedded.ts';
import { ArtError, type Home, locate } from './locate.ts';
import { type ArtProps, BY_CONTENTS, keyOf } from '../model/placement.ts';
import type { Recipe } from './render.ts';
import { shownIn, usesOf } from '../model/picture-uses.ts';

/** A picture that an edition needs, at the largest size that it is placed. */
export interface NeededPicture {
  key: string;
  name: string;
  alt: string;
  recipe: Recipe;
  /** Its width on paper; 0 where it is shown at its own size, or never printed. */
  inches: number;
  origin: { file: string; line: number };
}

/** Presses ask for 300, and a picture may be enlarged a little to fill its frame. */
const PPI = 330;

/** A placement's greatest width, as a share of the page's. */
function share({ place, size, fill, shape }: ArtProps, bleed: boolean): number {
  if (place === 'spread') return 2.05;
  if (place === undefined || place === 'plate' || place === 'framed') return 1.05;
  // One that fills is cropped at the sides, and so is wider than it shows.
  if (place === 'cutout' && fill) return Math.min(1.05, (size ?? 42) / (bleed ? 70 : 85));
  if (place === 'cutout' || place === 'spot') return (size ?? 50) / 100;
  if (shape === 'roundel') return size && !fill ? Math.min(0.7, size / 55) : 0.7;
  return (bleed || fill) && place !== 'tailpiece' ? 1.05 : 0.82;
}

export function picturesNeeded(
  book: Book,
  edition: Edition,
  pageInches: number,
  home: Home,
): NeededPicture[] {
  const uses = Map.groupBy(
    usesOf(book).filter((use) => shownIn(use, edition.id)),
    ({ art }) => keyOf(art),
  );
  const pixels = (inches: number) => Math.ceil((inches * PPI) / 50) * 50;
  const widest = (placed: ArtProps[]) =>
    pageInches * Math.max(0, ...placed.map((art) => share(art, edition.bleed)));
  // A band may show a strip of a far taller picture, but a cut-out is no taller than its page.
  const tallest = (placed: ArtProps[]) =>
    placed.every(({ place, crop }) => place === 'cutout' && !crop)
      ? pixels(pageSizeOf(book.settings.print).height / 25.4)
      : undefined;
  const needed: NeededPicture[] = [];

  for (const [key, slot] of Object.entries(edition.pictures)) {
    const { path, crop, restore, erase, clear, accent, alt = '', origin } = slot;
    if (!path) continue;
    const written = uses.get(key)?.map(({ art }) => art) ?? [key === 'contents' ? BY_CONTENTS : {}];
    const placed = written.map((art) => ({
      ...art,
      place: slot.place ?? art.place,
      shape: slot.shape ?? art.shape,
    }));
    const inches = widest(placed);
    const size = { wanted: pixels(inches), tallest: tallest(placed) };
    const recipe = { path, crop, restore, erase, clear, accent, ...size };
    needed.push({ key, name: slot.file, alt, recipe, inches: inches * 0.8, origin });
  }

  for (const [key, all] of uses) {
    const [first] = all;
    if (first?.art.src === undefined) continue;
    const { art, file, line } = first;
    try {
      const path = locate(first.art.src, home);
      const wanted = pixels(widest(all.map((use) => use.art)));
      const enlarged = all.filter((use) => (use.art.place ?? 'figure') !== 'figure');
      const inches = 0.8 * widest(enlarged.map((use) => use.art));
      const order = { key, name: shortName(first.art.src), alt: art.alt ?? '', inches };
      needed.push({ ...order, recipe: { path, wanted, ink: art.ink }, origin: { file, line } });
    } catch (error) {
      // `checkArt` has reported it.
      if (!(error instanceof ArtError)) throw error;
    }
  }
  return needed;
}
