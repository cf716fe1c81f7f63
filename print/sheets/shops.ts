import { coversOf } from '../../src/model/format.ts';
import { type Settings } from '../../src/model/settings/book.ts';
import type { PressSettings } from '../../src/model/settings/sheets.ts';
import { INCH, type Size } from './paper.ts';

export type Binding = NonNullable<PressSettings['binding']>;

/** What a print shop asks of its files. docs/zines-and-press.md says where the figures come from. */
export interface Shop {
  name: string;
  colour: 'rgb' | 'cmyk';
  /** The least distance from text to the trim, in points. */
  safeMargin: number;
  /** The most ink at one spot, as a percentage: four solid inks are 400. */
  inkLimit: number;
  /** The fewest and most interior pages, where they are known. */
  pages: Partial<Record<Binding, [number, number]>>;
  /** It prints in gatherings of six small pages or four large ones, and pads any other count. */
  gathers: boolean;
  staples: boolean;
  printsInsideCovers: boolean;
  takesSelfCover: boolean;
  bleedAtSpine: boolean;
  takesMarks: boolean;
  lastPageBlank: boolean;
  pdfX: boolean;
  /** Whether `spineWidth` is this shop's own formula, and not just an estimate. */
  knownSpine: boolean;
}

export const PRESS_FILES = {
  interior: 'press-interior.pdf',
  cover: 'press-cover.pdf',
  book: 'press-book.pdf',
  report: 'press-preflight.txt',
};

export const MOST_STAPLED = 48;

const generic: Shop = {
  name: 'any print shop',
  colour: 'rgb',
  safeMargin: INCH / 4,
  inkLimit: 300,
  pages: {},
  gathers: false,
  staples: true,
  printsInsideCovers: true,
  takesSelfCover: true,
  bleedAtSpine: true,
  takesMarks: true,
  lastPageBlank: false,
  pdfX: false,
  knownSpine: false,
};

export const SHOPS: Record<PressSettings['shop'], Shop> = {
  generic,
  lulu: {
    ...generic,
    name: 'Lulu',
    safeMargin: INCH / 2,
    pages: { stapled: [4, MOST_STAPLED], perfect: [32, 800] },
    printsInsideCovers: false,
    takesSelfCover: false,
    takesMarks: false,
    knownSpine: true,
  },
  mixam: { ...generic, name: 'Mixam', colour: 'cmyk' },
  drivethrurpg: {
    ...generic,
    name: 'DriveThruRPG',
    colour: 'cmyk',
    safeMargin: INCH / 2,
    inkLimit: 240,
    pages: { perfect: [18, Infinity] },
    gathers: true,
    staples: false,
    printsInsideCovers: false,
    takesSelfCover: false,
    bleedAtSpine: false,
    takesMarks: false,
    lastPageBlank: true,
    pdfX: true,
  },
};

const LARGEST_IN_SIXES = { width: 6.15 * INCH, height: 9.22 * INCH };

/** What the count of pages between the covers must be a multiple of. */
export function pageMultiple(shop: Shop, binding: Binding, { width, height }: Size): number {
  if (binding === 'stapled') return 4;
  if (!shop.gathers) return 2;
  return width <= LARGEST_IN_SIXES.width && height <= LARGEST_IN_SIXES.height ? 6 : 4;
}

/** A book without both covers has none to print apart. */
export const isSelfCovered = ({ press, print }: Pick<Settings, 'press' | 'print'>): boolean =>
  press.cover === 'self' || print.format !== 'booklet' || !coversOf(print).back;

/** Lulu's formula for a paperback on its standard paper, in points. */
export const spineWidth = (pages: number): number => (pages / 444 + 0.06) * INCH;
