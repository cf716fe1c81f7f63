import type { Master } from '../../print/master.ts';
import type { Book, Medium, Message } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { OUTPUTS } from './outputs/index.ts';
import type { Output } from './outputs/output.ts';

export type { Progress } from './outputs/output.ts';

export const ZIP = 'site.zip';

/** What one run of `rollfold build` is to make. */
export interface Plan {
  book: Book;
  editions: Edition[];
  /** By name. */
  outputs: string[];
  zip: boolean;
  /** Absolute path of the output folder. */
  out: string;
}

/** How a booklet came out, for an author who is steering its page count. */
export type Extent = Pick<
  Master,
  'pages' | 'blanks' | 'lastPageFill' | 'dividedTables' | 'sparsePages' | 'fitted'
>;

/** What a build made. */
export interface Outcome {
  editions: { title: string; folder: string; extent?: Extent }[];
  /** Warnings from after the book was loaded. */
  messages: Message[];
}

export const outputsOf = ({ outputs }: Plan): Output[] =>
  OUTPUTS.filter(({ name }) => outputs.includes(name));

export const mediaOf = (plan: Plan): Medium[] => [
  ...new Set(outputsOf(plan).map(({ medium }) => medium)),
];

/** The media to prepare pictures and fonts for. An EPUB's are made from the printed ones. */
export const assetMediaOf = (plan: Plan): Medium[] => [
  ...new Set(mediaOf(plan).map((medium) => (medium === 'web' ? medium : 'print'))),
];
