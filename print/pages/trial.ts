import { type Filling, fillPage } from './fill.ts';
import { type Flow, LEADING } from './flow.ts';
import type { Notes } from './notes.ts';
import { originOf, sourceOf } from './origins.ts';
import { allow, endPage } from './page-end.ts';
import type { Page } from './pagedjs.ts';
import { remainderOf } from './remainder.ts';
import { measureRoom, type Room } from './room.ts';
import { type Leeway, spacePage } from './spacing.ts';

/** One way to set a page. */
export interface Draft extends Filling {
  /** How many lines short of its full depth the page runs. */
  short: number;
  dividesBoxes: boolean;
  /** What its departures from the plain order of the text cost: see `faults.ts`. */
  price: number;
}

export const priced = (draft: Draft, price: number, change: Partial<Draft>): Draft => ({
  ...draft,
  ...change,
  price: draft.price + price,
});

/** What came of setting a draft. */
export interface Trial {
  draft: Draft;
  /** The blocks of the draft's flow that are on the page, whole or in part. */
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
}

/** Sets a draft on a page, in place of whatever was there. */
export function setDraft(page: Page, draft: Draft, tools: Tools): Trial {
  const { wrapper, area, element } = page;
  const { flow } = draft;
  wrapper.replaceChildren();
  wrapper.className = '';
  element.classList.remove('pagedjs_full_page');
  tools.notes.clear(page);
  spacePage(wrapper, draft.spacing, tools.leeway);
  if (draft.dividesBoxes) allow(wrapper, 'boxes');

  area.style.borderBottom = draft.short ? `calc(${draft.short} * var(--leading)) solid #0000` : '';
  const filled = fillPage(page, draft, tools.pageful);
  const cuts = filled.forced ?? !element.matches('.pagedjs_full_page');
  const end = cuts ? endPage(page, tools.notes, filled.forced) : undefined;
  area.style.borderBottom = '';
  tools.notes.settle(page);

  const ending = end && sourceOf(end.block);
  const index = ending ? flow.indexOf(ending) : filled.next;
  const picture = ending && pictureInTheWay(draft, index);
  if (picture) return setDraft(page, picture, tools);

  const passed = filled.passed.filter((block) => flow.indexOf(block) < index);
  const remainder = ending && end.within && remainderOf(ending, originOf(end.block), end.within);
  return {
    draft,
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

/** The draft without the picture that ends its page, if that may float or be left out. */
function pictureInTheWay(draft: Draft, index: number): Draft | undefined {
  const { flow, floated } = draft;
  const block = flow.slice(index).find((one) => !one.matches(LEADING));
  if (!block || block === flow[0] || floated.includes(block)) return undefined;
  if ('opens' in block.dataset || 'full' in block.dataset) return undefined;
  if ('optional' in block.dataset) return { ...draft, flow: flow.filter((one) => one !== block) };
  return 'float' in block.dataset ? { ...draft, floated: [...floated, block] } : undefined;
}
