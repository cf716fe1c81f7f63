/** Where the panels of a pamphlet or a mini-zine lie on their one sheet. */
import { TUCK } from '../../src/model/format.ts';
import { BLEED } from '../master.ts';
import type { Direction, Placement } from './impose.ts';
import { type Box, grow, landscape, MM, overlap, scaleToFit, type Size } from './paper.ts';

export interface Panel {
  /** Counted from 1, the cover. */
  number: number;
  box: Box;
  upsideDown: boolean;
}

type Point = Pick<Box, 'x' | 'y'>;
export type Line = [start: Point, end: Point];

/** One side of a sheet. */
export interface Plan {
  size: Size;
  panels: Panel[];
  cuts: Line[];
  /** How far along the sheet each fold is, where folding it in half wouldn't find them. */
  folds: number[];
}

/**
 * The outside and then the inside. The cover opens on panel 2 and on panel 5, the back of the flap;
 * the flap opens on panels 3 and 4.
 */
export function planPamphlet(paper: Size, direction: Direction): Plan[] {
  const size = landscape(paper);
  const wide = (size.width + TUCK * MM) / 3;
  return [
    [5, 6, 1],
    [2, 3, 4],
  ].map((row, side) => {
    const numbers = direction === 'rtl' ? row.toReversed() : row;
    const widths = numbers.map((number) =>
      number === 4 || number === 5 ? wide - TUCK * MM : wide,
    );
    const panels = numbers.map((number, at) => {
      const x = widths.slice(0, at).reduce((all, width) => all + width, 0);
      const box = { x, y: 0, width: widths[at] ?? 0, height: size.height };
      return { number, box, upsideDown: false };
    });
    return { size, panels, cuts: [], folds: side ? [] : panels.slice(1).map(({ box }) => box.x) };
  });
}

/**
 * Seen from the printed side, where the last row is upright and every other stands on its head. The
 * panels make one loop, which passes from row to row only where two pages are back to back.
 */
const MINI = {
  8: [
    [5, 4, 3, 2],
    [6, 7, 8, 1],
  ],
  16: [
    [9, 8, 7, 6],
    [10, 11, 4, 5],
    [13, 12, 3, 2],
    [14, 15, 16, 1],
  ],
};

/** It is cut wherever two panels touch that don't follow each other. */
export function planMini(count: 8 | 16, paper: Size, direction: Direction): Plan {
  const size = count === 8 ? landscape(paper) : paper;
  const rows = MINI[count]
    .map((row) => (direction === 'rtl' ? row.toReversed() : row))
    .toReversed();
  const [width, height] = [size.width / 4, size.height / rows.length];
  const plan: Plan = { size, panels: [], cuts: [], folds: [] };
  rows.forEach((numbers, row) => {
    numbers.forEach((number, column) => {
      const [x, y] = [column * width, row * height];
      plan.panels.push({ number, box: { x, y, width, height }, upsideDown: row % 2 === 1 });
      const isCutFrom = (other?: number) =>
        other && ![1, count - 1].includes(Math.abs(other - number));
      if (isCutFrom(numbers[column - 1]))
        plan.cuts.push([
          { x, y },
          { x, y: y + height },
        ]);
      if (isCutFrom(rows[row - 1]?.[column]))
        plan.cuts.push([
          { x, y },
          { x: x + width, y },
        ]);
    });
  });
  return plan;
}

/** A flat sheet is one panel. */
export const planSheet = (number: number, size: Size): Plan => ({
  size,
  panels: [{ number, box: { x: 0, y: 0, ...size }, upsideDown: false }],
  cuts: [],
  folds: [],
});

/**
 * Centres each page on its panel at its true size, and lets its bleed fill the rest. All shrink only
 * if text, which is `inset` from the trim, would come within `margin` of an edge.
 */
export function placeAtTrueSize(
  { size, panels }: Plan,
  trim: Size,
  inset: number,
  margin: number,
): Placement[] {
  const [first] = panels;
  const sideways =
    first !== undefined && trim.width > trim.height && first.box.width < first.box.height;
  const page = { x: 0, y: 0, ...(sideways ? landscape(trim) : trim) };
  const scale = Math.min(
    1,
    ...panels.map(({ box }) => scaleToFit(grow(page, -inset), grow(box, -margin))),
  );
  const [width, height] = [page.width * scale, page.height * scale];
  // At the sheet's own edges the bleed runs on, for a shop to trim.
  const reach = (start: number, length: number, whole: number) => {
    const [before, after] = [start < 1 ? BLEED : 0, start + length > whole - 1 ? BLEED : 0];
    return [start - before, length + before + after] as const;
  };
  return panels.map(({ number, box: panel, upsideDown }) => {
    const box = {
      x: panel.x + (panel.width - width) / 2,
      y: panel.y + (panel.height - height) / 2,
      width,
      height,
    };
    const [x, across] = reach(panel.x, panel.width, size.width);
    const [y, down] = reach(panel.y, panel.height, size.height);
    const clip = overlap(grow(box, BLEED * scale), { x, y, width: across, height: down });
    return { page: number, box, clip, upsideDown, sideways };
  });
}

/** Shrinks each whole page of a booklet onto its panel, and out of the printer's `margin`. */
export function placeShrunk(
  { size, panels }: Plan,
  trim: Size,
  margin: number,
  pages: (number | undefined)[],
): Placement[] {
  return panels.flatMap(({ number, box: panel, upsideDown }) => {
    const scale = scaleToFit(trim, grow(panel, -margin / 2));
    const [width, height] = [trim.width * scale, trim.height * scale];
    const centre = (start: number, room: number, length: number, edge: number) =>
      Math.max(margin, Math.min(start + (room - length) / 2, edge - margin - length));
    const x = centre(panel.x, panel.width, width, size.width);
    const y = centre(panel.y, panel.height, height, size.height);
    const page = pages[number - 1];
    return page ? [{ page, box: { x, y, width, height }, upsideDown }] : [];
  });
}
