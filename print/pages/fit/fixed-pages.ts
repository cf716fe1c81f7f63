/** Sets a `:::page`, a `:::spread` or a worksheet on whole pages, in type of a size to suit. */
import type { Message } from '../../../src/model/book.ts';
import { PIXEL } from '../../geometry.ts';
import { has, marksOf } from '../marks.ts';
import { placeOf } from '../measure/blocks.ts';
import { columnsAt, type Flow, sectionOf, sum } from '../flow.ts';
import { measureOf } from '../measure/galley.ts';
import type { Layout } from '../break/layout.ts';
import { USUAL } from '../break/spacing.ts';

/** Below this share of its space, the content is set larger. */
const FULL_ENOUGH = 0.8;
/** When the type can be no smaller, a map gives up to a quarter of its width. */
const MAP_SCALES = [0.87, 0.75];
/** A worksheet is shrunk to lose a page if it holds less than this many times what the rest can. */
const MOST_SPILL = 1.35;
/** It is enlarged for printing, so it may be set smaller than the theme's bounds. */
const SMALLEST_WORKSHEET = 0.78;

/** How many pages a run has been given, if it is such a block. */
export const pagesGiven = ([first]: Flow): number | undefined =>
  Number(first && marksOf(sectionOf(first)).pages) || undefined;

const isWorksheet = ([first]: Flow) => first !== undefined && has(sectionOf(first), 'worksheet');

export const hasOwnPages = (run: Flow): boolean =>
  pagesGiven(run) !== undefined || isWorksheet(run);

/** Whether a reader takes two neighbouring runs for a pair, as with a game's playbooks. */
export function areOfAKind(one: Flow, other: Flow = []): boolean {
  const kindOf = ([first]: Flow) => {
    const { pages, worksheet, columns, inside } = marksOf(first && sectionOf(first));
    return JSON.stringify([pages, worksheet, columns, inside]);
  };
  return hasOwnPages(other) && kindOf(one) === kindOf(other);
}

/** Sets runs of one kind, all at the size that the fullest needs. */
export async function setAlike(layout: Layout, runs: Flow[]): Promise<void> {
  const start = layout.count;
  const setAll = async (shared?: number) => {
    const kept = [];
    for (const run of runs) {
      layout.startOnItsSide(run);
      kept.push(await setFixed(layout, run, shared));
    }
    return kept;
  };
  const scales = await setAll();
  if (new Set(scales).size === 1) return;
  layout.keep(start);
  await setAll(Math.min(...scales));
}

/**
 * Tries the `shared` scale or the book's own, and then the others within the theme's bounds, nearest
 * first. Returns the one that it kept.
 */
async function setFixed(layout: Layout, run: Flow, shared?: number): Promise<number> {
  const [first] = run;
  if (!first) return 1;
  const section = sectionOf(first);
  const { geometry, setup } = layout;
  const lines = measureOf(geometry).down;
  const start = layout.count;
  const given = pagesGiven(run);
  const filled = () => sum(layout.records.slice(start), ({ fill }) => fill);
  const setLoosely = async (scale: number) => {
    layout.keep(start);
    scaleSection(section, scale);
    await layout.setRun(run);
    return scale;
  };
  let scale = shared ?? 1;
  if (!given) {
    // A worksheet takes the pages that it needs, unless little would be on the last.
    await setLoosely(scale);
    const spills = layout.count - start > 1 && filled() < (layout.count - start - 1) * MOST_SPILL;
    if (!spills) return scale;
  }
  const pages = given ?? layout.count - start - 1;
  const fits = async (tried: number, short = 0) => {
    layout.keep(start);
    scaleSection(section, tried);
    await layout.setRun(run, (_, done) => ({
      spacing: USUAL,
      short: done === 0 ? short : 0,
      fixed: true,
      last: done === pages - 1 ? true : undefined,
    }));
    return layout.count - start <= pages;
  };

  const [smallest = 1, most = 1] = setup.typeSizes.map((size) => size / geometry.typeSize);
  const least = given ? smallest : Math.min(smallest, SMALLEST_WORKSHEET);
  // Each step changes the leading by one pixel, so that lines stay evenly spaced.
  const step = PIXEL / geometry.leading;
  const maps = section.querySelector('.map') ? [...MAP_SCALES] : [];
  section.style.removeProperty('--map-scale');
  while (!(await fits(scale))) {
    if (scale <= least && maps.length > 0) {
      section.style.setProperty('--map-scale', String(maps.shift()));
    } else if (scale <= least && !given) return setLoosely(shared ?? 1);
    else if (scale <= least) {
      const beyond = sum(layout.records.slice(start + pages), ({ fill }) => fill);
      // A table that went over whole needs only a few lines to come back.
      const over = Math.min(beyond, Math.max(filled() - pages, 0) + 1 / lines);
      layout.records
        .at(-1)
        ?.messages.push(overfull(section, (over * lines * columnsAt(section)) / scale));
      return scale;
    }
    scale = Math.max(least, scale - step);
  }
  const mayGrow = given && shared === undefined;
  while (mayGrow && scale >= 1 && scale + step <= most && filled() < pages * FULL_ENOUGH) {
    // An area grows with the square of the type size.
    if (filled() * (1 + step / scale) ** 2 > pages * 0.97) break;
    if (!(await fits((scale += step)))) {
      await fits((scale -= step));
      break;
    }
  }
  // A spread with little on it is shared between its pages, unless the author has divided it.
  const isShared = given === 2 && !run.slice(1).some((one) => marksOf(one).breakBefore);
  if (
    isShared &&
    filled() < 1.4 &&
    !(await fits(scale, Math.floor((1 - filled() * 0.58) * lines)))
  ) {
    await fits(scale);
  }
  while (layout.count - start < pages) layout.addBlank();
  return scale;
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
