/** The things that a designer would try on a page that has come out badly. Each gives new arrangements. */
import { has, marksOf } from '../marks.ts';
import type { Goal } from './faults.ts';
import { floatEntry, floatFigure, floatTable } from './floats.ts';
import {
  type Flow,
  LEADING,
  NEVER_LAST,
  replace,
  selfOrWithin,
  variantOf,
  withLeads,
} from '../flow.ts';
import { refitted } from '../measure/fold-table.ts';
import { sourceOf } from '../origins.ts';
import type { PageBox } from '../pagedjs.ts';
import { LOOSER, TIGHTER } from './spacing.ts';
import { type Arrangement, priced, type Tools, type Trial } from './trial.ts';

interface Case {
  page: PageBox;
  trial: Trial;
  goal: Goal;
  tools: Tools;
  /** The block that didn't fit, looking past the headings that went over with it. */
  culprit: HTMLElement | undefined;
}

/** In pages: columns that leave more than this beside them are worth evening. */
const UNEVEN = 0.06;

type Remedy = (one: Case) => Arrangement[];

/** A page of tables gains or loses up to this many times what one of mixed matter does. */
const AT_BEST = 3.5;

const tighten: Remedy = ({ trial: { arrangement, rest, room, divides }, culprit, goal }) => {
  // A trial takes time, so none is spent on making room that can't be enough.
  const [table] =
    culprit && !divides ? selfOrWithin(culprit, '[data-extent]:not([data-long])') : [];
  const alone = table && !goal.last && !culprit?.matches('.columns > :not(.spanning)');
  const needed = alone ? Number(marksOf(table).extent) - room.foot : 0;
  return TIGHTER.filter(({ step }) => step < arrangement.spacing.step && rest.length > 0)
    .filter(({ holds }) => (holds - 1) * AT_BEST > needed)
    .map((spacing) => ({ ...arrangement, spacing }));
};

const loosen: Remedy = ({ trial: { arrangement, room, rest }, goal }) =>
  (rest.length > 0 ? room.foot > 0.19 : goal.last === false)
    ? LOOSER.filter(({ step }) => step > arrangement.spacing.step).map((spacing) => ({
        ...arrangement,
        spacing,
      }))
    : [];

const runShort: Remedy = ({ trial: { arrangement, rest }, goal }) =>
  goal.last === false && rest.length === 0
    ? [3, 6].map((lines) => priced(arrangement, lines * 3, { short: arrangement.short + lines }))
    : [];

/** Ends the page before the entry or the block that it would divide. */
const keepWhole: Remedy = ({ trial: { arrangement, placed, next, divides } }) => {
  const groups = (['topic', 'facing'] as const).map((name) => {
    const group = marksOf(next)[name];
    return group && placed.find((block) => marksOf(block)[name] === group);
  });
  const stops = [...groups, divides && next].flatMap((block) =>
    block ? withLeads(arrangement.flow, block, NEVER_LAST).slice(0, 1) : [],
  );
  // A map can't take its chapter's title with it, and so leaves the title a page of its own.
  const map = placed.find(
    (block) => has(block, 'faces') && marksOf(block).facing === marksOf(next).facing,
  );
  if (map && stops.some((stop) => stop === placed[0])) stops.push(map);
  return [...new Set(stops)]
    .filter((stop) => stop !== placed[0])
    .map((stop) => ({ ...arrangement, stop }));
};

const BOX =
  ':is(aside, div, section, pre, blockquote, ul, ol):not(.roller, .table-set, .abreast, .keep)';

/** The box that didn't fit, or one that makes its column longer than the other. */
const divideBox: Remedy = ({ trial: { arrangement, divides, room }, culprit }) => {
  const boxes = [divides ? undefined : culprit, room.beside > UNEVEN ? room.uneven : undefined];
  return !arrangement.dividesBoxes && boxes.some((block) => block?.matches(BOX))
    ? [priced(arrangement, 6, { dividesBoxes: true })]
    : [];
};

/** Sets a picture up to a quarter smaller, in the room that is left. */
const shrinkPicture: Remedy = ({ page: { area }, trial: { arrangement, room }, culprit }) => {
  if (!culprit?.matches('.art[data-place="figure"]') || culprit.matches('.columns > *')) return [];
  const read = (name: string) => parseFloat(culprit.style.getPropertyValue(name));
  const height = Math.min(area.clientWidth, read('--natural')) / read('--ratio');
  const lines =
    (culprit.querySelector('figcaption') ? 3.5 : 2) * parseFloat(getComputedStyle(area).lineHeight);
  const tallest = room.foot * area.clientHeight - lines;
  if (tallest < Math.min(height, area.clientHeight * 0.75) * 0.75) return [];
  const variant = variantOf(culprit);
  variant.style.setProperty('--tallest', `${Math.floor(tallest)}px`);
  return [priced(arrangement, 6, { flow: replace(arrangement.flow, culprit, variant) })];
};

/** Folds a table, or sets it across the columns: the one in the way, or one that takes up room. */
const refit: Remedy = ({ trial: { arrangement, placed, room }, culprit }) => {
  const uneven = room.beside > UNEVEN && room.uneven ? sourceOf(room.uneven) : undefined;
  const above = placed.findLast((block) => selfOrWithin(block, '[data-parts-widths]').length > 0);
  return [...new Set([culprit, uneven, above])].flatMap((block) => {
    const blocks = block && refitted(withLeads(arrangement.flow, block));
    if (!blocks) return [];
    const end = arrangement.flow.indexOf(block) + 1;
    const flow = arrangement.flow.toSpliced(end - blocks.length, blocks.length, ...blocks);
    return [priced(arrangement, 2.5, { flow, stop: undefined })];
  });
};

const float: Remedy = ({ page, trial, culprit, tools }) =>
  culprit
    ? [
        floatEntry(trial, culprit),
        tools.hasFolios ? floatTable(page, trial, culprit) : [],
        floatFigure(trial, culprit),
      ].flat()
    : [];

/** Sets a block's footnotes under it, where the two don't fit one page. */
const notesBeneath: Remedy = ({
  page,
  trial: { arrangement, placed },
  culprit,
  tools: { notes },
}) => {
  const blocks = notes.areCrowded(page) ? placed : culprit ? [culprit] : [];
  const flow = blocks.reduce<Flow>((so, block) => {
    const both = notes.setBeneath(block);
    return both ? replace(so, block, ...both) : so;
  }, arrangement.flow);
  return flow === arrangement.flow ? [] : [priced(arrangement, 16, { flow, stop: undefined })];
};

const REMEDIES = [
  keepWhole,
  tighten,
  loosen,
  refit,
  divideBox,
  shrinkPicture,
  float,
  notesBeneath,
  runShort,
];

export function remediesFor(page: PageBox, trial: Trial, goal: Goal, tools: Tools): Arrangement[] {
  const { flow } = trial.arrangement;
  const later = trial.next ? flow.slice(flow.indexOf(trial.next)) : [];
  const culprit = later.find((block) => !block.matches(LEADING));
  return REMEDIES.flatMap((remedy) => remedy({ page, trial, goal, tools, culprit }));
}
