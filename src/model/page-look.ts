import { parse } from 'culori';
import { z } from 'zod';
import { flag, oneOf, type Props, readProps, wholeNumber } from './props.ts';

export const isColour = (text: string): boolean => parse(text) !== undefined;

const words = z.string().trim();

/** What a chapter, a `:::page` or a `:::spread` may choose for its own pages. */
export const pageLookProps = {
  columns: wholeNumber(1, 4),
  background: words
    .refine((text) => isColour(text) || /\.\w{3,4}$/.test(text))
    .describe('a picture\'s file, or a colour such as black or "#102030"'),
  ink: words.refine(isColour).describe('a colour such as white or "#f4ecd8"'),
  folio: flag,
};

/** A chapter's front matter, under `print`. */
export const chapterPrintProps = {
  ...pageLookProps,
  place: oneOf('inside-front', 'inside-back'),
  title: z.union([z.boolean(), words.min(1)]).describe('false, or the title to print'),
};

export type PageLook = Props<typeof pageLookProps>;
export type ChapterPrint = Props<typeof chapterPrintProps>;

/** The keys under `print` in front matter. Another tool's `print: false` is none of ours. */
export const printKeysOf = (frontmatter: Record<string, unknown>): Record<string, unknown> =>
  z.record(z.string(), z.unknown()).catch({}).parse(frontmatter.print);

export const chapterPrintOf = (frontmatter: Record<string, unknown>): ChapterPrint =>
  readProps(chapterPrintProps, printKeysOf(frontmatter)).props;
