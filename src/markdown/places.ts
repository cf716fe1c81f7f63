import type { VFile } from 'vfile';
import type { Point, Range } from '../model/messages.ts';

type Start = Pick<Point, 'line'> & Partial<Point>;

/** A node, or a line number. */
export type Place = { position?: { start: Start; end?: Start } | undefined } | number | undefined;

export const lineOf = (place: Place): number =>
  typeof place === 'number' ? place : (place?.position?.start.line ?? 1);

const split = new WeakMap<VFile, { value: VFile['value']; lines: string[] }>();

/** Kept, since a file may have thousands of messages. */
export function linesOf(file: VFile): string[] {
  let known = split.get(file);
  if (known?.value !== file.value) {
    known = { value: file.value, lines: String(file).split('\n') };
    split.set(file, known);
  }
  return known.lines;
}

/** Columns `from` to `to` of a line, counted from 0 as a string's are. */
export const span = (line: number, from: number, to: number): Range => ({
  start: { line, column: from + 1 },
  end: { line, column: to + 1 },
});

/** The part of each of its lines that a place covers. */
function* piecesOf(file: VFile, place: Place) {
  const { start, end = undefined } =
    typeof place === 'object' && place.position ? place.position : { start: undefined };
  const first = lineOf(place);
  for (let line = first; line <= Math.max(first, end?.line ?? first); line++) {
    const whole = linesOf(file)[line - 1] ?? '';
    const from = line === first ? Math.min((start?.column ?? 1) - 1, whole.length) : 0;
    const to = line === end?.line && end.column ? end.column - 1 : undefined;
    yield { line, from, text: whole.slice(from, to) };
  }
}

/** A place's first line, without the space round it. A whole block underlined would hide the rest. */
export function rangeOf(file: VFile, place: Place): Range {
  const [{ line, from, text } = { line: 1, from: 0, text: '' }] = piecesOf(file, place);
  const start = from + Math.max(0, text.search(/\S/));
  return span(line, start, start + text.trim().length);
}

const isWord = (character = '') => /[\p{L}\p{N}]/u.test(character);

/** Where `wanted` is first typed within a place. Words are not found inside longer ones. */
export function findIn(file: VFile, place: Place, wanted: string | RegExp): Range | undefined {
  for (const { line, from, text } of piecesOf(file, place)) {
    const [at, length] = typeof wanted === 'string' ? findWords(text, wanted) : match(text, wanted);
    if (at >= 0) return span(line, from + at, from + at + length);
  }
  return undefined;
}

function findWords(text: string, words: string): [number, number] {
  const isJoined = (at: number) => isWord(text[at - 1]) && isWord(text[at]);
  let at = words ? text.indexOf(words) : -1;
  while (at >= 0 && (isJoined(at) || isJoined(at + words.length))) at = text.indexOf(words, at + 1);
  return [at, words.length];
}

function match(text: string, pattern: RegExp): [number, number] {
  const found = pattern.exec(text);
  return [found?.index ?? -1, found?.[0].length ?? 0];
}
