/** The drawings that stand for a download, in the order in which the Print it page lists them. */
export const DOWNLOAD_SKETCHES = [
  'pamphlet',
  'zine',
  'grey',
  'test',
  'booklet',
  'spreads',
  'epub',
  'crease',
  'worksheet',
  'cards',
  'press',
] as const;

/** Files that serve one purpose, as the Print it page offers them, in the book's words. */
export interface Download {
  title: string;
  use: string;
  sketch: (typeof DOWNLOAD_SKETCHES)[number];
  /** Each `file` is relative to the edition's folder. */
  links: { file: string; label: string }[];
  /** The steps that turn the printed sheets into a book. */
  guide?: 'zine' | 'mini-zine' | 'pamphlet';
}
