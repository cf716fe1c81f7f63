const INCH = 25.4;

/** Width and height, in millimetres. */
const NAMED = {
  a6: [105, 148],
  a5: [148, 210],
  'half-letter': [5.5 * INCH, 8.5 * INCH],
  '6x9': [6 * INCH, 9 * INCH],
  a4: [210, 297],
  letter: [8.5 * INCH, 11 * INCH],
} as const;

type TrimName = keyof typeof NAMED;

export const TRIM_NAMES = Object.keys(NAMED) as [TrimName, ...TrimName[]];

export const CUSTOM_TRIM = /^(\d+(?:\.\d+)?) ?[xX×] ?(\d+(?:\.\d+)?) ?(mm|in)$/;

/** The size in millimetres of a trim: one of `TRIM_NAMES`, or such as `90x160mm`. */
export function measureTrim(trim: string): { width: number; height: number } {
  const [, across, down, unit] = CUSTOM_TRIM.exec(trim) ?? [];
  const [width = NaN, height = NaN] = Object.hasOwn(NAMED, trim)
    ? NAMED[trim as TrimName]
    : [across, down].map((side) => Number(side) * (unit === 'in' ? INCH : 1));
  return { width, height };
}
