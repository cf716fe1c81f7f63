import type { Master } from '../../print/master.ts';
import type { Medium, Message } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { OUTPUTS } from './outputs/index.ts';
import type { Output, Progress } from './outputs/output.ts';

export type { Progress };

/** What one build is to make of a book. */
export interface Plan {
  editions: Edition[];
  /** By name. */
  outputs: string[];
  /** Outputs that lie beside the site already, and that its Print it page should offer too. */
  kept?: string[];
  /** Whether to lay out even pages that have not changed. */
  force?: boolean | undefined;
  progress?: Progress;
}

/** How a booklet came out, for an author who is steering its page count. */
export type Extent = Pick<
  Master,
  'pages' | 'blanks' | 'lastPageFill' | 'dividedTables' | 'sparsePages' | 'fitted'
>;

export interface Built {
  /** By path. */
  files: Map<string, Uint8Array>;
  editions: { title: string; folder: string; extent?: Extent | undefined }[];
  /** Warnings from after the book was loaded. */
  messages: Message[];
}

export const outputsNamed = (names: string[]): Output[] =>
  OUTPUTS.filter(({ name }) => names.includes(name));

export const mediaOf = (names: string[]): Medium[] => [
  ...new Set(outputsNamed(names).map(({ medium }) => medium)),
];
