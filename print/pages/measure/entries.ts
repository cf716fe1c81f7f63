/** Finds a chapter's entries, the short sections that a reader takes in at a glance. */
import { textWidth } from '../../../src/model/text-width.ts';
import {
  columnsAt,
  HEADING,
  LEADING,
  NEVER_LAST,
  rankOf,
  selfOrWithin,
  setColumns,
  sum,
  withLeads,
} from '../flow.ts';
import { titleText } from '../finish/folios.ts';
import { has, marksOf } from '../marks.ts';
import { BESIDE_CUTOUT } from './tables.ts';

/** The text area, in characters across and in lines down. */
export interface Measure {
  across: number;
  down: number;
}

const MATTER = '.roller, table, .stat-block, ul, ol, dl, [data-lines]';
const LINE = ':is(p, li, dt, dd, h2, h3, h4, h5, h6, pre):not(:has(p, li))';
const UNMEASURED =
  '.art, img, svg, [data-full], [data-break-before], [data-column-break], .columns, .abreast';
/** In pages. An entry this short leaves no hole worth filling if it moves. */
const TINY = 0.14;
const MAP = 0.6;
const LONGEST = 0.7;
const DEEPEST_ABREAST = 0.55;

const PLAIN_CHAPTER = '.chapter:not(.columns, [data-pages], [data-worksheet])';
/** A run of entries goes in two columns if it has so many, none deeper than so much of a page. */
const RUN = { fewest: 4, deepest: 0.36 };
/** It must then take no more than this share of its depth, in columns of so many letters at least. */
const [WORTH_COLUMNS, NARROWEST_COLUMN] = [0.86, 28];

/** Sets narrow entries side by side, and marks each entry's blocks with one `data-topic`. */
export function markEntries(galley: HTMLElement, measure: Measure): void {
  for (const chapter of galley.querySelectorAll<HTMLElement>(PLAIN_CHAPTER)) {
    const runs = entryRuns(chapter, measure);
    if (runs.length > 0) chapter.replaceWith(...withColumns(chapter, runs));
  }
  for (const chapter of galley.querySelectorAll<HTMLElement>('.chapter')) {
    const columns = columnsAt(chapter);
    if (columns === 1) setAbreast(chapter, measure);
    markFacing(chapter, measure, columns);
    let title = marksOf(chapter).title ?? '';
    for (const blocks of sectionsOf(chapter)) {
      const [heading] = blocks;
      if (heading?.matches(HEADING)) title = titleText(heading);
      // The title that a table takes with it if it floats.
      const tables = blocks.filter((one) => has(one, 'measured'));
      for (const table of tables) marksOf(table).under = title;
      if (tables[0] && heading?.id) marksOf(tables[0]).firstUnder = heading.id;
      const isEntry =
        chapter.matches('.entry-columns') || blocks.some((block) => holds(block, MATTER));
      if (!heading?.matches(`:is(${HEADING}):not(.entry-columns > .spanning)`) || !isEntry)
        continue;
      const extent = sum(blocks, (block) => extentOf(block, measure, columns)) / columns;
      if (extent > LONGEST) continue;
      const topic = marksOf(heading).number;
      for (const block of blocks) {
        Object.assign(marksOf(block), { topic, topicExtent: extent.toFixed(2) });
        if (extent * Math.max(1, columns / 2) <= TINY) marksOf(block).kept = '';
      }
    }
  }
}

/** Marks a map and the blocks of its key with one `data-facing`, if a spread can hold them. */
function markFacing(chapter: HTMLElement, measure: Measure, columns: number): void {
  const blocks = [...chapter.children] as HTMLElement[];
  for (const map of blocks.filter((one) => marksOf(one).faces)) {
    const start = blocks.indexOf(map);
    const key = blocks.slice(start + 1, start + 1 + Number(marksOf(map).faces));
    const extent = sum(key, (block) => Math.min(extentOf(block, measure, columns), 1)) / columns;
    if (extent + MAP > 2) continue;
    for (const block of [...withLeads(blocks, map), ...key])
      marksOf(block).facing = marksOf(map).number;
  }
}

const holds = (block: HTMLElement, selector: string) => selfOrWithin(block, selector).length > 0;

/** A chapter's blocks, divided before each heading. */
function sectionsOf(chapter: HTMLElement): HTMLElement[][] {
  const sections: HTMLElement[][] = [];
  for (const block of chapter.children as Iterable<HTMLElement>) {
    if (rankOf(block) < 7 || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

/** About how deep a block is, in pages, in one of so many columns. Tables have been measured. */
function extentOf(block: HTMLElement, { across, down }: Measure, columns: number): number {
  const tables = selfOrWithin(block, '[data-extent]');
  const half = columns > 1 && marksOf(selfOrWithin(block, '[data-half-extent]')[0]).halfExtent;
  if (half) return Number(half);
  const spans = block.matches('.spanning') ? columns : 1;
  if (tables.length > 0) return sum(tables, (one) => Number(marksOf(one).extent)) * spans;
  if (holds(block, UNMEASURED)) return Infinity;
  const lines = sum(selfOrWithin(block, LINE), (line) => {
    const breaks = line.querySelectorAll('br').length;
    // Columns lose their gutter, the ends of ragged lines, and a larger share to each bullet.
    const room = columns === 1 ? across : (across / columns) * 0.92 - (line.matches('li') ? 2 : 0);
    const length = textWidth(line.textContent.replaceAll('\u00ad', ''));
    return Math.ceil(length / room + breaks / 2) || 1;
  });
  return (lines + (block.matches('p') ? 0 : 0.8)) / down;
}

/** The runs of short entries under like headings that leave much of a full line empty. */
function entryRuns(chapter: HTMLElement, measure: Measure): HTMLElement[][] {
  const { textContent: text } = chapter;
  if ((measure.across / 2) * (text.length / textWidth(text)) < NARROWEST_COLUMN) return [];
  const depth = (blocks: HTMLElement[], columns: number) =>
    sum(blocks, (block) => extentOf(block, measure, columns));
  const isSimple = (block: HTMLElement) =>
    block.matches(`${HEADING}, p, ul, ol, dl, hr, .stat-block`) &&
    !block.matches(`${BESIDE_CUTOUT}, [data-faces] ~ *`) &&
    !holds(block, `${UNMEASURED}, table, pre, [data-folded], .margin-note, .blank`);

  const runs: HTMLElement[][][] = [[]];
  for (const section of sectionsOf(chapter)) {
    // A picture that ends the chapter is no part of its last entry.
    const entry = section.filter((block) => block.nextElementSibling ?? !block.matches('.art'));
    const [heading, first] = [entry[0], runs.at(-1)?.[0]?.[0]];
    const isShort = entry.length > 1 && entry.every(isSimple) && depth(entry, 1) <= RUN.deepest;
    if (!isShort || !heading?.matches(HEADING)) runs.push([]);
    else if (first && first.tagName !== heading.tagName) runs.push([entry]);
    else runs.at(-1)?.push(entry);
  }
  return runs
    .filter((entries) => entries.length >= RUN.fewest)
    .map((entries) => entries.flat())
    .filter((blocks) => depth(blocks, 2) / 2 <= depth(blocks, 1) * WORTH_COLUMNS);
}

/** A chapter as several sections, of which each run is one in two columns, under its headings. */
function withColumns(chapter: HTMLElement, runs: HTMLElement[][]): HTMLElement[] {
  const blocks = [...chapter.children] as HTMLElement[];
  const inColumns = new Set(runs.flat());
  for (const [first] of runs) {
    for (const lead of first ? withLeads(blocks, first, NEVER_LAST).slice(0, -1) : []) {
      if (!inColumns.has(lead)) lead.classList.add('spanning');
      inColumns.add(lead);
    }
  }
  const sections: HTMLElement[] = [];
  for (const block of blocks) {
    if (sections.at(-1)?.matches('.columns') !== inColumns.has(block)) {
      const section = chapter.cloneNode(false) as HTMLElement;
      if (inColumns.has(block)) setColumns(section, 2);
      section.classList.toggle('entry-columns', inColumns.has(block));
      if (sections.length > 0) {
        section.removeAttribute('id');
        delete marksOf(section).breakBefore;
        marksOf(section).continues = '';
      }
      sections.push(section);
    }
    sections.at(-1)?.append(block);
  }
  return sections;
}

function setAbreast(chapter: HTMLElement, measure: Measure): void {
  const pairUp = (units: HTMLElement[][]) => {
    for (let at = 0; at + 1 < units.length; at++) {
      const [one = [], other = []] = units.slice(at, at + 2);
      if (!belongAbreast(one, other, measure)) continue;
      const pair = document.createElement('div');
      pair.className = 'abreast';
      one[0]?.before(pair);
      for (const unit of [one, other])
        pair.appendChild(document.createElement('div')).append(...unit);
      at++;
    }
  };
  pairUp(sectionsOf(chapter));
  // Then tables that share a section, each with the line that introduces it.
  const tables = [...chapter.children].filter((block) =>
    block.matches('.narrow, .roller:has(> .narrow)'),
  );
  pairUp(
    tables.map((table) => {
      const lead = table.previousElementSibling;
      const own = lead?.matches('[data-leads="title"]') ? [lead] : [];
      return [...own, table] as HTMLElement[];
    }),
  );
}

function belongAbreast(one: HTMLElement[], other: HTMLElement[], measure: Measure): boolean {
  const [first, second] = [one[0], other[0]];
  if (!first || !second || one.at(-1)?.nextElementSibling !== second) return false;
  const after = other.at(-1)?.nextElementSibling;
  const rank = rankOf(first);
  const heads = after instanceof HTMLElement && rankOf(after) > rank && rankOf(after) < 7;
  if (rank === 1 || rank !== rankOf(second) || heads) return false;

  const unfit = (block: HTMLElement) =>
    !block.matches(`${HEADING}, p, ul, ol, dl, hr, table, .roller, .stat-block`) ||
    block.matches(`${BESIDE_CUTOUT}, .spanning, [data-faces] ~ *`) ||
    holds(block, `${UNMEASURED}, pre, .folded, [data-folded], table:not([data-half-extent])`);
  if ([...one, ...other].some(unfit) || other.at(-1)?.matches(LEADING)) return false;

  const sides = [one, other].map((unit) => {
    const [whole = 0, half = 0] = [1, 2].map((columns) =>
      sum(unit, (block) => {
        // A list that rolls was measured at full width only.
        const list = block.querySelector<HTMLElement>('.roller > ol');
        return extentOf(list ?? block, measure, columns);
      }),
    );
    const growth = unit.some((block) => holds(block, 'table')) ? 1.3 : 1.05;
    const narrow = half <= whole * growth && unit.some((block) => holds(block, MATTER));
    return { whole, half, narrow };
  });
  const deepest = Math.max(...sides.map(({ half }) => half));
  const saves = deepest < sum(sides, ({ whole }) => whole) * 0.78;
  const tabled = [...one, ...other].some((block) => holds(block, '.narrow'));
  return deepest <= DEEPEST_ABREAST && saves && (tabled || sides.every(({ narrow }) => narrow));
}
