import type { Dialect, SpanSyntax } from './reader/dialect.ts';
import { hiddenSpan } from './reader/nodes.ts';
import { shownAsTyped } from './reader/not-carried.ts';

const spoiler = (starts: string, pattern: RegExp): SpanSyntax => ({
  starts,
  pattern,
  read: ([written, words = ''], reader) => [
    hiddenSpan(written, reader.inline(words), { className: ['secret'] }),
  ],
});

/** What Discord and Reddit, and GitHub and MkDocs after them, add to a line. */
export const chat: Dialect = {
  spans: [
    // Each has names of its own, so none is guessed at.
    shownAsTyped(
      ':',
      /(?<=^|[\s(|*]):[a-z]{2}[a-z\d_]{1,40}:(?=$|[\s.,;!?)|*])/y,
      "An emoji's name between colons is shown as typed. Paste the emoji itself, or write a word.",
    ),
    spoiler('|', /(?<=^|[\s(])\|\|([^\s|][^|\n]{0,400})(?<!\s)\|\|/y),
    spoiler('>', /(?<=[\s(])>!([^\s!][^<>\n]{0,400})!</y),
  ],
};
