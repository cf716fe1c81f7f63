import { has } from '../marks.ts';
import { type Filling, fillPage } from './fill.ts';
import { type Flow, LEADING } from '../flow.ts';
import type { Notes } from './notes.ts';
import { originOf, sourceOf } from '../origins.ts';
import { allow, endPage } from './page-end.ts';
import { isMarginless, type PageBox, setMarginless } from '../pagedjs.ts';
import { remainderOf } from './remainder.ts';
import { measureRoom, type Room } from './room.ts';
import { type Leeway, spacePage } from './spacing.ts';

/** One way to set a page. */
export interface Arrangement extends Filling {
  /** How many lines short of its full depth the page runs. */
  short: number;
  dividesBoxes: boolean;
  /** What its departures from the plain order of the text cost: see `faults.ts`. */
  price: number;
}

export const priced = (
  arrangement: Arrangement,
  price: number,
  change: Partial<Arrangement>,
): Arrangement => ({
  ...arrangement,
  ...change,
  price: arrangement.price + price,
});

/** What came of setting an arrangement. */
export interface Trial {
  arrangement: Arrangement;
  /** The blocks of the arrangement's flow that are on the page, whole or in part. */
  placed: Flow;
  /** The block before or in which the page ends. */
  next: HTMLElement | undefined;
  /** Whether it ends within that block. */
  divides: boolean;
  /** What is left for later pages. */
  rest: Flow;
  room: Room;
}

/** What every page of a layout is set with. */
export interface Tools {
  notes: Notes;
  /** About how many characters a page holds. */
  pageful: number;
  leeway: Leeway;
  /** Without them, no line can say where a table has gone. */
  hasFolios: boolean;
}

/** Sets an arrangement on a page, in place of whatever was there. */
export function setArrangement(page: PageBox, arrangement: Arrangement, tools: Tools): Trial {
  const { wrapper, area, element } = page;
  const { flow } = arrangement;
  wrapper.replaceChildren();
  wrapper.className = '';
  setMarginless(element, false);
  tools.notes.clear(page);
  spacePage(wrapper, arrangement.spacing, tools.leeway);
  if (arrangement.dividesBoxes) allow(wrapper, 'boxes');

  area.style.borderBottom = arrangement.short
    ? `calc(${arrangement.short} * var(--leading)) solid #0000`
    : '';
  const filled = fillPage(page, arrangement, tools.pageful);
  const cuts = filled.forced ?? !isMarginless(element);
  const end = cuts ? endPage(page, tools.notes, filled.forced) : undefined;
  area.style.borderBottom = '';
  tools.notes.settle(page);

  const ending = end && sourceOf(end.block);
  const index = ending ? flow.indexOf(ending) : filled.next;
  const picture = ending && pictureInTheWay(arrangement, index);
  if (picture) return setArrangement(page, picture, tools);

  const passed = filled.passed.filter((block) => flow.indexOf(block) < index);
  const remainder = ending && end.within && remainderOf(ending, originOf(end.block), end.within);
  return {
    arrangement,
    placed: flow.slice(0, remainder ? index + 1 : index).filter((one) => !passed.includes(one)),
    next: flow[index],
    divides: Boolean(remainder),
    rest: [
      ...passed,
      ...(remainder ? [remainder] : []),
      ...flow.slice(remainder ? index + 1 : index),
    ],
    room: measureRoom(page),
  };
}

/** The arrangement without the picture that ends its page, if that may float or be left out. */
function pictureInTheWay(arrangement: Arrangement, index: number): Arrangement | undefined {
  const { flow, floated } = arrangement;
  const block = flow.slice(index).find((one) => !one.matches(LEADING));
  if (!block || block === flow[0] || floated.includes(block)) return undefined;
  if (has(block, 'opens') || has(block, 'full')) return undefined;
  if (has(block, 'optional')) return { ...arrangement, flow: flow.filter((one) => one !== block) };
  return has(block, 'float') ? { ...arrangement, floated: [...floated, block] } : undefined;
}
