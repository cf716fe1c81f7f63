// Every length is in points, measured from the bottom left, as in a PDF.

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const INCH = 72;
export const MM = INCH / 25.4;

export const PAPERS = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 8.5 * INCH, height: 11 * INCH },
} satisfies Record<string, Size>;

export type Paper = keyof typeof PAPERS;

export const PAPER_NAMES = Object.keys(PAPERS) as Paper[];

export const paperLabel = (
  paper: Paper,
  words: { paperA4: string; paperLetter: string },
): string => (paper === 'a4' ? words.paperA4 : words.paperLetter);

export const landscape = ({ width, height }: Size): Size => ({ width: height, height: width });

/** The box made larger by `by` on each edge, or smaller where that is negative. */
export function grow({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export const scaleToFit = (page: Size, room: Size): number =>
  Math.min(room.width / page.width, room.height / page.height);

export const millimetres = (points: number): string => `${Number((points / MM).toFixed(1))} mm`;

/** The paper, turned to lie as the page does. */
export const turnedLike = (page: Size, paper: Size): Size =>
  page.width > page.height ? landscape(paper) : paper;

/** The part that two boxes share. */
export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}
