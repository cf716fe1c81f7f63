import { type BlockSyntax, oneLine } from './reader/dialect.ts';

const heading = (pattern: RegExp): BlockSyntax =>
  oneLine(
    pattern,
    ([, marks = '', words = ''], reader) => reader.blocks(`${marks} ${words}`),
    'paragraph',
  );

/** Text copied from a web page, or typed on a Mac, may have a no-break space after the marks. */
export const pastedHeading = heading(/^(#{1,6})\u00a0(.+)$/);

/** `##Title`, which older parsers allow. Elsewhere it would misread Obsidian's `#tags`. */
export const tightHeading = heading(/^(#{1,6})([\p{L}*].*)$/u);
