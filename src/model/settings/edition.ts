import { z } from 'zod';
import { attribution, colour, coverLayout, focus, fonts, orJust, style } from './look.ts';
import { PLACES, SHAPES } from '../placement.ts';

const colours = z
  .strictObject({
    paper: colour,
    ink: colour,
    muted: colour,
    rule: colour,
    tint: colour,
    accent: colour,
    onAccent: colour,
    accent2: colour,
    cover: colour,
    onCover: colour,
  })
  .partial();

const pixel = z.int().min(0);
const point = z.tuple([pixel, pixel]);
const box = z.tuple([pixel, pixel, z.int().min(1), z.int().min(1)]);

const treatment = {
  restore: z.enum(['colour', 'line', 'none']).optional(),
  ...attribution,
};

const picture = orJust(
  'file',
  z.strictObject({
    file: z.string(),
    alt: z.string().optional(),
    caption: z.string().optional(),
    crop: box.optional(),
    erase: z.array(box).optional(),
    clear: z.array(point).optional(),
    accent: z.array(point).optional(),
    focus: focus.optional(),
    place: z.enum(PLACES).optional(),
    shape: z.enum(SHAPES).optional(),
    ...coverLayout,
    ...treatment,
  }),
);

const svgFile = z.string().regex(/\.svg$/i, 'Expected an .svg file');

/** `editions/<id>/edition.yaml`. A later release may add to version 1, but never take away. */
export const editionSchema = z.strictObject({
  version: z.literal(1, 'This release of Rollfold reads version 1').default(1),
  title: z.string().optional(),
  description: z.string().optional(),
  ...treatment,
  palette: z.strictObject({ light: colours.optional(), dark: colours.optional() }).optional(),
  bleed: z.boolean().optional(),
  fonts: fonts.optional(),
  ornaments: z
    .strictObject({ border: svgFile, initial: svgFile, fleuron: svgFile })
    .partial()
    .optional(),
  style: style.optional(),
  pictures: z.record(z.string(), picture).optional(),
});

export type EditionFile = z.output<typeof editionSchema>;
export type PictureEntry = z.output<typeof picture>;
export type Point = z.output<typeof point>;
export type Box = z.output<typeof box>;
