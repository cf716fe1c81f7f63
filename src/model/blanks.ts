/** A place on a page that keeps what a reader puts in it: a field, boxes, a clock, a portrait or a deck. */
export interface Blank {
  /** Unique on its page. Unless it is `pinned`, it may pass to another blank when the author edits. */
  id: string;
  /** True where the author chose the id. */
  pinned?: boolean;
  holds: 'text' | 'ticks' | 'count' | 'picture' | 'cards';
  /** Empty where the author gave none. */
  label: string;
  /** The label, or else the words that stand in for one. */
  name: string;
  /** The character sheet that it is on. A blank on none is the same for every character. */
  sheet?: string;
  /** In a table: its column's head. */
  column?: string;
  /** The words of each cell in its row, or the titles of a deck's cards. */
  row?: string[];
  clues: Clues;
}

/** What tells a blank from others of the same label. Each is a few words, or empty. */
export interface Clues {
  /** In its own line or row, as far as the blank before. */
  lead: string;
  /** And as far as the blank after. */
  trail: string;
  line: string;
  /** The nearest lines that read otherwise than its own. */
  above: string;
  below: string;
  heading: string;
  size: string;
}

/** What a page that has blanks tells its scripts. */
export interface PageBlanks {
  /** By chapter's slug: the page's own, and those of the chapters that its maps quote. */
  layouts: [page: string, blanks: Blank[]][];
  /** The slugs of the chapters that may have blanks, in any edition. */
  pages: string[];
  /** In a book of one file: the slug that it had as one page, and the chapter that now has each id. */
  divided?: { page: string; homes: Record<string, string> } | undefined;
}
