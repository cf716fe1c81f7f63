import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readMarker } from '../host/node/output.ts';
import type { Book } from '../model/book.ts';
import { openingOf } from '../model/opening.ts';
import { tell } from './report.ts';

/** Whether the site in `out` has most of this book's opening. */
function isSameBook(book: Book, out: string): boolean {
  const cover = path.join(out, 'index.html');
  if (!existsSync(cover)) return false;
  const was = /data-opening="(.*?)"/.exec(readFileSync(cover, 'utf8'))?.[1]?.split(' ') ?? [];
  const is = openingOf(book);
  return is.filter((name) => was.includes(name)).length * 2 > is.length;
}

/**
 * The id that a book keeps through a new title: that of the zip last made of it in `out`. itch.io
 * gives each upload a new address, so there readers' saves can be found by the id alone.
 */
export function keptId(book: Book, out: string): string {
  const { id, wasZipped } = readMarker(out, book);
  if (!id || id === book.id || book.settings.id || !isSameBook(book, out)) return book.id;
  tell(
    wasZipped
      ? `The book keeps the id \`${id}\` of its last zip, under which readers save. Add \`id: ${id}\` to book.yaml to keep it for good, or \`id: ${book.id}\` if this is a new book.`
      : `The book's id was \`${id}\` and is now \`${book.id}\`. Readers' saves follow it while its address stays the same. If that changes, as on itch.io, add \`id: ${id}\` to book.yaml.`,
  );
  return wasZipped ? id : book.id;
}
