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
  columns: 1 | 2;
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
  /** `trim` is a trim's name or one of `TRIM_SIZES`. */
  when?: Some<{ trim: string; columns: 1 | 2 }> | undefined;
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

/** The class of a trim that is `width` millimetres wide. */
export const trimSize = (width: number): (typeof TRIM_SIZES)[number] =>
  width < 125 ? 'pocket' : width < 176 ? 'small' : 'large';

function overlay<Whole extends object>(under: Whole, over: Some<Whole> = {}): Whole {
  const entries = (Object.keys(under) as (keyof Whole)[]).map((key) => {
    const value = under[key];
    return [key, value instanceof Object ? overlay(value, over[key] ?? {}) : (over[key] ?? value)];
  });
  return Object.fromEntries(entries) as Whole;
}

/** The style for a trim, `width` millimetres wide, in the author's `columns` or else the look's. */
export function pageStyle(
  rules: PageRule[],
  trim: { name: string; width: number },
  columns?: 1 | 2,
): PageStyle {
  const names = [undefined, trim.name, trimSize(trim.width)];
  const apply = (count?: number) =>
    rules
      .filter(({ when }) => names.includes(when?.trim) && (when?.columns ?? count) === count)
      .reduce<PageStyle>((style, rule) => overlay(style, rule), PLAIN);
  const count = columns ?? apply().columns;
  return { ...apply(count), columns: count };
}
