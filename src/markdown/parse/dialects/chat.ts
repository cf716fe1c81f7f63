import type { Dialect } from './reader/dialect.ts';
import { shownAsTyped } from './reader/not-carried.ts';

/** What Discord, and GitHub and MkDocs after it, add to a line. */
export const chat: Dialect = {
  spans: [
    // Each has names of its own, so none is guessed at.
    shownAsTyped(
      ':',
      /(?<=^|[\s(|*]):[a-z]{2}[a-z\d_]{1,40}:(?=$|[\s.,;!?)|*])/y,
      "An emoji's name between colons is shown as typed. Paste the emoji itself, or write a word.",
    ),
    shownAsTyped(
      '|',
      /(?<=^|[\s(])\|\|(?=[^\s|][^|\n]{0,400}(?<!\s)\|\|)/y,
      'A spoiler is shown to everyone, with its bars. To keep it from players, write `:secret[words]`.',
    ),
  ],
};
