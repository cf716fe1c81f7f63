import type { Book } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { shownIn, usesOf } from '../model/picture-uses.ts';
import { keyOf } from '../model/placement.ts';

/** Where an edition's printed book has a picture that has no alt text, as `file:line`. */
export function undescribedPictures(book: Book, edition: Edition): string[] {
  const slots = new Map(Object.entries(edition.pictures));
  const inChapters = usesOf(book).filter((use) => {
    const slot = slots.get(keyOf(use.art));
    const shown = shownIn(use, edition.id) && use.medium !== 'web';
    return shown && (slot ?? use.art.src) && !(use.art.alt ?? slot?.alt)?.trim();
  });
  // A cover's picture is an ornament, unless it stands in for the cover's words.
  const covers = ['cover', 'back']
    .flatMap((name) => slots.get(name) ?? [])
    .filter(({ lettering, alt }) => lettering === false && !alt?.trim());
  return [...covers.map(({ origin }) => origin), ...inChapters].map(
    ({ file, line }) => `${file}:${line}`,
  );
}
