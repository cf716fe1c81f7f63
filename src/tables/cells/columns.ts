import type { Table } from '../../engine/model.ts';
import { lettersOf } from '../../model/matching.ts';

/** The index of the column with this name, in a table that has several. */
export function columnNamed({ columns }: Table, name: string): number | undefined {
  const wanted = lettersOf(name);
  const index = columns.findIndex((column) => lettersOf(column) === wanted);
  return wanted && columns.length > 1 && index >= 0 ? index : undefined;
}

/** Whether a link's words are the table's own name, more or less: “name” for “Names (d20)”. */
export function namesTable({ id, title }: Table, words: string): boolean {
  const said = lettersOf(words);
  return [title, id.replace(/.*\//, '')]
    .map(lettersOf)
    .some((name) => name.includes(said) || said.includes(name.replace(/s$/, '')));
}

export const isTitled = ({ title }: Table, words: string): boolean =>
  lettersOf(title) === lettersOf(words);
