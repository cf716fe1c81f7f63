/** What follows from a book's `print.format`, wherever the author has not said otherwise. */
import type { PrintSettings } from './settings/print.ts';
import { measureTrim } from './trim.ts';

export const FORMATS = ['booklet', 'sheet', 'pamphlet', 'mini'] as const;
export type Format = (typeof FORMATS)[number];

/** The panels that one sheet can be folded into. The first is the usual number. */
export const PANELS: Partial<Record<Format, number[]>> = { pamphlet: [6], mini: [8, 16] };

/** In millimetres: how much narrower a pamphlet's inner panel is, so that it tucks in. */
export const TUCK = 2;

/** How many pages there must be, if that is settled. */
export const pageCountOf = ({ format, pages }: PrintSettings): number | undefined =>
  pages ?? PANELS[format]?.[0];

export const hasFolios = ({ format, folios }: PrintSettings): boolean =>
  Boolean(folios ?? format === 'booklet');

export function coversOf({ format, covers }: PrintSettings): { front: boolean; back: boolean } {
  const wanted = covers ?? (format === 'booklet' || (format !== 'sheet' && 'front'));
  return { front: wanted !== false, back: wanted === true };
}

/** One page or panel, in millimetres, and the name of its trim where it has one. */
export function pageSizeOf(print: PrintSettings): { name: string; width: number; height: number } {
  const { format, orientation, trim = format === 'sheet' ? 'a4' : 'a5' } = print;
  const size = PANELS[format]
    ? { name: '', ...panelOf(print) }
    : { name: trim, ...measureTrim(trim) };
  const turned = size.width > size.height ? 'portrait' : 'landscape';
  return orientation === turned ? { name: '', width: size.height, height: size.width } : size;
}

/** Unless `trim` names the paper, a panel is the largest that both papers hold at its true size. */
function panelOf(print: PrintSettings): { width: number; height: number } {
  const papers = ['a4', 'letter'];
  const sizes = (print.trim && papers.includes(print.trim) ? [print.trim] : papers).map(
    measureTrim,
  );
  const short = Math.min(...sizes.map(({ width }) => width));
  const long = Math.min(...sizes.map(({ height }) => height));
  if (print.format === 'pamphlet') return { width: (long + TUCK) / 3, height: short };
  return pageCountOf(print) === 8
    ? { width: long / 4, height: short / 2 }
    : { width: short / 4, height: long / 4 };
}

/** Whether it has a contents list and an index unless it is told not to. */
export const hasLists = (print: PrintSettings): boolean =>
  print.format === 'booklet' && hasFolios(print);
