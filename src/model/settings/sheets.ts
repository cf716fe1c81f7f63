import { z } from 'zod';

export const zineSettings = z.strictObject({
  flip: z
    .enum(['short-edge', 'long-edge'])
    .default('short-edge')
    .describe('The edge on which the printer, or your hand, turns each sheet over.'),
  duplex: z
    .enum(['auto', 'manual'])
    .default('auto')
    .describe('`manual` adds files of fronts and of backs, for a one-sided printer.'),
  backs: z
    .enum(['same-order', 'reversed'])
    .default('same-order')
    .describe('The order in which the printed stack is fed again, in manual duplex.'),
  margin: z
    .number()
    .min(0)
    .max(20)
    .default(5)
    .describe('Millimetres at the edge of the paper that the printer cannot reach.'),
  creep: z
    .number()
    .min(0)
    .max(0.5)
    .default(0)
    .describe('Thickness of one sheet in millimetres, to even out the margins of a trimmed zine.'),
  signature: z
    .int()
    .min(1)
    .optional()
    .describe('The most sheets folded together. Without it, the zine is one signature.'),
  grey: z.boolean().default(false).describe('Adds a grey version that saves ink.'),
  mini: z
    .boolean()
    .default(false)
    .describe('Adds a one-sheet mini-zine, for a book of up to sixteen pages.'),
});

export const pressSettings = z.strictObject({
  shop: z
    .enum(['generic', 'lulu', 'mixam', 'drivethrurpg'])
    .default('generic')
    .describe('The print shop whose requirements the files follow.'),
  binding: z
    .enum(['stapled', 'perfect'])
    .optional()
    .describe(
      'Without it, stapled up to 48 interior pages, if the shop staples, and otherwise perfect-bound.',
    ),
  cover: z
    .enum(['separate', 'self'])
    .default('separate')
    .describe('`self` makes one file of all pages, for a cover on the same paper as the rest.'),
  insideCovers: z
    .boolean()
    .optional()
    .describe('Whether the second page and the last but one are printed inside the cover.'),
  spine: z
    .number()
    .positive()
    .max(100)
    .optional()
    .describe('Width of a perfect-bound spine in millimetres, as the shop quotes it.'),
  colour: z
    .enum(['rgb', 'cmyk', 'grey'])
    .optional()
    .describe("Overrides the shop's. CMYK needs Ghostscript. `grey` makes a one-ink interior."),
  marks: z.boolean().default(false).describe('Adds crop marks.'),
});

export type ZineSettings = z.output<typeof zineSettings>;
export type PressSettings = z.output<typeof pressSettings>;
