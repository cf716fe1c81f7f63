import { parse } from 'culori';
import { z } from 'zod';

const COLOUR = `Expected a colour such as crimson or "#8c1d18" (in quotes, since # starts a comment)`;

export const colour = z.string(COLOUR).refine((text) => parse(text.trim()) !== undefined, COLOUR);

/** A mapping that may be shortened to the value of its one required key. */
export const orJust = <Schema extends z.ZodType>(key: string, schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), schema);

const percent = z.number().min(0).max(100);
export const focus = z.tuple([percent, percent]);

export const attribution = { credit: z.string().optional(), licence: z.string().optional() };

const fontFile = z
  .string()
  .regex(/\.(ttf|otf|woff2?)$/i, 'Expected a font file: .ttf, .otf, .woff or .woff2');

const font = orJust(
  'regular',
  z.strictObject({
    name: z.string().optional(),
    regular: fontFile,
    italic: fontFile.optional(),
    bold: fontFile.optional(),
    boldItalic: fontFile.optional(),
    ...attribution,
  }),
);

export const fonts = z.strictObject({ body: font.optional(), display: font.optional() });

const cssFile = z.string().regex(/\.css$/i, 'Expected a .css file');

export const style = orJust(
  'all',
  z.strictObject({ all: cssFile, web: cssFile, print: cssFile }).partial(),
);

export const coverLayout = {
  /** False for a cover picture that has the title painted in. */
  lettering: z.boolean().optional(),
};

/** The top-level settings that dress a book without an edition, and that its editions inherit. */
export const lookSettings = z.strictObject({
  cover: orJust(
    'file',
    z.strictObject({
      file: z.string(),
      alt: z.string().optional(),
      place: z.enum(['framed', 'plate']).optional(),
      focus: focus.optional(),
      ...coverLayout,
      ...attribution,
    }),
  )
    .optional()
    .describe('The picture on the front cover.'),
  accent: colour.optional().describe('The colour of headings, links and the cover.'),
  fonts: fonts.optional().describe('Font files for the text (body) and the headings (display).'),
  style: style.optional().describe('A style sheet, or one each for all, web and print.'),
  editions: z
    .array(z.string())
    .optional()
    .describe('The folders of editions/ to use, in order. The first is the default.'),
});
