import type { PageRule } from './page-style.ts';
import type { Palette } from './palette.ts';

export const FACES = ['regular', 'italic', 'bold', 'boldItalic'] as const;
export type Face = (typeof FACES)[number];

/** The ways in which icons and maps can be drawn. */
export const MANNERS = ['woodcut', 'blueprint', 'gilt', 'screen', 'photocopy', 'paint'] as const;
export type Manner = (typeof MANNERS)[number];

export interface Font {
  name?: string | undefined;
  credit?: string | undefined;
  licence?: string | undefined;
  faces: Partial<Record<Face, string>>;
}

/** A file, and the folder of the book, theme or package to which it belongs. */
export interface OwnedFile {
  file: string;
  home: string;
}

export interface Sheet {
  /** `all`, `web` or `print`. */
  medium: string;
  /** A theme's rules yield to an author's, whatever their selectors. */
  owner: 'theme' | 'author';
  /** With its imports in place, and `rollfold-file:N` as the address of `files[N]`. */
  css: string;
  files: string[];
}

/** A theme with the book's and an edition's settings laid over it. Paths are absolute. */
export interface Look {
  /** The theme, as it was named. */
  theme: string;
  palette: Palette;
  /** By role: `body`, and any of `display`, `label`, `mono`, `hand` or the author's own. */
  fonts: Record<string, Font>;
  ornaments: Record<string, OwnedFile>;
  /** In order. */
  style: Sheet[];
  /** Read them with `pageStyle`. */
  page: PageRule[];
  /** What is printed under every page. Absent where the paper is left bare. */
  paper: { texture: OwnedFile | undefined } | undefined;
  /** Whether pictures among the text may run off the edge of the paper. */
  bleed: boolean;
  ragged: boolean;
  dropCaps: boolean;
  /** Absent where the trim decides. */
  runningHeads: boolean | undefined;
  exactAccent: boolean;
  manner: Manner;
  /** Absent where it depends on whether the edition has pictures of its own. */
  titleIcons: boolean | undefined;
  /** Numbers from 0 up to 1 that are fixed for a book, by which ornament varies. */
  seeds: number[];
  /** The makers of the themes' ornaments. */
  credits: string[];
}
