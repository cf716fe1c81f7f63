import { z } from 'zod';
import { FORMATS } from '../format.ts';
import { TRIM_SIZES } from '../page-style.ts';
import { TRIM_NAMES } from '../trim.ts';
import { attribution, design, theme } from './look.ts';

const margin = z.number().min(5).max(50);

const setting = z
  .strictObject({
    typeSize: z.number().min(7).max(18),
    leading: z.number().min(1).max(2),
    margins: z
      .strictObject({ top: margin, bottom: margin, inner: margin, outer: margin })
      .partial(),
  })
  .partial();

const pageRule = setting
  .extend({
    when: z
      .strictObject({
        trim: z.enum([...TRIM_SIZES, ...TRIM_NAMES]),
        columns: z.literal([1, 2]),
        format: z.enum(FORMATS),
      })
      .partial(),
    columns: z.literal([1, 2, 3, 4]),
    chapterStart: z.enum(['page', 'right', 'run-on']),
    least: setting,
    most: setting,
  })
  .partial();

/** A theme's `theme.yaml`. A later release may add to version 1, but never take away. */
export const themeSchema = z.strictObject({
  version: z.literal(1, 'This release of Rollfold reads version 1').default(1),
  description: z.string().optional(),
  extends: theme,
  ...attribution,
  ...design.shape,
  page: z
    .preprocess(
      (rules) => (Array.isArray(rules) ? (rules as unknown[]) : [rules]),
      z.array(pageRule),
    )
    .optional(),
});
