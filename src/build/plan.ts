import type { Master } from '../../print/master.ts';
import type { Edition } from '../model/edition.ts';
import type { Book, Medium, Message } from '../model/book.ts';

export const OUTPUTS = ['site', 'pdf', 'zine', 'press'] as const;

export const ZIP = 'site.zip';

export type Output = (typeof OUTPUTS)[number];

/** What one run of `rollfold build` is to make. */
export interface Plan {
  book: Book;
  editions: Edition[];
  outputs: Output[];
  zip: boolean;
  /** Absolute path of the output folder. */
  out: string;
}

export type Progress = (text: string) => void;

/** How a booklet came out, for an author who is steering its page count. */
export type Extent = Pick<Master, 'pages' | 'blanks' | 'lastPageFill'>;

/** What a build made. */
export interface Outcome {
  editions: { title: string; folder: string; extent?: Extent }[];
  /** Names of the files in each edition's `pdf/` folder. */
  downloads: string[];
  /** Warnings from after the book was loaded. */
  messages: Message[];
}

export const mediaOf = ({ outputs }: Plan): Medium[] => [
  ...new Set(outputs.map((output) => (output === 'site' ? 'web' : 'print'))),
];
