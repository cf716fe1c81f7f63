import type { Run } from '../../engine/model.ts';
import { inAscii } from '../../engine/notation.ts';
import { vocabulary } from '../vocabulary.ts';

/** The totals that pick a row. */
export interface Key {
  runs: Run[];
  /** A slip of the pen that was read past: `18-17`, or `91=94`. */
  slip?: 'backwards' | 'dash';
}

const LONGEST = 60;
const number = String.raw`([-+]?\d{1,7})`;
const lone = new RegExp(`^${number}$`);
const range = new RegExp(
  String.raw`^${number} ?(-+?|\.{2,3}|[~〜=_]| \p{L}{1,4} ) ?${number}$`,
  'u',
);
const bound = new RegExp(`^(?:([<>])(=?) ?${number}|${number} ?([-+<>])=?)$`);
const worded = new RegExp(String.raw`^(?:\p{L}+ ){0,3}${number}(?:[ \p{Lo}]\p{L}+){0,3}$`, 'u');
const between = new RegExp(
  String.raw` ?[,;/&、] ?(?:${vocabulary.or.source} )?| ${vocabulary.or.source} `,
  'iu',
);

/** Reads a column of keys. Some forms make sense only by their place in it. */
export function readKeys(written: string[]): (Key | undefined)[] {
  const texts = joinDigits(written.map(respell));
  const decimals = areDecimals(texts);
  const keys = texts.map((text) => (decimals && DECIMAL.test(text) ? undefined : readKey(text)));
  const filled = texts.flatMap((text, index) => (text ? [index] : []));
  const plain = filled.filter((index) => keys[index]);
  const starts = plain.map((index) => lowest(keys[index]?.runs ?? []));

  filled.forEach((index, place) => {
    const text = texts[index] ?? '';
    const before = texts[filled[place - 1] ?? -1] ?? '';
    const [nines] = /(?<!\d)9+$/.exec(before) ?? [];
    if (text === '0' && nines) keys[index] = { runs: [single(Number(nines) + 1)] };

    // In any language, words beside the outermost number leave that end open: `12 ou plus`.
    const [, digits] = (!keys[index] && worded.exec(text)) || [];
    if (!digits || plain.length === 0) return;
    const total = Number(digits);
    if (place === 0 || place === filled.length - 1) {
      if (starts.every((start) => total < start))
        keys[index] = { runs: [{ min: null, max: total }] };
      if (starts.every((start) => total > start))
        keys[index] = { runs: [{ min: total, max: null }] };
    }
  });
  return keys;
}

const DECIMAL = /^\d+,\d+$/;

/** `1,2`, `3,4` share out a die. `2,5`, `3,5` can't, and are decimals with a comma. */
function areDecimals(texts: string[]): boolean {
  const numbers = texts.filter((text) => DECIMAL.test(text)).flatMap((text) => text.split(','));
  return new Set(numbers).size <= numbers.length * 0.75;
}

/** `1-1`, `1-2` … `2-1` make no sense as ranges: they are the two faces of a d66. */
function joinDigits(texts: string[]): string[] {
  const joined = texts.map((text) => text.replace(/^([1-9]),? ?[-,./ ] ?([1-9])$/, '$1$2'));
  const arePairs = ['11', '12', '21'].every(
    (pair) => joined.includes(pair) && !texts.includes(pair),
  );
  return arePairs ? joined : texts;
}

function respell(text: string): string {
  if (text.length > LONGEST || !/[\p{N}⚀-⚅]/u.test(text)) return text && '…';
  return inAscii(text)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, (dash) => (dash === '〜' ? dash : '-'))
    .replace(/[⚀-⚅]/g, (face) => ` ${face.charCodeAt(0) - 0x267f},`)
    .replace(/[≤⩽]/g, '<=')
    .replace(/[≥⩾]/g, '>=')
    .replace(/^[[(](.*)[\])]$/, '$1')
    .replace(/(?<=[\d+]) ?(\((?!.*\d?d\d).*\)|[.,:)%*†‡]+)$/, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function readKey(text: string): Key | undefined {
  if (!/\d/.test(text)) return undefined;
  const [, digits] = worded.exec(text) ?? [];
  if (digits && vocabulary.orLess.test(text)) return { runs: [{ min: null, max: Number(digits) }] };
  if (digits && vocabulary.orMore.test(text)) return { runs: [{ min: Number(digits), max: null }] };
  const pieces = text.split(between).map(readPiece);
  if (!pieces.every((piece) => piece !== undefined)) return undefined;
  const slip = pieces.find((piece) => piece.slip)?.slip;
  return { runs: pieces.flatMap(({ runs }) => runs), ...(slip && { slip }) };
}

function readPiece(text: string): Key | undefined {
  if (lone.test(text)) {
    return { runs: [single(/^00+$/.test(text) ? 10 ** text.length : Number(text) + 0)] };
  }
  const [, from, dash, to = ''] =
    range.exec(text.replace(/^(\d+)--(?=\d)/, '$1-').replace(/\+$/, '')) ?? [];
  if (from) {
    const min = Number(from);
    const wraps = min > 0 && /^0+$/.test(to);
    const max = wraps ? 10 ** Math.max(to.length, String(min - 1).length) : Number(to);
    if (text.endsWith('+')) return { runs: [{ min, max: null }] };
    // Below zero, authors count either way.
    const slip = max < min && max >= 0 ? 'backwards' : /[=_]/.test(dash ?? '') ? 'dash' : undefined;
    return { runs: [{ min: Math.min(min, max), max: Math.max(min, max) }], ...(slip && { slip }) };
  }
  const [, sign, orEqual, after, before, tail] = bound.exec(text) ?? [];
  if (before) {
    const total = Number(before);
    return {
      runs: [tail === '+' || tail === '>' ? { min: total, max: null } : { min: null, max: total }],
    };
  }
  if (!after) return undefined;
  const [total, step] = [Number(after), orEqual ? 0 : 1];
  return {
    runs: [sign === '<' ? { min: null, max: total - step } : { min: total + step, max: null }],
  };
}

export const single = (total: number): Run => ({ min: total, max: total });

const bounds = (runs: Run[]) => runs.flatMap(({ min, max }) => [min ?? [], max ?? []].flat());

/** The least number written in these runs. */
export const lowest = (runs: Run[]): number =>
  bounds(runs).reduce((a, b) => Math.min(a, b), Infinity);

export const highest = (runs: Run[]): number =>
  bounds(runs).reduce((a, b) => Math.max(a, b), -Infinity);

export const isOpen = ({ min, max }: Run): boolean => min === null || max === null;

/** The totals that two runs share, if any. */
export function shared(a: Run, b: Run): Run | undefined {
  const min = a.min === null ? b.min : Math.max(a.min, b.min ?? a.min);
  const max = a.max === null ? b.max : Math.min(a.max, b.max ?? a.max);
  return min !== null && max !== null && min > max ? undefined : { min, max };
}

export function spell({ min, max }: Run): string {
  if (min === null) return `${max} or less`;
  return max === null ? `${min}+` : min === max ? `${min}` : `${min}–${max}`;
}

/** Each run starts just after the one before it. */
export const isUnbroken = (runs: Run[]): boolean =>
  runs.every(({ min }, index) => index === 0 || min === (runs[index - 1]?.max ?? NaN) + 1);

/** Gives each row's runs, with an open one cut back where a narrower key would never come up. */
export function withNarrowestFirst(rows: Run[][]): Run[][] {
  const isPartOf = (run: Run) => (part: Run) =>
    spell(shared(run, part) ?? run) === spell(part) && spell(run) !== spell(part);
  return rows.map((runs, row) =>
    runs.flatMap((run) => {
      if (!isOpen(run)) return run;
      const others = [...rows.slice(0, row).flat().filter(isOpen), ...rows.slice(row + 1).flat()];
      return others.filter(isPartOf(run)).reduce(without, [run]);
    }),
  );
}

/** These runs, less the totals of `part`. */
export function without(runs: Run[], part: Run): Run[] {
  return runs.flatMap((run) => {
    const both = shared(run, part);
    if (!both) return run;
    return [
      ...(both.min !== null && both.min !== run.min ? [{ min: run.min, max: both.min - 1 }] : []),
      ...(both.max !== null && both.max !== run.max ? [{ min: both.max + 1, max: run.max }] : []),
    ];
  });
}

export const runsIn = (keys: (Key | undefined)[]): Run[] => keys.flatMap((key) => key?.runs ?? []);
