import { digest } from '../host/node/fingerprint.ts';
import { readMarker } from '../host/node/output.ts';
import type { Book } from '../model/book.ts';
import { tell } from './report.ts';

/** Tells a manuscript from others on this computer. It is a digest, since an output folder is published. */
export const originOf = ({ dir, source }: Book): string =>
  digest([dir, source.single]).slice(0, 16);

/**
 * The id that a book keeps through a new title: that of the zip last made of it in `out`. itch.io
 * gives each upload a new address, so there readers' saves can be found by the id alone.
 */
export function keptId(book: Book, out: string): string | undefined {
  const { id, zippedFrom } = readMarker(out, book);
  if (!id || id === book.id || book.settings.id) return undefined;
  const isKept = zippedFrom === originOf(book);
  tell(
    isKept
      ? `The book keeps the id \`${id}\` of its last zip, under which readers save. Add \`id: ${id}\` to book.yaml to keep it for good, or \`id: ${book.id}\` if this is a new book.`
      : `The last build here had the id \`${id}\`, and this has \`${book.id}\`. If it is the same book, readers' saves follow it while its address stays the same. Where that changes, as on itch.io, add \`id: ${id}\` to book.yaml.`,
  );
  return isKept ? id : undefined;
}
