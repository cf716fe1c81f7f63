import { z } from 'zod';

export const PLACES = [
  'figure',
  'plate',
  'framed',
  'band',
  'opener',
  'cutout',
  'spot',
  'tailpiece',
] as const;
export const SHAPES = ['box', 'arch', 'roundel'] as const;

export type Place = (typeof PLACES)[number];
export type Shape = (typeof SHAPES)[number];

// A directive's attributes are all strings, and a bare one is empty.
const flag = z.union([
  z.boolean(),
  z.enum(['', 'true', 'false']).transform((text) => text !== 'false'),
]);
const percent = z
  .union([z.number(), z.string()])
  .transform((value) => Number(String(value).replace(/%$/, '')))
  .pipe(z.number().min(0).max(100));
const text = z.union([z.string(), z.number()]).transform(String);

const props = {
  name: text,
  src: text,
  alt: text,
  title: text,
  credit: text,
  place: z.enum(PLACES),
  side: z.enum(['left', 'right']),
  shape: z.enum(SHAPES),
  size: percent.pipe(z.number().min(5)),
  focus: z
    .string()
    .transform((pair): unknown[] => pair.trim().split(/[\s,]+/))
    .pipe(z.tuple([percent, percent])),
  fill: flag,
  bleed: flag,
  crop: flag,
  inline: flag,
  width: text.pipe(z.string().regex(/^[\d.]+(px|%)?$/)),
};

export type ArtProps = { [Key in keyof typeof props]?: z.output<(typeof props)[Key]> };

/** How the slot `contents` is placed, beside the printed list. */
export const BY_CONTENTS: ArtProps = { name: 'contents', place: 'cutout', size: 56, fill: true };

const EXPECTED: Partial<Record<string, string>> = {
  place: PLACES.join(', '),
  side: 'left or right',
  shape: SHAPES.join(', '),
  size: 'a percentage from 5 to 100',
  focus: 'two percentages, across and down, such as "50 30"',
  width: 'pixels or a percentage',
};

/** The usable props of an `Art`, and a sentence about each of the rest. */
export function readProps(given: Record<string, unknown>): { art: ArtProps; faults: string[] } {
  const art: Record<string, unknown> = {};
  const faults: string[] = [];
  for (const [key, schema] of Object.entries(props)) {
    const value = given[key];
    if (value === undefined || value === null) continue;
    const result = schema.safeParse(value);
    if (result.success) art[key] = result.data;
    else {
      const expected = EXPECTED[key] ?? (schema === flag ? 'true or false' : 'text');
      faults.push(`Unexpected ${key} ${JSON.stringify(value)} on a picture, expected ${expected}`);
    }
  }
  return { art, faults };
}

/** Slots and an author's own files share one table of pictures. */
export const keyOf = ({ name, src }: ArtProps): string =>
  src === undefined ? (name ?? '') : `file:${src}`;
