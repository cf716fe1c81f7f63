import type { BookTable } from '../model/book.ts';
import type { Table } from '../engine/model.ts';
import { listing } from './listing.ts';

/** The listing, for any program, with the model that `rollfold/engine` rolls. */
export function toJson(table: BookTable) {
  const { id, title, dice, columns, mode, modifier, rows } = table;
  const model: Table = { id, title, dice, columns, mode, modifier, rows };
  return { version: 1, ...listing(table), model };
}
