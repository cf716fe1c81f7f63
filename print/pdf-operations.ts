/** One instruction of a content stream. Changing `source` changes what is written back. */
export interface Operation {
  name: string;
  operands: string;
  source: string;
  /** Instructions to write on either side of it. */
  before?: string;
  after?: string;
}

// Strings and names are matched too, so that letters in them are never taken for an operator.
const OPERAND = String.raw`\((?:\\.|[^\\)])*\)|<[\s\dA-Fa-f]*>|/[^\s/<>[\]()]*`;
const TOKEN = new RegExp(`${OPERAND}|([A-Za-z][A-Za-z*]*)`, 'gs');
/** Chromium places each glyph with instructions of its own. */
const GLYPH_BEFORE_ANOTHER = String.raw`<\w+> Tj\n\S+ \S+ Td (?=<)`;
const TOKEN_BUT_SEGMENTS = new RegExp(
  String.raw`(?:${GLYPH_BEFORE_ANOTHER})+|${OPERAND}|(?![lcvyh]\s)([A-Za-z][A-Za-z*]*)`,
  'gs',
);

/**
 * pdf-lib can parse a content stream, but not write one back. Without `segments`, a path's lines and
 * curves and a line's glyphs, which are most of a page, stay among the operands of what follows them.
 */
export function readOperations(text: string, { segments = true } = {}): Operation[] {
  const operations: Operation[] = [];
  let start = 0;
  for (const { 1: name, index } of text.matchAll(segments ? TOKEN : TOKEN_BUT_SEGMENTS)) {
    if (!name || name === 'true' || name === 'false' || name === 'null') continue;
    const operands = text.slice(start, index).trim();
    operations.push({ name, operands, source: `${operands} ${name}` });
    start = index + name.length;
  }
  return operations;
}

export const writeOperations = (operations: Operation[]): string =>
  operations
    .map(({ before = '', source, after = '' }) => `${before} ${source} ${after}`.trim())
    .join('\n');

/** Within a line of text, a move to the next glyph. */
export const MOVE = /(\S+) (\S+) Td/g;

export const numbersOf = ({ operands }: Operation): number[] => operands.split(/\s+/).map(Number);

export type Matrix = number[];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** `inner`, then `outer`. */
export function multiply(inner: Matrix, outer: Matrix): Matrix {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = inner;
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = outer;
  const moved = [e * g + f * i + k, e * h + f * j + l];
  return [a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, ...moved];
}

/** Where the origin of `other` lies, in the space of `matrix`. */
export function originIn(matrix: Matrix, other: Matrix): { x: number; y: number } {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = matrix;
  const [dx, dy] = [(other[4] ?? 0) - e, (other[5] ?? 0) - f];
  const determinant = a * d - b * c;
  return { x: (dx * d - dy * c) / determinant, y: (dy * a - dx * b) / determinant };
}

export const written = (numbers: number[]): string =>
  numbers.map((number) => Number(number.toFixed(5))).join(' ');
