import { z } from 'zod';
import { attribution, coverLayout, design, focus, orJust, theme } from './look.ts';
import { PLACES, SHAPES } from '../placement.ts';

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

/** `editions/<id>/edition.yaml`. A later release may add to version 1, but never take away. */
export const editionSchema = z.strictObject({
  version: z.literal(1, 'This release of Rollfold reads version 1').default(1),
  title: z.string().optional(),
  description: z.string().optional(),
  secret: z.boolean().optional(),
  ...treatment,
  theme,
  ...design.shape,
  pictures: z.record(z.string(), picture).optional(),
});

export type EditionFile = z.output<typeof editionSchema>;
export type PictureEntry = z.output<typeof picture>;
export type Point = z.output<typeof point>;
export type Box = z.output<typeof box>;
