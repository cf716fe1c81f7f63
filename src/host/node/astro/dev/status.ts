import type { Message } from '../../../../model/book.ts';

/** What the development server tells a page, which asks with any messages that it found itself. */
export interface Status {
  /** Counts the readings of the book. A page that was made from another is out of date. */
  revision: number;
  messages: Message[];
  /** Only `rollfold dev` has a print preview and a menu of themes. */
  themes?: ThemeMenu | undefined;
}

export interface ThemeMenu {
  choices: { id: string; description: string }[];
  /** The theme that stands in for the book's own. */
  trying?: string | undefined;
  /** For each edition: its own theme, the file in which to change it, and the line if that names one. */
  editions: { folder: string; theme: string; file: string; line?: number | undefined }[];
}

/** The name of the `Server-Timing` entry that gives a page its revision. */
export const REVISION = 'rollfold-revision';
