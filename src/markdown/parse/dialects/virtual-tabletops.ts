import type { Dialect } from './reader/dialect.ts';
import { shownAsTyped } from './reader/not-carried.ts';

/** The references that come along with text copied from Foundry or 5etools. */
export const virtualTabletops: Dialect = {
  spans: [
    shownAsTyped(
      '@{',
      /(?<!\w)@[A-Z][a-zA-Z]{2,20}\[[^[\]\n]{1,200}\]|\{@[a-z]{1,20}(?: [^{}\n]{0,200})?\}/y,
      'A reference for Foundry or 5etools is shown as typed. Write the words or dice that it stands for.',
    ),
  ],
};
