import { z } from 'zod';

const text = z.string().min(1);

const finding = z.strictObject({
  rule: text,
  file: text,
  text: text.optional().describe('The words that the message quotes.'),
  line: z.int().min(1).optional(),
});

/** One message, by enough of it to tell it from the others. */
export type Finding = z.output<typeof finding>;

export const ruleSettings = z.object({
  rules: z
    .record(z.string(), z.enum(['off', 'warning', 'error']))
    .default({})
    .describe('Rules to switch off, or to make warnings or errors, by id.'),
  accept: z.array(finding).default([]).describe('Single messages that are false alarms.'),
});
