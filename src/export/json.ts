import type { Book, BookTable } from '../model/book.ts';
import { modelOf } from '../engine/model-of.ts';
import { type Exported, fileForEachTable } from './format.ts';
import { listing } from './listing.ts';

/** The listing, for any program, with the model that `rollfold/engine` rolls. */
function toJson(table: BookTable) {
  return { version: 1, ...listing(table), model: modelOf(table) };
}

export const json = (book: Book): Exported => ({ files: fileForEachTable(book, toJson) });
