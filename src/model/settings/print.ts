import { z } from 'zod';

const margin = (side: string) =>
  z.number().min(5).max(50).optional().describe(`The ${side} margin, in millimetres.`);

export const printSettings = z.strictObject({
  trim: z
    .enum(['a5', 'half-letter', '6x9', 'a4', 'letter'])
    .default('a5')
    .describe('The size of a finished page.'),
  typeSize: z
    .number()
    .min(7)
    .max(18)
    .optional()
    .describe(
      'The size of the text, in points. By default 11, or 12 in one column on A4 and Letter.',
    ),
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
    .default(1)
    .describe('Columns of text on a page. Two suit A4 and Letter.'),
  chapterStart: z
    .enum(['page', 'right', 'run-on'])
    .default('page')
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
  pad: z
    .boolean()
    .default(false)
    .describe('Add blank pages before the back cover, up to a multiple of four.'),
});

export type PrintSettings = z.output<typeof printSettings>;
