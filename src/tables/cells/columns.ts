import type { Table } from '../../engine/model.ts';

const letters = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The index of the column with this name, in a table that has several. */
export function columnNamed({ columns }: Table, name: string): number | undefined {
  const wanted = letters(name);
  const index = columns.findIndex((column) => letters(column) === wanted);
  return wanted && columns.length > 1 && index >= 0 ? index : undefined;
}

/** Whether a link's words are the table's own name, more or less: “name” for “Names (d20)”. */
export function namesTable({ id, title }: Table, words: string): boolean {
  const said = letters(words);
  return [title, id.replace(/.*\//, '')]
    .map(letters)
    .some((name) => name.includes(said) || said.includes(name.replace(/s$/, '')));
}

export const isTitled = ({ title }: Table, words: string): boolean =>
  letters(title) === letters(words);
