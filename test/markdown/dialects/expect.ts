import { expect } from 'vitest';
import { read } from '../../support/manuscript.ts';

/** Without what marks dice and rollers, or aligns cells. */
export const plain = (html) =>
  html
    .replace(/<\/?(Dice|Roller)\b[^>]*>| (align|data-[\w-]+)="[^"]*"/g, '')
    .replace(/\s+/g, ' ')
    .replaceAll('<br> ', '<br>');

export async function gives(text, expected) {
  const { html, at } = await read(text);
  expect([plain(html), at]).toEqual([expected, []]);
}

export async function warns(text, line, advice, expected) {
  const { html, messages } = await read(text);
  expect(messages).toMatchObject([{ rule: 'foreign-syntax', line }]);
  expect(messages[0].message).toContain(advice);
  expect(plain(html)).toBe(expected);
}

const words = (parts) =>
  parts
    .map((part) => part.text ?? '')
    .join('')
    .replace(/\s+/g, ' ');

/** The book's only rollable table: its title, its die, and its rows' words. */
export async function rolled(text) {
  const { book, at } = await read(text);
  expect([book.tables.length, at]).toEqual([1, []]);
  const [{ title, dice, rows }] = book.tables;
  return { title, dice, rows: rows.map(({ cells }) => cells.map(words).join(' / ')) };
}

/** A table's HTML from its rows, the first of which is the header. */
export const grid = ([head, ...body]) =>
  `<table><thead><tr>${head.map((cell) => `<th>${cell}</th>`).join('')}</tr></thead><tbody>${body
    .map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`)
    .join('')}</tbody></table>`;
