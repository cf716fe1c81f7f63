/** Finds where each saved entry belongs, on a page that its author may have edited since. */
import type { Blank, Clues, PageBlanks } from '../../../model/blanks.ts';
import { type Entry, isFilled, type Sheets } from './format.ts';

const WEIGHTS: Record<keyof Clues, number> = {
  lead: 5,
  heading: 4,
  line: 3,
  trail: 2,
  above: 1,
  below: 1,
  size: 1,
};
const SAME_ROW = 20;
const SAME_ID = 1000;

/** A field that the author has made a stat box is the same blank. */
const bare = (id: string) => id.replace(/^stat-/, 'field-');

/** 0 where the entry was not typed in this blank. Otherwise, the more the likelier. */
function likeness({ id, blank: old, value }: Entry, blank: Blank): number {
  const isSameId = bare(id) === bare(blank.id);
  if (!old)
    return isSameId && (typeof value === 'string') === (blank.holds === 'text') ? SAME_ID : 0;
  if (old.holds !== blank.holds) return 0;
  if (isSameId && (old.pinned || blank.pinned)) return SAME_ID;

  const agrees = (clue: keyof Clues) => old.clues[clue] === blank.clues[clue];
  const [was, is] = [old.row ?? [], blank.row ?? []];
  const shared = was.filter((words) => is.includes(words)).length;
  const rowLikeness = was.length + is.length === 0 ? 1 : shared / Math.max(was.length, is.length);
  const isSameLabel = old.label.toLowerCase() === blank.label.toLowerCase();

  let isSame;
  if (blank.holds === 'cards') isSame = shared > 0 || (isSameLabel && blank.label !== '');
  else if (blank.label || old.label) isSame = isSameLabel;
  else if (blank.column || old.column)
    isSame = old.column === blank.column && (shared > 0 || was.length === 0);
  else if (old.clues.lead) isSame = agrees('lead') || (old.clues.trail !== '' && agrees('trail'));
  else
    isSame =
      agrees('trail') &&
      (old.clues.trail !== '' || (agrees('lead') && (agrees('above') || agrees('heading'))));
  if (!isSame) return 0;

  const clues = Object.keys(WEIGHTS) as (keyof Clues)[];
  const score = clues.filter(agrees).reduce((sum, clue) => sum + WEIGHTS[clue], 1);
  return score + rowLikeness * SAME_ROW + Number(old.column === blank.column) * SAME_ROW;
}

/** The likeliest pairs are made first, and blanks that nothing tells apart pair off in order. */
function pair(entries: Entry[], blanks: Blank[]): Map<Blank, Entry> {
  const candidates = entries
    .flatMap((entry) => blanks.map((blank) => ({ entry, blank, score: likeness(entry, blank) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const pairs = new Map<Blank, Entry>();
  const taken = new Set<Entry>();
  for (const { entry, blank } of candidates) {
    if (pairs.has(blank) || taken.has(entry)) continue;
    pairs.set(blank, entry);
    taken.add(entry);
  }
  return pairs;
}

/** A record's entries, with those of one page set out as that page now is. */
export function align(entries: Entry[], page: string, blanks: Blank[]): Entry[] {
  const own = entries.filter((entry) => entry.page === page);
  const pairs = pair(own, blanks);
  const placed = new Set(pairs.values());
  return [
    ...entries.filter((entry) => entry.page !== page),
    ...blanks.map((each): Entry => {
      const { id, ...blank } = each;
      const value = pairs.get(each)?.value;
      return { page, id, blank, ...(value !== undefined && { value }) };
    }),
    ...own
      .filter((entry) => !placed.has(entry) && isFilled(entry))
      .map((entry): Entry => ({ ...entry, gone: true })),
  ];
}

/** Of the blanks that a chapter had, and of those on a page: the share that shows it to be the same sheet. */
const MOVED = 0.8;

/** The entries of a chapter that has left the book go to a page that has its blanks and no entries. */
function followRename(entries: Entry[], page: string, blanks: Blank[], pages: string[]): Entry[] {
  if (entries.some((entry) => entry.page === page)) return entries;
  const lost = Map.groupBy(
    entries.filter((entry) => entry.blank && !pages.includes(entry.page)),
    (entry) => entry.page,
  );
  const renamed = [...lost.values()].find(
    (old) => pair(old, blanks).size >= Math.max(old.length, blanks.length) * MOVED,
  );
  return entries.map((entry) => (renamed?.includes(entry) ? { ...entry, page } : entry));
}

export const isAt = (page: string, id: string) => (entry: Entry) =>
  entry.page === page && entry.id === id && !entry.gone;

/**
 * Brings what was saved up to date with the pages at hand. What was written on a sheet before it
 * had characters goes to the first, and comes back if the author takes the blank off the sheet.
 */
export function settle(sheets: Sheets, { layouts, pages, divided }: PageBlanks): Sheets {
  const settled = structuredClone(sheets);
  // Version 1 knew a long file as one page, and its ids are still those of the whole file.
  for (const entry of settled.common) {
    if (!entry.blank && entry.page === divided?.page)
      entry.page = divided.homes[entry.id] ?? entry.page;
  }
  for (const [page, blanks] of layouts) {
    const has = (entries: Entry[]) => entries.some((entry) => entry.page === page);
    const update = (entries: Entry[]) => {
      const followed = followRename(entries, page, blanks, pages);
      return has(followed) ? align(followed, page, blanks) : followed;
    };
    settled.common = update(settled.common);
    for (const character of settled.characters) character.entries = update(character.entries);

    for (const { id, sheet } of blanks) {
      const first = settled.characters[0] ?? { id: 'first', entries: [] };
      const from = (sheet === undefined ? first.entries : settled.common).find(isAt(page, id));
      if (from?.value === undefined) continue;
      settled.characters[0] = first;
      if (!has(first.entries)) first.entries = align(first.entries, page, blanks);
      if (!has(settled.common)) settled.common = align(settled.common, page, blanks);
      const to = (sheet === undefined ? settled.common : first.entries).find(isAt(page, id));
      if (!to || isFilled(to)) continue;
      to.value = from.value;
      delete from.value;
    }
  }
  return settled;
}
