/**
 * The `data-` attributes by which the steps of layout speak to each other and to the style sheets.
 * They are attributes so that they survive the copying of a block to a page.
 */

/** It is there or not. */
type Flag = '';
/** A number, written out. */
type Figure = string;

/** Given by the booklet's page to `#galley`. */
interface BookMarks {
  setup: string;
  /** Only these pages are to be set, for a preview. */
  excerpt: string;
  binding: string;
  pageReference: string;
  missingPicture: string;
  chapterStart: string;
}

/** Given by `copy/` to a chapter, or to a part of one that has pages of its own. */
interface SectionMarks {
  chapter: string;
  title: string;
  file: string;
  line: Figure;
  /** Its place among the book's sections. */
  section: Figure;
  /** How many columns it has, if more than one. */
  columns: Figure;
  /** How many pages it must take. */
  pages: Figure;
  /** The cover that it is printed inside. */
  inside: string;
  worksheet: Flag;
  /** Its pages' colour, their picture, and the colour of their text. */
  ground: string;
  backdrop: string;
  ink: string;
}

/** Given to the children of a section. */
interface BlockMarks {
  /** By this it is known from one layout to the next. */
  number: string;
  /** It is the first of its section. */
  opens: Flag;
  /** `page`, or the side that it must begin on. */
  breakBefore: string;
  columnBreak: Flag;
  /** On a section: it carries on the one before, in other columns. */
  continues: Flag;
  /** It began on an earlier page, and this share of it is left. */
  resumed: Flag;
  share: Figure;
  /** It goes on to the next page; `justified` where that divides a justified paragraph. */
  cut: Flag | 'justified';
  /** It stays with the block before it. */
  kept: Flag;
  /** The entry that it is part of, and that entry's depth in pages. */
  topic: string;
  topicExtent: Figure;
  /** On a map, how many of the blocks after it are its key. All share the map's number as `facing`. */
  faces: Figure;
  facing: string | undefined;
  /** How many times it has been put off to a later page. */
  floated: Figure;
  /** An opening paragraph that takes no drop cap. */
  plain: Flag;
}

interface PictureMarks {
  /** It takes a whole page. */
  full: Flag;
  /** It may wait for a later page. */
  float: Flag;
  /** It may be left out. */
  optional: Flag;
  fit: string;
  /** Its side of a spread. */
  half: 'verso' | 'recto';
}

interface TableMarks {
  /** On a block: it is or holds something that is kept whole. */
  measured: Flag;
  /** In pages, at its full width and at half of it. */
  extent: Figure;
  halfExtent: Figure;
  /** No page could hold it. */
  long: Flag;
  /** The widths of its columns, if it were folded in two. */
  partsWidths: string;
  folded: Flag;
  /** The title of the heading above it, and that heading's id if it is the first table there. */
  under: string;
  firstUnder: string;
  /** It has floated, and has its title or its heading with it. */
  titled: Flag;
  /** Where cells span rows: a row's number, and a cell's distance from the table's edge. */
  rank: Figure;
  start: Figure;
}

interface TextMarks {
  /** Its name among the texts that the loss check follows. */
  block: string;
  /** Words that are not the author's: a page number, a repeated header. */
  added: Flag;
  /** The id of the footnote that it calls. */
  note: string;
  /** The id whose page number it stands for. */
  pageOf: string;
  formField: string;
  name: string;
}

/** Given to a finished page, for themes. */
interface PageMarks {
  pageSide: 'left' | 'right';
  pageKind: string;
  pageChapter: string | undefined;
}

export type Marks = Partial<
  BookMarks & SectionMarks & BlockMarks & PictureMarks & TableMarks & TextMarks & PageMarks
>;

/** An element's `dataset`, with only these keys. */
export const marksOf = (element: HTMLElement | null | undefined): Marks => element?.dataset ?? {};

export const has = (element: HTMLElement, mark: keyof Marks): boolean => mark in element.dataset;
