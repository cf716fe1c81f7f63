import { FILLER, SPARE } from '../break/fillers.ts';
import type { Layout } from '../break/layout.ts';
import { type Leeway, squeezeOf } from '../break/spacing.ts';
import {
  type Flow,
  runsOf,
  sectionOf,
  selfOrWithin,
  sideWanted,
  suitsPage,
  sum,
  variantOf,
} from '../flow.ts';
import { has, marksOf } from '../marks.ts';
import { measureOf } from '../measure/galley.ts';
import { isRecto } from '../pagedjs.ts';
import { areOfAKind, hasOwnPages, pagesGiven, setAlike } from './fixed-pages.ts';
import { nearestQuotas, quotasByTotal, type Run } from './quotas.ts';
import type { Reuse } from './reuse.ts';
import { type Lengths, lengthOf, steer } from './steer.ts';

/** A page count to steer for, and how long each block is expected to be. */
export interface Aim {
  pages: number;
  lengths: Lengths;
  /** The share by which they may be wrong. */
  doubt: number;
}

/** A last page that is less full than this is pulled back, if the pages before it can take it. */
const SHORT_END = 0.5;
/** Failing that, after one less full than this, the next chapter runs on. */
const STUB_END = 0.25;
/** So many pages at most are set again to pull one back. */
const PULLED_OVER = 9;

interface Means {
  aim?: Aim | undefined;
  reuse?: Reuse | undefined;
}

/** Sets every run of a book. */
export async function setBook(
  layout: Layout,
  flow: Flow,
  { aim, reuse }: Means = {},
): Promise<void> {
  const { setup } = layout;
  const runs = runsOf(flow);
  const plans = aim ? runs.map((run) => describeRun(run, aim.lengths, layout.leeway)) : [];
  const inside = runs.findIndex(([first]) => first && marksOf(sectionOf(first)).inside === 'back');
  const back = inside >= 0 ? inside : runs.length - Number(setup.hasBackCover);
  const pad = (left: number) => {
    while (setup.pad && !setup.pages && (layout.count + left) % 4 !== 0) layout.addBlank();
  };

  for (let index = 0; index < runs.length;) {
    const left = runs.slice(index);
    const [run = []] = left;
    if (index === back) pad(left.length);
    const [quotas] = aim ? nearestQuotas(plans.slice(index), aim.pages, layout.count) : [];
    layout.startOnItsSide(run);
    if (aim && !hasOwnPages(run)) {
      await setOn(layout, run, quotas?.pages[0] ?? 1, aim);
      index++;
    } else {
      const set = () => setPassage(layout, left);
      // An index may be pulled back among the pages before it.
      const mayReuse = reuse && !aim && !isIndex(run);
      index += await (mayReuse ? reuse.setOrReuse(layout, left, set, isIndex) : set());
    }
  }
  if (back === runs.length) pad(0);
}

/** Sets the first run, with those that share its size or run on from it. Returns how many that is. */
async function setPassage(layout: Layout, runs: Flow[]): Promise<number> {
  const [first = []] = runs;
  let count = 1;
  if (hasOwnPages(first)) {
    while (areOfAKind(first, runs[count])) count++;
    await setAlike(layout, runs.slice(0, count));
    return count;
  }
  for (let run = first; ; count++) {
    const withNext = await setFreely(layout, run, runs[count] ?? []);
    if (!withNext) return count;
    run = withNext;
  }
}

export function describeRun(run: Flow, lengths: Lengths, leeway: Leeway): Run {
  const alone = (block: HTMLElement) =>
    has(block, 'full') || sectionOf(block).matches('[data-full], [data-worksheet]');
  const length = lengthOf(run, lengths);
  const fixed = pagesGiven(run) ?? (run.every(alone) && length < 1.5 ? 1 : undefined);
  return { length, fixed, squeeze: squeezeOf(leeway), side: sideWanted(run[0]) };
}

async function setOn(
  layout: Layout,
  run: Flow,
  pages: number,
  aim: Omit<Aim, 'pages'>,
): Promise<void> {
  const lines = measureOf(layout.geometry).down;
  await layout.setRun(run, (left, done) =>
    steer(lengthOf(left, aim.lengths), pages - done, lines, aim.doubt),
  );
}

/**
 * Sets a run on the pages that it takes, and then mends its end. If its last lines are to share a
 * page with the `next` run, it leaves them unset, and returns the two together.
 */
async function setFreely(layout: Layout, run: Flow, next: Flow): Promise<Flow | undefined> {
  const start = layout.count;
  await layout.setRun(run);
  // Where a count must be met, this layout only measures.
  const { pages, mayRunOn } = layout.setup;
  const endsBelow = (fill: number) => !pages && (layout.records.at(-1)?.fill ?? 1) < fill;
  const isLong = () => layout.count - start > 1;
  if (isLong() && endsBelow(SHORT_END)) {
    await pullBack(layout, Math.max(start, layout.count - PULLED_OVER));
  } else if (mayRunOn && isIndex(run) && endsBelow(SHORT_END)) {
    await pullIndexBack(layout, run);
  }

  const [opening] = next;
  if (!opening) return undefined;
  const wantsOtherSide = pagesGiven(next)
    ? !suitsPage(sideWanted(opening), layout.count)
    : !sideWanted(opening) && isRecto(layout.count) && opensWithSpread(next);
  if (wantsOtherSide) {
    await changeSide(layout, run, start);
    return undefined;
  }
  const stub = layout.records.at(-1)?.flow ?? [];
  // A chapter of a few lines keeps its page, unless it and the next are both parts of another.
  const isMinor = [...stub, opening].every((block) => sectionOf(block).matches(NESTED));
  const runsOn =
    mayRunOn && isPlainChapter(opening) && isOnPlainPages(stub) && (isLong() || isMinor);
  if (!runsOn || !endsBelow(STUB_END)) return undefined;
  layout.keep(layout.count - 1);
  return [...withoutSpares(stub), ...unbroken(next)];
}

const withoutSpares = (flow: Flow) => flow.filter((block) => !block.matches(SPARE));

/** A run without the break before it. */
function unbroken([first, ...others]: Flow): Flow {
  if (!first) return [];
  const variant = variantOf(first);
  delete marksOf(variant).breakBefore;
  return [variant, ...others];
}

const NESTED = '.chapter:not([data-depth="0"], :has(> .contents))';

const isOnPlainPages = (flow: Flow) => flow.every((block) => sectionOf(block).matches(PLAIN_PAGES));

const PLAIN_PAGES =
  '.chapter:not([data-pages], [data-worksheet], [data-ground], [data-backdrop], [data-ink], [data-folio])';

const isIndex = ([opening]: Flow = []) => !!opening && sectionOf(opening).matches('.table-index');

/** A chapter under a picture, or one that heads others, keeps its own page. */
const isPlainChapter = (opening: HTMLElement) =>
  opening.matches('h1[data-opens][data-break-before="page"]') &&
  sectionOf(opening).matches(`${PLAIN_PAGES}:not(:has(> .contents))`);

/** Whether a map with its key, or a table of two pages, comes straight after a run's title. */
const opensWithSpread = (run: Flow) =>
  run.slice(0, 4).some((block) => {
    const [table] = selfOrWithin(block, '[data-extent][data-long]');
    return (has(block, 'faces') && has(block, 'facing')) || Number(marksOf(table).extent) < 1.8;
  });

/** A short index needs no page of its own, if it can go at the end of a chapter of several. */
async function pullIndexBack(layout: Layout, index: Flow): Promise<void> {
  const text = layout.records.slice(0, -1).slice(-PULLED_OVER);
  const end = text.at(-1)?.flow.at(-1);
  const own = text.filter(({ flow }) => end && flow.at(-1) === end);
  const flow = own[0]?.flow ?? [];
  if (own.length < 2 || !isOnPlainPages(flow)) return;
  await pullBack(
    layout,
    layout.count - 1 - own.length,
    [...withoutSpares(flow), ...unbroken(index)],
    [flow, index],
  );
}

/** Sets `flow` from `start` again, more closely, to do without the last page. If that fails, it sets `runs` as before. */
async function pullBack(
  layout: Layout,
  start: number,
  flow = layout.records[start]?.flow ?? [],
  runs = [flow],
): Promise<void> {
  const { count, records, lengths } = layout;
  const pages = count - start - 1;
  const divided = () => records.slice(start).flatMap(({ dividedTables }) => dividedTables).length;
  const before = divided();
  const filled = sum(records.slice(start), ({ fill }) => fill);
  if (filled > pages * squeezeOf(layout.leeway) + 0.05) return;
  if (flow.some((block) => has(block, 'full') || block.matches(`${FILLER}:not(${SPARE})`))) return;
  layout.keep(start);
  await setOn(layout, flow, pages, { lengths, doubt: 0 });
  if (layout.count < count && divided() <= before) return;
  layout.keep(start);
  for (const run of runs) await layout.setRun(run);
}

/** Sets a run again, a page longer or shorter if it can be, so that the next begins on the other side. */
async function changeSide(layout: Layout, run: Flow, start: number): Promise<void> {
  const { lengths, count } = layout;
  const totals = quotasByTotal(
    [{ ...describeRun(run, lengths, layout.leeway), side: undefined }],
    start,
  );
  const strainOf = (total: number) => totals.get(total)?.strain ?? Infinity;
  const total = strainOf(count - 1) < strainOf(count + 1) ? count - 1 : count + 1;
  if (!totals.has(total)) return;
  layout.keep(start);
  await setOn(layout, run, total - start, { lengths, doubt: 0 });
}
