/** The settings that copy-fitting chooses among, from a theme's smallest to its largest. */
import type { Setting } from '../../../src/model/page-style.ts';
import { type Geometry, geometry, mapMargins, type PageSetup } from '../../geometry.ts';

const STEPS = 20;

export interface Sizing {
  /** From -1, the least that is readable, through 0, the usual, to 1. */
  at: number;
  setting: Setting;
  geometry: Geometry;
  /** In proportion to the pages that running text takes. */
  bulk: number;
}

const rounded = (value: number, to: number) => Number((Math.round(value / to) * to).toFixed(2));

export function sizingAt(setup: PageSetup, at: number): Sizing {
  const bound = at < 0 ? setup.least : setup.most;
  const way = Math.abs(at);
  const between = (usual: number, end: number, to: number, share = way) => {
    if (share === 1) return end;
    return share === 0 || usual === end ? usual : rounded(usual + (end - usual) * share, to);
  };
  const setting = {
    typeSize: between(setup.typeSize, bound.typeSize, 0.05),
    // A change of leading shows most, so it comes last.
    leading: between(setup.leading, bound.leading, 0.01, way ** 2),
    margins: mapMargins((side) => between(setup.margins[side], bound.margins[side], 0.1)),
  };
  const page = geometry(setup, setting);
  const { typeSize, leading, text } = page;
  // Headings and the rows of tables are as deep however many letters fit a line.
  const bulk = (typeSize / text.width) ** 0.8 * (leading / text.height);
  return { at, setting, geometry: page, bulk };
}

export const sizingsOf = (setup: PageSetup): Sizing[] =>
  Array.from({ length: 2 * STEPS + 1 }, (_, step) => sizingAt(setup, step / STEPS - 1));
