/**
 * What is wrong with a page, as one number. A remedy is used where it takes away more than its price.
 * For scale: a tenth of a page left empty costs 3, a fifth 8, and just over a third about 50.
 */
import { HEADING, rankOf, sum, weightOf } from '../flow.ts';
import { has, marksOf } from '../marks.ts';
import { isRecto, type PageBox } from '../pagedjs.ts';
import { hasFiller } from './room.ts';
import type { Spacing } from './spacing.ts';
import type { Tools, Trial } from './trial.ts';

/** What the book as a whole asks of one page. */
export interface Goal extends Pick<Trial['arrangement'], 'short'> {
  spacing: Spacing;
  /** Whether its run must end on it, or must not. */
  last?: boolean | undefined;
  /** No other page can make up for it, so what is over should be as little as it can be. */
  fixed?: true;
}

/** The share of a page from which it counts as sparse. */
export const SPARSE = 1 / 3;
/** In pages: a last page with less than this is not worth having. */
const RUNT = 0.22;
/** In pages: an entry no longer than this belongs on one page. */
export const SHORT_ENTRY = 0.4;

/** What a whole page of paper is worth, besides the look of a hole. */
const PAPER = 20;
/** Less than parting a map from its key. */
const TITLE_ALONE = 55;

export function costOf(page: PageBox, trial: Trial, goal: Goal, tools: Tools): number {
  if (tools.notes.areCrowded(page)) return 5000;
  if (trial.placed.length === 0) return 2000;
  if (isBeforeMap(page, trial)) return TITLE_ALONE;
  return (
    emptiness(page, trial, goal) +
    sum(cutOn(page, '[data-extent]'), (table) => dividedTable(page, table)) +
    sum(cutOn(page, '.stat-block:not([data-resumed])'), () => (isRecto(page.position) ? 30 : 8)) +
    partedEntry(page, trial) +
    partedMap(page, trial) +
    strandedHeading(trial) +
    ending(trial, goal, tools)
  );
}

/** A recto that opens a chapter and ends before its map, which can then face its key. */
const isBeforeMap = ({ position }: PageBox, { placed, next, arrangement }: Trial) =>
  isRecto(position) &&
  next !== undefined &&
  next === arrangement.stop &&
  has(next, 'faces') &&
  placed.some((block) => block.matches('h1'));

/** What runs on from this page to the next. */
export const cutOn = ({ wrapper }: PageBox, selector: string): HTMLElement[] => [
  ...wrapper.querySelectorAll<HTMLElement>(`${selector}[data-cut]`),
];

export const endsRun = ({ rest, next }: Trial): boolean =>
  rest.every((block) => has(block, 'full')) ||
  Boolean(next && rest.some((block) => marksOf(block).breakBefore)) ||
  Boolean(rest[0]?.matches('.columns > [data-column-break]:not([data-resumed])'));

function emptiness(page: PageBox, trial: Trial, { short, spacing }: Goal): number {
  const { foot, beside } = trial.room;
  const excused = endsRun(trial) || hasFiller(page);
  const empty = beside + (excused ? 0 : foot);
  // The ink of a last line stops short of its box, so a reader sees a little more than is measured.
  const sparse = !excused && empty > SPARSE - 0.02;
  const hole = Math.max(0, empty - short * 0.03);
  // Opening a page out hides a hole, but saves no paper.
  const padding = Math.max(0, spacing.holds - trial.arrangement.spacing.holds);
  return 100 * hole ** 2 + PAPER * (hole + padding) + (sparse ? 30 : 0);
}

function dividedTable(page: PageBox, table: HTMLElement): number {
  const extent = Number(marksOf(table).extent);
  if (has(table, 'resumed')) return 0;
  if (!has(table, 'long')) return extent <= 1 ? 1000 : 60;
  // It would lie open on a spread if it began high enough on a verso.
  const here = table.getBoundingClientRect().height / page.area.getBoundingClientRect().height;
  if (extent > 1.9) return 0;
  return isRecto(page.position) ? 60 : extent - here > 0.97 ? 22 : 0;
}

function partedEntry({ position }: PageBox, { placed, next }: Trial): number {
  const topic = marksOf(next).topic;
  if (!topic || !placed.some((block) => marksOf(block).topic === topic && rankOf(block) < 7)) {
    return 0;
  }
  const short = Number(marksOf(next).topicExtent) <= SHORT_ENTRY;
  return isRecto(position) ? (short ? 36 : 6) : short ? 7 : 0;
}

/** A map and its key are used together, so no page turn should come between them. */
function partedMap({ position }: PageBox, { placed, next }: Trial): number {
  const facing = marksOf(next).facing;
  return facing && isRecto(position) && placed.some((one) => marksOf(one).facing === facing)
    ? 75
    : 0;
}

const strandedHeading = (trial: Trial) =>
  trial.placed.at(-1)?.matches(`h1, ${HEADING}`) && !endsRun(trial) ? 120 : 0;

function ending(trial: Trial, { last, fixed }: Goal, { pageful }: Tools): number {
  const ends = trial.rest.length === 0;
  if (last === false) return ends ? 300 : 0;
  // A run is seldom long here, and a long one need not be weighed to the end.
  const left = sum(trial.rest.slice(0, 40), weightOf) / pageful;
  if (last) return ends ? 0 : 300 + (fixed ? 200 : 25) * Math.min(left, 1);
  const pictures = trial.rest
    .slice(0, 40)
    .some((block) => block.matches('.art:not([data-optional])'));
  return !endsRun(trial) && left < RUNT && !pictures ? 10 : 0;
}
