import type { Parents, Root } from 'hast';
import type { Book, Chapter, Message } from '../src/model/book.ts';
import type { Context } from '../src/model/context.ts';
import { bookWarning } from '../src/model/messages.ts';
import { eachElement } from '../src/model/walk.ts';
import { qrCode } from '../src/theme/qr.ts';

/** Puts a code that opens the chapter under its first roller, if it has one. */
export function addChapterCode(tree: Root, { slug }: Chapter, context: Context): void {
  const rollers: { parent: Parents; index: number }[] = [];
  eachElement(tree, ({ properties }, index, parent) => {
    if (properties.dataTables) rollers.push({ parent, index });
  });
  const [first] = rollers;
  const folder = context.root ? `editions/${context.edition.id}/` : '';
  const page = `${folder}${encodeURIComponent(slug)}.html`;
  const code = first && qrCode(page, context.book.settings.words.qrChapter, context);
  if (code) first.parent.children.splice(first.index + 1, 0, code);
}

export function qrWarnings({ settings: { print, url } }: Book): Message[] {
  if (!print.qr || url) return [];
  const message =
    '`print.qr` prints nothing without `url`, the address at which the site is published.';
  return [bookWarning('print-qr', message)];
}
