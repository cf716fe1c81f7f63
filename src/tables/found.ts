import type { Root } from 'hast';
import type { VFile } from 'vfile';
import type { BookTable } from '../model/book.ts';
import type { Table } from '../engine/model.ts';
import type { Candidate } from './candidates.ts';
import type { MentionFinder } from './dice/mentions.ts';
import type { Lookup } from './shapes/lookup.ts';

export interface Page {
  slug: string;
  tree: Root;
  file: VFile;
}

/** What an author says of a table by putting a `Roller` round it. */
export interface Overrides {
  off?: boolean;
  /** Several where the reader chooses. */
  dice?: string[];
  id?: string;
  title?: string;
  mode?: Table['mode'];
}

/** A lookup that rolls. */
export interface Choice {
  lookup: Lookup;
  /** Where it begins, then where it continues. */
  candidates: [Candidate, ...Candidate[]];
  dice: string;
  diceChoices?: string[];
  modified: boolean;
  /** Why it rolls. */
  reason: string;
  overrides: Overrides;
  /** It was written for a program to roll, and shows no keys for a reader to roll by. */
  keyless?: boolean;
  /** It gets its id after the others, which stored links may name: they rolled before its kind did. */
  namedLast: boolean;
}

/** A table that rolls, with what it was read from. */
export interface Found {
  table: BookTable;
  choice: Choice;
  file: VFile;
}

/** What is known of the whole book by the time that its results are read. */
export interface Reader {
  findDice: MentionFinder;
  find: (id: string) => Table | undefined;
  /** The labels of a character's numbers, which dice may add. */
  labels: string[];
  english: boolean;
  /** The label of a secret. */
  referee: string;
}
