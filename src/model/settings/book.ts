import { z } from 'zod';
import { lookSettings } from './look.ts';
import { printSettings } from './print.ts';
import { ruleSettings } from './rules.ts';
import { pressSettings, zineSettings } from './sheets.ts';
import { wordSettings } from './words.ts';

export const settingsVersion = 1;

const text = z.string().trim().min(1);

export const settingsSchema = z
  .strictObject({
    version: z
      .literal(settingsVersion)
      .default(settingsVersion)
      .describe('The format of this file.'),
    id: z
      .string()
      .regex(/^[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*$/u, 'Expected letters, digits and hyphens')
      .optional()
      .describe("Names what readers' browsers save. Set it before you retitle a published book."),
    title: text.optional().describe("Without it, the only chapter's title or the folder's name."),
    subtitle: z.string().optional().describe('Shown under the title.'),
    authors: z.array(text).default([]).describe('Names for the cover and the PDF.'),
    language: z
      .string()
      .regex(
        /^[A-Za-z]{2,3}([-_][A-Za-z]{4})?([-_][A-Za-z]{2}|-\d{3})?(-\d{4})?$/,
        'Expected a language tag such as `en`, `de` or `pt-BR`',
      )
      .transform((tag) => new Intl.Locale(tag.replaceAll('_', '-')).baseName)
      .prefault('en')
      .describe('A language tag, for hyphenation, search and screen readers.'),
    licence: z.string().optional().describe('The terms on which others may use the text.'),
    url: z
      .url({
        protocol: /^https?$/,
        error: 'Expected a full address such as `https://example.com/book/`',
      })
      .optional()
      .describe('Where the site is published.'),
    blurb: z.string().optional().describe('Text for the back cover.'),
    chapters: z
      .array(text)
      .min(1)
      .optional()
      .describe('Files, folders or glob patterns, in reading order. Without it, every chapter.'),
    exclude: z.array(text).default([]).describe('Files, folders or glob patterns to leave out.'),
    numbering: z
      .boolean()
      .default(true)
      .describe('Whether chapters and sections are numbered, in a theme that shows numbers.'),
    ...ruleSettings.shape,
    ...lookSettings.shape,
    print: printSettings.prefault({}),
    zine: zineSettings.prefault({}),
    press: pressSettings.prefault({}),
    words: wordSettings.prefault({}),
  })
  .meta({ title: 'Rollfold book settings' });

export type Settings = z.output<typeof settingsSchema>;
