import { has, marksOf } from '../marks.ts';
import { pagesGiven, setFixed } from './fixed-pages.ts';
import { type Flow, runsOf, sectionOf, sideWanted, suitsPage } from '../flow.ts';
import { measureOf } from '../measure/galley.ts';
import type { Layout } from '../break/layout.ts';
import { nearestQuotas, quotasByTotal, type Run } from './quotas.ts';
import { type Leeway, squeezeOf } from '../break/spacing.ts';
import { type Lengths, lengthOf, steer } from './steer.ts';

/** A page count to steer for, and how long each block is expected to be. */
export interface Aim {
  pages: number;
  lengths: Lengths;
  /** The share by which they may be wrong. */
  doubt: number;
}

/** Sets every run of a book. */
export function setBook(layout: Layout, flow: Flow, aim?: Aim): void {
  const runs = runsOf(flow);
  const plans = aim ? runs.map((run) => describeRun(run, aim.lengths, layout.leeway)) : [];
  const back = runs.findIndex(([first]) => first && marksOf(sectionOf(first)).inside === 'back');

  runs.forEach((run, index) => {
    const left = runs.length - index;
    if (layout.setup.pad && !layout.setup.pages && index === (back < 0 ? runs.length - 1 : back)) {
      while ((layout.count + left) % 4 !== 0) layout.addBlank();
    }
    const given = pagesGiven(run);
    const [quotas] = aim ? nearestQuotas(plans.slice(index), aim.pages, layout.count) : [];
    layout.startOnItsSide(run);
    const start = layout.count;
    if (given) setFixed(layout, run, given);
    else if (aim) setOn(layout, run, quotas?.pages[0] ?? 1, aim);
    else {
      layout.setRun(run);
      const next = runs[index + 1] ?? [];
      const blank = pagesGiven(next) && !suitsPage(sideWanted(next[0]), layout.count);
      if (blank) saveBlank(layout, run, start);
    }
  });
}

export function describeRun(run: Flow, lengths: Lengths, leeway: Leeway): Run {
  const alone = (block: HTMLElement) =>
    has(block, 'full') || sectionOf(block).matches('[data-full], [data-worksheet]');
  const length = lengthOf(run, lengths);
  const fixed = pagesGiven(run) ?? (run.every(alone) && length < 1.5 ? 1 : undefined);
  return { length, fixed, squeeze: squeezeOf(leeway), side: sideWanted(run[0]) };
}

function setOn(layout: Layout, run: Flow, pages: number, aim: Omit<Aim, 'pages'>): void {
  const lines = measureOf(layout.geometry).down;
  layout.setRun(run, (left, done) =>
    steer(lengthOf(left, aim.lengths), pages - done, lines, aim.doubt),
  );
}

/** Sets a run again, a page longer or shorter if it can be, so that a spread needs no blank before it. */
function saveBlank(layout: Layout, run: Flow, start: number): void {
  const { lengths, count } = layout;
  const totals = quotasByTotal(
    [{ ...describeRun(run, lengths, layout.leeway), side: undefined }],
    start,
  );
  const strainOf = (total: number) => totals.get(total)?.strain ?? Infinity;
  const total = strainOf(count - 1) < strainOf(count + 1) ? count - 1 : count + 1;
  if (!totals.has(total)) return;
  layout.keep(start);
  setOn(layout, run, total - start, { lengths, doubt: 0 });
}
