import { z } from 'zod';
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

export const printSettings = z.strictObject({
  trim: z
    .union([z.enum(TRIM_NAMES), customTrim], TRIMS)
    .default('a5')
    .describe('The size of a finished page: a name, or such as 90x160mm.'),
  pages: z
    .int()
    .min(3)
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
    .literal([1, 2])
    .optional()
    .describe('Columns of text on a page. By default the theme chooses.'),
  chapterStart: z
    .enum(['page', 'right', 'run-on'])
    .optional()
    .describe('Where a chapter starts: on a new page, on a right-hand page, or after the last.'),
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

export type PrintSettings = z.output<typeof printSettings>;
