/** Sets a `:::page` or a `:::spread` on exactly its pages. */
import type { Message } from '../../../src/model/book.ts';
import { PIXEL } from '../../geometry.ts';
import { marksOf } from '../marks.ts';
import { placeOf } from '../measure/blocks.ts';
import { type Flow, sectionOf, sum } from '../flow.ts';
import { measureOf } from '../measure/galley.ts';
import type { Layout } from '../break/layout.ts';
import { USUAL } from '../break/spacing.ts';

/** Below this share of its space, the content is set larger. */
const FULL_ENOUGH = 0.8;
/** When the type can be no smaller, a map gives up to a quarter of its width. */
const MAP_SCALES = [0.87, 0.75];

/** How many pages a run has been given, if it is such a block. */
export const pagesGiven = ([first]: Flow): number | undefined =>
  Number(first && marksOf(sectionOf(first)).pages) || undefined;

/** Tries the book's type size, and then the others within the theme's bounds, nearest first. */
export function setFixed(layout: Layout, run: Flow, pages: number): void {
  const [first] = run;
  if (!first) return;
  const section = sectionOf(first);
  const { geometry, setup } = layout;
  const lines = measureOf(geometry).down;
  const start = layout.count;
  const filled = () => sum(layout.records.slice(start), ({ fill }) => fill);
  const fits = (scale: number, short = 0) => {
    layout.keep(start);
    scaleSection(section, scale);
    layout.setRun(run, (_, done) => ({
      spacing: USUAL,
      short: done === 0 ? short : 0,
      fixed: true,
      last: done === pages - 1 ? true : undefined,
    }));
    return layout.count - start <= pages;
  };

  const [least = 1, most = 1] = setup.typeSizes.map((size) => size / geometry.typeSize);
  // Each step changes the leading by one pixel, so that lines stay evenly spaced.
  const step = PIXEL / geometry.leading;
  let scale = 1;
  const maps = section.querySelector('.map') ? [...MAP_SCALES] : [];
  section.style.removeProperty('--map-scale');
  while (!fits(scale)) {
    if (scale <= least && maps.length > 0) {
      section.style.setProperty('--map-scale', String(maps.shift()));
    } else if (scale <= least) {
      const beyond = sum(layout.records.slice(start + pages), ({ fill }) => fill);
      // A table that went over whole needs only a few lines to come back.
      const over = Math.min(beyond, Math.max(filled() - pages, 0) + 1 / lines);
      const columns = section.matches('.columns') ? 2 : 1;
      layout.records.at(-1)?.messages.push(overfull(section, (over * lines * columns) / scale));
      return;
    }
    scale = Math.max(least, scale - step);
  }
  while (scale >= 1 && scale + step <= most && filled() < pages * FULL_ENOUGH) {
    // An area grows with the square of the type size.
    if (filled() * (1 + step / scale) ** 2 > pages * 0.97) break;
    if (!fits((scale += step))) {
      fits((scale -= step));
      break;
    }
  }
  // A spread with little on it is shared between its pages, unless the author has divided it.
  const isShared = pages === 2 && !run.slice(1).some((one) => marksOf(one).breakBefore);
  if (isShared && filled() < 1.4 && !fits(scale, Math.floor((1 - filled() * 0.58) * lines))) {
    fits(scale);
  }
  while (layout.count - start < pages) layout.addBlank();
}

/** The lengths of the page stay as they are, for a picture that reaches its edge. */
const UNSCALED = [
  'text-width',
  'text-height',
  'trim-height',
  'bleed',
  'margin-top',
  'margin-bottom',
];

function scaleSection({ style }: HTMLElement, scale: number): void {
  const root = document.documentElement.style;
  style.zoom = scale === 1 ? '' : String(scale);
  for (const name of UNSCALED) {
    style.setProperty(`--${name}`, `calc(${root.getPropertyValue(`--${name}`)} / ${scale})`);
  }
}

function overfull(section: HTMLElement, lines: number): Message {
  const count = Math.max(1, Math.round(lines));
  const { pages, inside, line } = marksOf(section);
  const what = inside ? 'inside cover' : pages === '2' ? 'spread' : 'page';
  return {
    rule: 'print-overfull',
    severity: 'error',
    file: placeOf(section).file,
    line: Number(line ?? 1),
    message: `This ${what} is ${count} ${count === 1 ? 'line' : 'lines'} over, at the smallest size that the theme allows. Cut some text, or move it out.`,
  };
}
