import type { Dialect } from './reader/dialect.ts';
import { shownAsTyped } from './reader/not-carried.ts';

/** GitHub's, Discord's and MkDocs' `:smile:`. Each has names of its own, so none is guessed at. */
export const emoji: Dialect = {
  spans: [
    shownAsTyped(
      ':',
      /(?<=^|[\s(|*]):[a-z]{2}[a-z\d_]{1,40}:(?=$|[\s.,;!?)|*])/y,
      "An emoji's name between colons is shown as typed. Paste the emoji itself, or write a word.",
    ),
  ],
};
