import { parse } from 'culori';
import { z } from 'zod';
import { MANNERS } from '../look.ts';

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

/** A mapping whose keys become part of a custom property's name. */
const byName = <Schema extends z.ZodType>(value: Schema) =>
  z.record(z.string().regex(/^[a-z][a-z\d-]*$/), value, {
    error: ({ code }) =>
      code === 'invalid_key'
        ? 'Expected a name of lower-case letters, digits and hyphens'
        : undefined,
  });

const fonts = byName(font);

const svgFile = z.string().regex(/\.svg$/i, 'Expected an .svg file');

/** Of a list, each book gets one. `false` drops an ornament that was inherited. */
const ornaments = byName(
  z.union(
    [svgFile, z.array(svgFile).min(1), z.literal(false)],
    'Expected an .svg file, a list of them, or false',
  ),
);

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

const paper = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? { [/\.[a-z]{3,4}$/i.test(value) ? 'texture' : 'colour']: value }
      : value,
  z.strictObject({ colour: colour.optional(), texture: z.string().optional() }),
);

const cssFile = z.string().regex(/\.css$/i, 'Expected a .css file');

const style = orJust(
  'all',
  z.strictObject({ all: cssFile, web: cssFile, print: cssFile }).partial(),
);

export const coverLayout = {
  /** False for a cover picture that has the title painted in. */
  lettering: z.boolean().optional(),
};

/** What a theme, `book.yaml` and an edition may each say, the later over the earlier. */
const wishes = z
  .object({
    fonts: fonts.describe('Font files by role: body, display, label, mono, hand, or your own.'),
    style: style.describe('A style sheet, or one each for all, web and print.'),
    paper: paper.describe('A colour or a texture to print under every page.'),
    ragged: z.boolean().describe('Whether printed text is ragged rather than justified.'),
    dropCaps: z.boolean().describe('Whether a chapter opens with a large initial.'),
    runningHeads: z.boolean().describe("Whether pages carry the book's and chapter's titles."),
    manner: z.enum(MANNERS).describe('How icons and maps are drawn.'),
    titleIcons: z.boolean().describe("Whether a chapter's ornament may be chosen from its title."),
    exactAccent: z
      .boolean()
      .describe('Set large headings in the accent as it is written, even where that is pale.'),
  })
  .partial();

/** What a theme and an edition may say. */
export const design = wishes.extend({
  palette: z.strictObject({ light: colours.optional(), dark: colours.optional() }).optional(),
  bleed: z.boolean().optional(),
  ornaments: ornaments.optional(),
});

export type Design = z.output<typeof design>;

export const theme = z
  .string()
  .trim()
  .min(1)
  .optional()
  .describe('The design: a name from `rollfold themes`, ./a-folder, or npm:a-package.');

const coverPicture = orJust(
  'file',
  z
    .strictObject({
      file: z.string().optional(),
      icon: z.string().optional().describe('An icon to draw, in place of a file.'),
      alt: z.string().optional(),
      place: z.enum(['framed', 'plate']).optional(),
      focus: focus.optional(),
      ...coverLayout,
      ...attribution,
    })
    .refine(
      ({ file, icon }) => (file === undefined) !== (icon === undefined),
      'Expected either `file` or `icon`',
    ),
).optional();

/** The top-level settings that dress a book without an edition, and that its editions inherit. */
export const lookSettings = z.strictObject({
  theme,
  cover: coverPicture.describe('The picture on the front cover.'),
  back: coverPicture.describe('The picture on the back cover.'),
  accent: colour.optional().describe('The colour of headings, links and the cover.'),
  ...wishes.shape,
  editions: z
    .array(z.string())
    .optional()
    .describe('The folders of editions/ to use, in order. The first is the default.'),
});
