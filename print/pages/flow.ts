import { has, marksOf } from './marks.ts';
import { isRecto } from './pagedjs.ts';

/**
 * What is still to be set: the children of the book's sections, in order. Neither the list nor its
 * blocks are ever changed, so a page, or a whole chapter, can be set again in another way.
 */
export type Flow = readonly HTMLElement[];

export const HEADING = 'h2, h3, h4, h5, h6';
/** Blocks that belong with the one after them. */
export const LEADING = `${HEADING}, [data-leads], p.secret-label, ${HEADING.replaceAll(/h\d/g, '$& + hr')}`;
/** What no page may end with. */
export const NEVER_LAST = `${LEADING}, h1, [data-place="opener"]`;

/** The flow of a galley's sections. A section's break passes to its first block. */
export function flowOf(sections: HTMLElement[]): Flow {
  return sections.flatMap((section, index) => {
    const first = section.firstElementChild ?? section.appendChild(document.createElement('div'));
    marksOf(section).section = String(index);
    first.setAttribute('data-opens', '');
    const { breakBefore } = marksOf(section);
    if (breakBefore) first.setAttribute('data-break-before', breakBefore);
    return [...section.children] as HTMLElement[];
  });
}

/** Divides a flow at its forced breaks. Each run begins a page, and is set apart from the others. */
export function runsOf(flow: Flow): Flow[] {
  const runs: HTMLElement[][] = [];
  for (const block of flow) {
    // A break within a spread only says where its second page begins.
    const isWithin = marksOf(sectionOf(block)).pages === '2' && !has(block, 'opens');
    if ((marksOf(block).breakBefore && !isWithin) || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(block);
  }
  return runs;
}

export function sectionOf({ parentElement }: HTMLElement): HTMLElement {
  if (!parentElement) throw new Error('A block stands outside every section.');
  return parentElement;
}

export const inOneSection = (a: HTMLElement, b: HTMLElement): boolean =>
  marksOf(sectionOf(a)).section === marksOf(sectionOf(b)).section;

/** Gives a new block the section that `neighbour` has. */
export function beside<New extends HTMLElement>(neighbour: HTMLElement, block: New): New {
  return sectionOf(neighbour).cloneNode(false).appendChild(block);
}

/** A copy of a block, to change and put in its place. */
export const variantOf = (block: HTMLElement): HTMLElement =>
  beside(block, block.cloneNode(true) as HTMLElement);

export const replace = (flow: Flow, block: HTMLElement, ...by: HTMLElement[]): Flow =>
  flow.toSpliced(flow.indexOf(block), 1, ...by);

/** In a book that is bound on the right, left and right change places. */
export function sideWanted(block: HTMLElement | undefined): 'recto' | 'verso' | undefined {
  const kind = marksOf(block).breakBefore ?? '';
  return /^(right|recto)$/.test(kind) ? 'recto' : /^(left|verso)$/.test(kind) ? 'verso' : undefined;
}

export const suitsPage = (side: string | undefined, position: number): boolean =>
  !side || (side === 'recto') === isRecto(position);

const weights = new WeakMap<HTMLElement, number>();

/** How much a block holds: its characters and its elements. Setting any of it makes this less. */
export function weightOf(block: HTMLElement): number {
  const weight =
    weights.get(block) ?? block.textContent.length + block.getElementsByTagName('*').length + 1;
  weights.set(block, weight);
  return weight;
}

export const sum = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((total, item) => total + valueOf(item), 0);

/** The block itself if it matches, or else all that do within it. */
export const selfOrWithin = (block: HTMLElement, selector: string): HTMLElement[] =>
  block.matches(selector) ? [block] : [...block.querySelectorAll<HTMLElement>(selector)];

/** Whether a block opens a section that is more than a change of columns. */
export const opensChapter = (block: HTMLElement): boolean =>
  has(block, 'opens') && !has(sectionOf(block), 'continues');

/** 2 to 6 for a heading, 1 for what opens a section, and 7 for any other block. */
export function rankOf(block: HTMLElement): number {
  if (opensChapter(block)) return 1;
  const first = block.matches('.abreast') ? block.firstElementChild?.firstElementChild : block;
  return Number(/^H(\d)$/.exec(first?.tagName ?? '')?.[1] ?? 7);
}

/** A block, after the headings and the line that introduce it. */
export function withLeads(flow: Flow, block: HTMLElement, leads = LEADING): HTMLElement[] {
  const end = flow.indexOf(block);
  let start = end;
  while (flow[start - 1]?.matches(leads) && !flow[start]?.hasAttribute('data-opens')) start--;
  return flow.slice(start, end + 1);
}

/** How many columns of text there are, in a section or round one of its blocks. */
export const columnsAt = (element: Element): number =>
  Number(marksOf(element.closest<HTMLElement>('[data-columns]')).columns ?? 1);

/** Sets a section in so many columns. */
export function setColumns(section: HTMLElement, count: number): void {
  section.classList.add('columns');
  marksOf(section).columns = String(count);
}
