/** What the build and a page's search agree on. */

/** In each edition's folder. It sets `self.rollfoldSearch` to the book's chapters. */
export const SEARCH_FILE = 'search-index.js';

/** Controls, tools and drawings, whose words are not the book's text. */
export const UNSEARCHED = '[data-unsearched], script, style, svg, template';

export interface SearchedChapter {
  slug: string;
  title: string;
  sections: SearchedSection[];
}

/** A heading, and the text as far as the next. */
export interface SearchedSection {
  /** Empty for the chapter's opening. */
  id: string;
  title: string;
  /** Paragraphs, items and tables' rows. */
  lines: string[];
}
