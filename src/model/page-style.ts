import type { Format } from './format.ts';

/** In millimetres. */
export interface Margins {
  top: number;
  bottom: number;
  inner: number;
  outer: number;
}

/** What copy-fitting may vary. `typeSize` is in points, and `leading` is a multiple of it. */
export interface Setting {
  typeSize: number;
  leading: number;
  margins: Margins;
}

/** How a look sets one trim, unless the author's `print` settings say otherwise. */
export interface PageStyle extends Setting {
  columns: number;
  chapterStart: 'page' | 'right' | 'run-on';
  /** The bounds within which the look stays readable. */
  least: Setting;
  most: Setting;
}

type Some<Whole> = {
  [Key in keyof Whole]?: (Whole[Key] extends object ? Some<Whole[Key]> : Whole[Key]) | undefined;
};

export const TRIM_SIZES = ['pocket', 'small', 'large'] as const;

/** Part of a look's page style. Of the rules that apply, the later wins. */
export interface PageRule extends Some<PageStyle> {
  /** `trim` is a trim's name or one of `TRIM_SIZES`. Two `columns` stands for any more than one. */
  when?: Some<{ trim: string; columns: 1 | 2; format: Format }> | undefined;
}

/** What holds where no rule says otherwise. */
const PLAIN: PageStyle = {
  columns: 1,
  chapterStart: 'page',
  typeSize: 11,
  leading: 1.27,
  margins: { top: 19, bottom: 19, inner: 17, outer: 15 },
  least: { typeSize: 9.5, leading: 1.18, margins: { top: 19, bottom: 19, inner: 13, outer: 13 } },
  most: { typeSize: 12.5, leading: 1.45, margins: { top: 24, bottom: 26, inner: 22, outer: 22 } },
};

/** In millimetres. */
interface Trim {
  name: string;
  width: number;
  height?: number;
}

/** The class of a trim, by its shorter side. */
export function trimSize({
  width,
  height = width,
}: Omit<Trim, 'name'>): (typeof TRIM_SIZES)[number] {
  const side = Math.min(width, height);
  return side < 125 ? 'pocket' : side < 176 ? 'small' : 'large';
}

function overlay<Whole extends object>(under: Whole, over: Some<Whole> = {}): Whole {
  const entries = (Object.keys(under) as (keyof Whole)[]).map((key) => {
    const value = under[key];
    return [key, value instanceof Object ? overlay(value, over[key] ?? {}) : (over[key] ?? value)];
  });
  return Object.fromEntries(entries) as Whole;
}

/** The style for a trim, in the author's `columns` or else the look's. */
export function pageStyle(
  rules: PageRule[],
  trim: Trim,
  columns?: number,
  format: Format = 'booklet',
): PageStyle {
  const names = [undefined, trim.name, trimSize(trim)];
  const isBooklet = format === 'booklet';
  const base = isBooklet ? PLAIN : oneSheetStyle(pageStyle(rules, POCKET, 1), trim, format);
  const apply = (count?: number) =>
    rules
      .filter(({ when }) => (when?.format ?? 'booklet') === format && names.includes(when?.trim))
      .filter(({ when }) => (when?.columns ?? count) === count)
      .reduce<PageStyle>((style, rule) => overlay(style, rule), base);
  const usual = apply().columns;
  // One column across a page that lies on its side would be too long a line.
  const isWide = isBooklet && trim.width > Math.max(trim.height ?? Infinity, 2 * COLUMN);
  const count = columns ?? (isWide ? Math.max(2, usual) : usual);
  return { ...apply(Math.min(count, 2)), columns: count };
}

const POCKET = { name: '', width: 105 };
/** In millimetres, with its share of the margins. */
const COLUMN = 80;
/** In points. */
const SMALLEST_TYPE = 6.5;

/** For each format: its least, usual and greatest type, as shares of a pocket book's, and margins. */
const ONE_SHEET = {
  sheet: { type: [0.84, 1.05, 1.26], margin: [9, 12, 15] },
  pamphlet: { type: [0.84, 1, 1.26], margin: [7, 8, 9] },
  mini: { type: [0.74, 0.9, 1.1], margin: [5, 5.5, 6.5] },
};

/** A look's pocket book shows how small its type can be. Its margins, made for folios, don't carry over. */
function oneSheetStyle(pocket: PageStyle, trim: Trim, format: keyof typeof ONE_SHEET): PageStyle {
  const { type, margin } = ONE_SHEET[format];
  const setting = (at: number, leading: number): Setting => {
    const [share = 1, all = 0] = [type[at], margin[at]];
    return {
      typeSize: Math.max(SMALLEST_TYPE, Math.round(pocket.typeSize * share * 4) / 4),
      leading,
      margins: { top: all, bottom: all, inner: all, outer: all },
    };
  };
  return {
    ...setting(1, pocket.leading),
    least: setting(0, pocket.least.leading),
    most: setting(2, pocket.leading),
    columns: Math.min(4, Math.max(1, Math.floor(trim.width / COLUMN))),
    chapterStart: 'run-on',
  };
}
