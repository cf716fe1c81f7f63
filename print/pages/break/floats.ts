import { has, marksOf } from '../marks.ts';
import { copyOf } from '../origins.ts';
import { SHORT_ENTRY } from './faults.ts';
import {
  beside,
  type Flow,
  HEADING,
  inOneSection,
  rankOf,
  replace,
  sum,
  variantOf,
  weightOf,
  withLeads,
} from '../flow.ts';
import { titleText } from '../finish/folios.ts';
import { isRecto, type PageBox } from '../pagedjs.ts';
import { SPARE } from './fillers.ts';
import { type Arrangement, priced, type Trial } from './trial.ts';

const TABLE = ':is(.roller, table, .table-set):not([data-resumed], [data-opens], [data-continued])';
/** In characters: a table is not put off for more than about a page. */
const FURTHEST = 2600;
const MOST_WAITING = 2;

/** Lets a table that has a heading to itself change places with the section after it. */
export function floatEntry({ arrangement }: Trial, table: HTMLElement): Arrangement[] {
  const { flow } = arrangement;
  const leads = withLeads(flow, table);
  const heading = leads.findLast((block) => block.matches(HEADING));
  const after = flow.indexOf(table) + 1;
  const next = flow[after];
  if (!table.matches(`${TABLE}:not([data-floated])`) || !heading || heading === flow[0]) return [];
  if (!next || rankOf(next) !== rankOf(heading) || isNumbered(heading)) return [];

  const later = flow.slice(after);
  const end = later.findIndex((block, at) => at > 0 && rankOf(block) <= rankOf(heading));
  const section = end < 0 ? later : later.slice(0, end);
  if (sum(section, weightOf) > FURTHEST) return [];
  const variant = variantOf(table);
  marksOf(variant).floated = '1';
  const entry = [...flow.slice(flow.indexOf(heading), after - 1), variant];
  const count = entry.length + section.length;
  const swapped = flow.toSpliced(flow.indexOf(heading), count, ...section, ...entry);
  return [priced(arrangement, 13, { flow: swapped, stop: undefined })];
}

/**
 * Sends a table on to the next page. A heading that has nothing else under it goes too. Otherwise
 * the table takes a title, and leaves a line that says where it is.
 */
export function floatTable(
  page: PageBox,
  { arrangement, placed }: Trial,
  table: HTMLElement,
): Arrangement[] {
  const { flow, floated } = arrangement;
  const next = flow.slice(flow.indexOf(table) + 1).find((block) => !block.matches(SPARE));
  const times = Number(marksOf(table).floated ?? 0);
  if (!table.matches(TABLE) || !next || floated.length >= MOST_WAITING || times > 1) return [];
  if (table === placed[0] && !has(table, 'long')) return [];

  const leads = withLeads(flow, table).slice(0, -1);
  const from = leads.findIndex((block) => block.matches(HEADING) && rankOf(block) >= rankOf(next));
  // A heading with subsections can't go, and must not be left over nothing but a pointer.
  if (from < 0 && leads.at(-1)?.matches(HEADING)) return [];
  const taken = from < 0 ? [] : leads.slice(from);
  if (taken.some((block) => has(block, 'opens') || isNumbered(block))) return [];
  const variant = variantOf(table);
  marksOf(variant).floated = String(times + 1);
  const titled = () => (taken.length > 0 ? [setOf(variant, taken.map(copyOf))] : pointTo(variant));
  const blocks = has(table, 'titled') ? [variant] : titled();

  const leavesHeading = from < 0 && leads.some((block) => block.matches(HEADING));
  const partsEntry = from < 0 && Number(marksOf(table).topicExtent) <= SHORT_ENTRY;
  const overleaf = partsEntry ? 45 : 12;
  const price = (isRecto(page.position) ? overleaf : 8) + (leavesHeading ? 16 : 0);
  const change = {
    flow: flow.toSpliced(flow.indexOf(table) - taken.length, taken.length + 1, ...blocks),
    floated: [...floated, ...blocks.slice(-1)],
  };
  return [priced(arrangement, price, { ...change, stop: chapterAfter(flow, table) })];
}

/** Headings with numbers have an order of their own. A die is no such number. */
const isNumbered = (block: HTMLElement) =>
  block.matches(HEADING) && /\d/.test(block.textContent.replace(/\d*d\d+/gi, ''));

/** Sends a picture or an aside on to the next page. Either can stand by itself, so no line is left. */
export function floatFigure({ arrangement, placed }: Trial, figure: HTMLElement): Arrangement[] {
  const { flow, floated } = arrangement;
  const free =
    ':is(figure, .aside):not([data-place="cutout"], [data-place="opener"], [data-faces], [data-opens], [data-resumed], [data-floated], [data-full])';
  if (!figure.matches(free) || figure === placed[0] || floated.length >= MOST_WAITING) return [];
  // A heading or a line that leads to it would be left pointing at nothing.
  const price = withLeads(flow, figure).length > 1 ? 24 : 8;
  const variant = variantOf(figure);
  marksOf(variant).floated = '1';
  const change = { flow: replace(flow, figure, variant), floated: [...floated, variant] };
  return [priced(arrangement, price, { ...change, stop: chapterAfter(flow, figure) })];
}

/** Nothing is left to wait while another chapter begins. */
const chapterAfter = (flow: Flow, table: HTMLElement) =>
  flow.slice(flow.indexOf(table)).find((block) => !inOneSection(block, table));

/** One block that holds a table and what stands above it. */
function setOf(table: HTMLElement, above: HTMLElement[]): HTMLElement {
  const set = beside(table, line('div', 'table-set'));
  for (const name of ['data-floated', 'data-long']) {
    const value = table.getAttribute(name);
    if (value !== null) set.setAttribute(name, value);
  }
  marksOf(set).titled = '';
  set.id = `table-at-${marksOf(table).number}`;
  set.classList.toggle('spanning', table.matches('.spanning'));
  set.append(...above, table);
  return set;
}

/** The line that stays behind, and the table under its title. */
function pointTo(table: HTMLElement): HTMLElement[] {
  const own = table.querySelector('caption, .table-title, .generator-title');
  const title = own ? titleText(own) : (marksOf(table).under ?? '');
  const pointer = beside(table, line('p', 'table-pointer', `${title} `));
  const set = setOf(table, own ? [] : [line('p', 'table-title', title)]);

  const reference = marksOf(document.getElementById('galley')).pageReference ?? '';
  const [before = '', after = ''] = reference.replaceAll(' ', '\u00a0').split('{page}');
  const number = line('span', '', '000');
  marksOf(number).pageOf = set.id;
  const link = Object.assign(document.createElement('a'), { href: `#${set.id}` });
  link.append(before, number, after);
  pointer.append(link);
  return [pointer, set];
}

function line(tag: string, className: string, text?: string): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  if (text === undefined) return element;
  marksOf(element).added = '';
  element.append(text);
  return element;
}
