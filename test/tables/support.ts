import { rollTable } from '../../src/engine/index.ts';
import { read } from '../support/manuscript.ts';

/** A Markdown table from rows such as `d6|Omen`. The first is its header. */
export function table(...rows) {
  const [head, ...body] = rows.flat().map((row) => `| ${row.split('|').join(' | ')} |`);
  const dashes = `|${'---|'.repeat(rows.flat()[0].split('|').length)}`;
  return `\n${[head, dashes, ...body].join('\n')}\n`;
}

const letter = (index) => String.fromCharCode(97 + (index % 26));

/** Rows with these keys, whose results are `a`, `b`, `c` and so on. */
export const keyed = (...keys) => keys.flat().map((key, index) => `${key}|${letter(index)}`);

export const upTo = (last, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const list = (count, first = 1) =>
  `\n${upTo(first + count - 1, first)
    .map((number, index) => `${number}. ${letter(index)}`)
    .join('\n')}\n`;

const spell = ({ min, max }) => (min === max ? min : `${min ?? ''}..${max ?? ''}`);

/** A table on one line: `d4: 1..3=a 4=b`, with a `+` after the die where it takes a modifier. */
export function sketch({ dice, modifier, rows }) {
  const texts = rows.map(({ keys, cells }) => {
    const results = cells.map((cell) => cell.map(({ text }) => text).join(''));
    return `${keys.map(spell).join()}=${results.join('/')}`;
  });
  return `${dice}${modifier ? '+' : ''}: ${texts.join(' ')}`;
}

export async function tablesIn(text, others, name) {
  const loaded = await read(`# Mire\n\n${text}`, others, name);
  return { ...loaded, tables: loaded.book.tables, sketches: loaded.book.tables.map(sketch) };
}

/** The text of one roll on a book's table. */
export function rolled(tables, id, options) {
  const find = (wanted) => tables.find((each) => each.id === wanted);
  return rollTable(find(id), { seed: 1, find, ...options })[0].text;
}
