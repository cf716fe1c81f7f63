import { z } from 'zod';
import { flag, percent, type Props, text } from './props.ts';

export const PLACES = [
  'figure',
  'plate',
  'framed',
  'spread',
  'band',
  'opener',
  'cutout',
  'spot',
  'tailpiece',
] as const;
export const SHAPES = ['box', 'arch', 'roundel'] as const;

export type Place = (typeof PLACES)[number];
export type Shape = (typeof SHAPES)[number];

export const artProps = {
  name: text,
  src: text,
  icon: text,
  ink: z
    .union([
      z.enum(['line', 'duotone']),
      flag.transform((on) => (on ? ('auto' as const) : undefined)),
    ])
    .describe('line or duotone, or no value'),
  alt: text,
  title: text,
  credit: text,
  place: z.enum(PLACES).describe(PLACES.join(', ')),
  side: z.enum(['left', 'right']).describe('left or right'),
  shape: z.enum(SHAPES).describe(SHAPES.join(', ')),
  size: percent.pipe(z.number().min(5)).describe('a percentage from 5 to 100'),
  focus: z
    .string()
    .transform((pair): unknown[] => pair.trim().split(/[\s,]+/))
    .pipe(z.tuple([percent, percent]))
    .describe('two percentages, across and down, such as "50 30"'),
  fill: flag,
  bleed: flag,
  crop: flag,
  inline: flag,
  width: text.pipe(z.string().regex(/^[\d.]+(px|%)?$/)).describe('pixels or a percentage'),
  onCover: flag,
  /** Of a tailpiece that shows what the chapter's title does. */
  repeats: flag,
};

export type ArtProps = Props<typeof artProps>;

export type Inking = NonNullable<ArtProps['ink']>;

/** How the slot `contents` is placed, beside the printed list. */
export const BY_CONTENTS: ArtProps = { name: 'contents', place: 'cutout', size: 56, fill: true };

/** Slots and an author's own files share one table of pictures. */
export const keyOf = ({ name, src, ink }: ArtProps): string =>
  src === undefined ? (name ?? '') : `${ink ?? 'file'}:${src}`;
