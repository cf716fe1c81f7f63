import { z } from 'zod';
import { FORMATS, PANELS } from '../format.ts';
import { CUSTOM_TRIM, TRIM_NAMES, measureTrim } from '../trim.ts';

/** In millimetres. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [70, 450];

const TRIMS = `Expected ${TRIM_NAMES.join(', ')}, or a size such as 90x160mm or 5x8in, with sides from ${SHORTEST_SIDE} to ${LONGEST_SIDE} mm`;

const customTrim = z
  .string()
  .regex(CUSTOM_TRIM, { error: TRIMS, abort: true })
  .refine(
    (trim) =>
      Object.values(measureTrim(trim)).every(
        (side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE,
      ),
    TRIMS,
  );

const margin = (side: string) =>
  z.number().min(5).max(50).optional().describe(`The ${side} margin, in millimetres.`);

const head = (side: string) =>
  z
    .string()
    .optional()
    .describe(`The running head of a ${side} page, with any of {book}, {chapter} and {section}.`);

const settings = z.strictObject({
  format: z
    .enum(FORMATS)
    .default('booklet')
    .describe('A booklet, flat sheets, a tri-fold pamphlet, or a mini-zine from one sheet.'),
  orientation: z
    .enum(['portrait', 'landscape'])
    .optional()
    .describe('Which way a page or panel stands. By default, as its trim is written.'),
  trim: z
    .union([z.enum(TRIM_NAMES), customTrim], TRIMS)
    .optional()
    .describe(
      'The size of a finished page: a name, or such as 90x160mm. By default a5, or a4 for a sheet.',
    ),
  pages: z
    .int()
    .min(1)
    .max(2000)
    .optional()
    .describe(
      'Exactly this many pages, covers included. Type size, leading, margins and chapter starts are chosen to suit, unless you set them.',
    ),
  typeSize: z
    .number()
    .min(7)
    .max(18)
    .optional()
    .describe('The size of the text, in points. By default the theme chooses.'),
  margins: z
    .strictObject({
      top: margin('top'),
      bottom: margin('bottom'),
      inner: margin('inner'),
      outer: margin('outer'),
    })
    .prefault({})
    .describe('Margins in millimetres. Any that is left out suits the trim.'),
  columns: z
    .literal([1, 2, 3, 4])
    .optional()
    .describe('Columns of text on a page. By default the theme chooses.'),
  chapterStart: z
    .enum(['page', 'right', 'run-on'])
    .optional()
    .describe('Where a chapter starts: on a new page, on a right-hand page, or after the last.'),
  covers: z
    .literal([true, false, 'front'])
    .optional()
    .describe(
      'Whether to print both covers, neither, or only the front. By default the format chooses.',
    ),
  folios: z
    .union([z.boolean(), z.string().regex(/\{page\}/, 'Expected words with {page} in them')])
    .optional()
    .describe(
      'Whether pages are numbered, or the wording, such as "– {page} –". By default a booklet\'s are.',
    ),
  heads: z
    .strictObject({ left: head('left-hand'), right: head('right-hand') })
    .prefault({})
    .describe('The wording of running heads.'),
  contents: z
    .union([z.boolean(), z.literal([1, 2, 3])])
    .optional()
    .describe('Whether to print a contents list, or its deepest heading level.'),
  index: z
    .boolean()
    .optional()
    .describe('Whether to print an index of tables. By default a book with six or more has one.'),
  references: z
    .enum(['all', 'tables', 'none'])
    .default('all')
    .describe('Which links within the book are followed by a page number.'),
  addresses: z
    .boolean()
    .default(true)
    .describe('Whether a link to the web is followed by its address.'),
  importedBreaks: z
    .boolean()
    .default(true)
    .describe('Whether to keep the page and column breaks written for Homebrewery or LaTeX.'),
  qr: z
    .boolean()
    .default(false)
    .describe('Print codes that open the book’s rollers on a phone. It needs `url`.'),
  pad: z
    .boolean()
    .default(false)
    .describe('Add blank pages before the back cover, up to a multiple of four.'),
});

export const printSettings = settings.superRefine(({ format, pages, covers }, context) => {
  if (pages === undefined) return;
  const refuse = (message: string) =>
    context.addIssue({ code: 'custom', path: ['pages'], message });
  const panels = PANELS[format];
  if (panels && !panels.includes(pages)) {
    refuse(`Expected ${panels.join(' or ')}, the panels of a ${format}`);
  } else if (pages < 3 && (covers ?? format === 'booklet') === true) {
    refuse(
      'Expected 3 or more, since the covers count. For a single page, set `print.format: sheet`',
    );
  }
});

export type PrintSettings = z.output<typeof printSettings>;
