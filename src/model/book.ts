import type { Element, Root } from 'hast';
import type { Table } from '../engine/model.ts';
import type { Edition } from './edition.ts';
import type { Message } from './messages.ts';
import type { Settings } from './settings/book.ts';
import type { Source } from './source.ts';

/** Everything that commands and routes know about a book. It is read once, by `loadBook`. */
export interface Book {
  /** Its files, from which pictures and fonts are read later. All else here is plain data. */
  source: Source;
  /** Absolute path of the manuscript's folder. */
  dir: string;
  /** Tells apart books that share an origin, in storage and cache keys. */
  id: string;
  title: string;
  settings: Settings;
  /** The name of its `book.yaml`, if it has one. */
  settingsFile: string | undefined;
  /** The line of each setting in that file, by a name such as `print.pages`. */
  settingLines: Record<string, number>;
  /** Never empty; the first is the default. */
  editions: Edition[];
  chapters: Chapter[];
  tables: BookTable[];
  /** What editions hold, where that is less than all. Read it through `bookFor`. */
  versions: { edition: string; contents: Pick<Book, 'chapters' | 'tables'> }[];
  /** The path data of each icon that it shows, by name. */
  icons: Record<string, string>;
  /** True where no settings name its language, and the text shows it not to be English. */
  isLanguageGuessed: boolean;
  /** True of a copy for players, which was loaded without its secrets. */
  players: boolean;
  /** Whether the players' copy differs from the referee's, or is refused. The same in both. */
  hasSecrets: boolean;
  messages: Message[];
}

export interface Chapter {
  /** The page is `<slug>.html`. */
  slug: string;
  /** Relative to the book's folder, with forward slashes. */
  file: string;
  format: 'md' | 'mdx';
  /** True of an `.mdx` chapter with anything to run. Built-in blocks with plain props are only data. */
  hasCode: boolean;
  title: string;
  /** Nesting in the navigation and contents; 0 at the top. */
  depth: number;
  /** A heading with no page of its own, which stands over this chapter and those after it. */
  part?: string | undefined;
  /** True if it is in no list of contents, and is reached only by links. */
  unlisted?: boolean | undefined;
  /** True if it is the referee's, by its own word or by that of a chapter that it is under. */
  secret?: boolean | undefined;
  /** Where it is one of several in its file: the first one's slug, and the line that it starts on. */
  within?: { slug: string; line: number };
  /** Also printed as a full-size sheet of its own. */
  worksheet: boolean;
  /** The icons of its ornament; `none`; or `auto`, where its title may choose them. */
  icon?: string | undefined;
  /** Its front matter, whole. */
  frontmatter: Record<string, unknown>;
  headings: Heading[];
  /**
   * The finished chapter, with exactly one `h1`. An element with a capitalised `tagName` is a
   * component, and its `properties` are the props. Blocks carry their source line in `dataLine`.
   */
  tree: Root;
}

export interface Heading {
  id: string;
  depth: number;
  text: string;
  /** The editions that show it; absent for all. */
  editions?: string[];
  /** The one medium that shows it; absent for both. */
  medium?: Medium;
}

export interface BookTable extends Table {
  file: string;
  line: number;
  /** Slug of the chapter that holds it. */
  chapter: string;
  /** The id of its element on that chapter's page. */
  anchor: string;
  /** The editions that show it; absent for all. */
  editions?: string[];
  /** The label of the character's number that is its modifier, as in `2d6+Grip`. */
  adds?: string;
  /** Why it rolls, in a clause. */
  reason: string;
  /** The paragraph just above it. */
  description?: string;
  /** The `table` or `ol` elements as written: several where one continues in the next. */
  nodes: Element[];
}

export type { Message };

/** Only the web runs scripts. An EPUB shows what paper does, but has no pages. */
export type Medium = 'web' | 'print' | 'epub';
