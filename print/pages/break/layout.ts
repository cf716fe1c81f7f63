import type { Message } from '../../../src/model/book.ts';
import type { Geometry, PageSetup } from '../../geometry.ts';
import { has, marksOf } from '../marks.ts';
import { growFiller, SPARE } from './fillers.ts';
import { placeOf } from '../measure/blocks.ts';
import { compose } from './compose.ts';
import { type Goal, cutOn, endsRun, SPARSE } from './faults.ts';
import { type Flow, opensChapter, sideWanted, suitsPage, sum, weightOf } from '../flow.ts';
import { measureOf } from '../measure/galley.ts';
import { dropIdleHyphens, type Hyphenated } from '../finish/hyphens.ts';
import type { Notes } from './notes.ts';
import type { PageBox, Pages } from '../pagedjs.ts';
import { hasFiller } from './room.ts';
import { restorePage, type SavedPage, savePage } from './saved-page.ts';
import { type Leeway, leewayOf, USUAL } from './spacing.ts';
import { type Lengths, blockNumbers } from '../fit/steer.ts';
import type { Tools, Trial } from './trial.ts';

/** What is kept of how a page came out. */
export interface PageRecord {
  /** The share of its text area that is used, before any picture grew to fill it. */
  fill: number;
  sparse: boolean;
  /** A table or a stat block runs from one column into the next. */
  isPartedInColumns: boolean;
  /** What was left to set when it was begun. */
  flow: Flow;
  dividedTables: { long: boolean }[];
  /** How many pages each of its blocks would take at the usual spacing. */
  lengths: Lengths;
  hyphenated: Hyphenated;
  messages: Message[];
}

/** A page and its record, as JSON can hold them. One that was added as a blank has no `page`. */
export interface SavedRecord {
  page: SavedPage | undefined;
  record: Omit<PageRecord, 'flow' | 'lengths'> & { lengths: [string, number][] };
}

const PLAIN: Goal = { spacing: USUAL, short: 0 };
/** So many pages in a row that leave no less to set: a float or a note can account for a few. */
const MOST_IDLE = 6;

/** One pass through the book, at one geometry. */
export class Layout {
  readonly pages: Pages;
  readonly setup: PageSetup;
  readonly geometry: Geometry;
  readonly #records: PageRecord[] = [];
  readonly #tools: Tools;

  constructor(pages: Pages, notes: Notes, setup: PageSetup, geometry: Geometry) {
    const { across, down } = measureOf(geometry);
    [this.pages, this.setup, this.geometry] = [pages, setup, geometry];
    this.#tools = {
      notes,
      pageful: across * down * 0.85,
      leeway: leewayOf(setup, geometry),
      hasFolios: setup.folio !== undefined,
    };
    pages.keep(0);
  }

  get count(): number {
    return this.pages.all.length;
  }

  get leeway(): Leeway {
    return this.#tools.leeway;
  }

  /** One for each page. */
  get records(): readonly PageRecord[] {
    return this.#records;
  }

  /** How many pages each block has taken so far. */
  get lengths(): Lengths {
    const all: Lengths = new Map();
    for (const [number, length] of this.#records.flatMap(({ lengths }) => [...lengths])) {
      all.set(number, (all.get(number) ?? 0) + length);
    }
    return all;
  }

  /** Takes back every page after the first `count`. */
  keep(count: number): void {
    this.pages.keep(count);
    this.#records.splice(count);
  }

  addBlank(): void {
    this.pages.close(this.pages.add({ blank: true }));
    this.#records.push({
      fill: 0,
      sparse: false,
      isPartedInColumns: false,
      flow: [],
      dividedTables: [],
      lengths: new Map(),
      hyphenated: [],
      messages: [],
    });
  }

  /** The pages from `start` on. */
  save(start: number): SavedRecord[] {
    return this.#records.slice(start).map(({ flow, lengths, ...record }, index) => {
      const page = flow.length > 0 ? this.pages.all[start + index] : undefined;
      return { page: page && savePage(page), record: { ...record, lengths: [...lengths] } };
    });
  }

  /** Adds a page as it was saved, and says whether it could. */
  addSaved({ page: saved, record }: SavedRecord): boolean {
    const page = this.pages.add({ blank: !saved });
    const isWhole = !saved || restorePage(page, saved);
    this.pages.close(page);
    this.#records.push({ ...record, flow: [], lengths: new Map(record.lengths) });
    return isWhole;
  }

  /** Adds a blank page if the run must begin on the other side. */
  startOnItsSide(run: Flow): void {
    if (this.count > 0 && !suitsPage(sideWanted(run[0]), this.count)) this.addBlank();
  }

  /** Sets a run on as many pages as it takes. `goalFor` is given what is left, and the pages done. */
  async setRun(
    run: Flow,
    goalFor: (left: Flow, done: number) => Goal = () => PLAIN,
  ): Promise<void> {
    const start = this.count;
    let flow = run;
    let [least, idle] = [sum(flow, weightOf), 0];
    while (flow[0]) {
      await window.betweenBookletPages?.(this.count + 1);
      this.startOnItsSide(flow);
      const goal = goalFor(flow, this.count - start);
      const page = this.pages.add();
      window.onBookletPage?.(this.count, placeOf(flow[0]));
      const trial = compose(page, flow, goal, this.#tools);
      const record = this.#finish(page, flow, trial, goal);
      const weight = sum(trial.rest, weightOf);
      [least, idle] = weight < least ? [weight, 0] : [least, idle + 1];
      flow = trial.rest;
      if (idle < MOST_IDLE || !flow[0]) continue;
      record.messages.push(stuck(flow[0], this.count));
      [flow, idle] = [flow.slice(1), 0];
    }
  }

  #finish(page: PageBox, flow: Flow, trial: Trial, goal: Goal): PageRecord {
    const { foot, belowText, beside } = trial.room;
    const ends = endsRun(trial);
    const endsChapter = trial.next !== undefined && opensChapter(trial.next);
    // Empty room counts towards the blocks' lengths, since it will come again. Near the end of a run
    // it doesn't: there it would vanish if the run were a page shorter.
    const nearEnd = sum(trial.rest.slice(0, 40), weightOf) < this.#tools.pageful * 0.8;
    const unused = nearEnd ? belowText : goal.short / measureOf(this.geometry).down;
    const spare = page.wrapper.querySelector<HTMLElement>(SPARE);
    const record: PageRecord = {
      flow,
      fill: 1 - foot - beside - (spare ? spare.offsetHeight / page.area.offsetHeight : 0),
      sparse: foot + beside > SPARSE && !ends && !endsChapter && !hasFiller(page),
      isPartedInColumns: [
        ...page.wrapper.querySelectorAll('.stat-block, table:not([data-long])'),
      ].some((box) => box.getClientRects().length > 1),
      dividedTables: dividedOn(page).map((one) => ({
        long: Number(marksOf(one).extent) > 1,
      })),
      lengths: shareOut(page, (1 - unused) * trial.arrangement.spacing.holds),
      hyphenated: [],
      messages: cutOn(page, '.keep:not([data-resumed])').map(dividedKeep),
    };
    this.#records.push(record);
    // A spread that waits for the next verso may have nothing to put before it.
    if (trial.placed.length === 0) page.blank = true;
    growFiller(page);
    record.hyphenated = dropIdleHyphens(page);
    this.pages.close(page);
    return record;
  }
}

/** The tables that begin on a page, and run on to another page or column. */
const dividedOn = ({ wrapper }: PageBox) =>
  [...wrapper.querySelectorAll<HTMLElement>('[data-extent]:not([data-resumed], .keep)')].filter(
    (table) =>
      has(table, 'cut') || (table.querySelector('tr') && table.getClientRects().length > 1),
  );

/** Divides `length` among a page's blocks, by the area that each takes. */
function shareOut({ wrapper }: PageBox, length: number): Lengths {
  const areas = [...wrapper.querySelectorAll<HTMLElement>(':scope > * > *')].map((block) => ({
    numbers: blockNumbers(block),
    area: sum([...block.getClientRects()], ({ width, height }) => width * (height + 6)) + 1,
  }));
  const known = areas.filter(({ numbers }) => numbers.length > 0);
  const total = sum(known, ({ area }) => area);
  return new Map(
    known.flatMap(({ numbers, area }) =>
      numbers.map((number) => [number, (length * area) / total / numbers.length]),
    ),
  );
}

const stuck = (block: HTMLElement, page: number): Message => ({
  rule: 'print-stuck',
  severity: 'error',
  ...placeOf(block),
  message: `Nothing of this could be set on page ${page}, or on the pages before it. Look for a style that fixes its size or position.`,
});

const dividedKeep = (block: HTMLElement): Message => ({
  rule: 'print-divided',
  severity: 'warning',
  ...placeOf(block),
  message:
    'This is longer than a page, so it is divided after all. Shorten it, or use `:::spread`.',
});
