import { pageData } from '../../../browser/dom.ts';
import { askToLast } from '../../../browser/lasting.ts';
import { storedValue } from '../../../browser/stored-value.ts';
import type { Blank, PageBlanks } from '../../../model/blanks.ts';
import { fill } from '../../../words/fill.ts';
import type { SheetWords } from '../../../words/sheets.ts';
import { align, isAt, settle } from './align.ts';
import {
  type Character,
  currentOf,
  type Entry,
  format,
  NO_SHEETS,
  type Sheets,
  type Value,
} from './format.ts';

export const thisPage = document.documentElement.dataset.page ?? '';

/** A page that has lost its last blank carries nothing. */
const carried = pageData('rollfold-blanks') as Partial<PageBlanks> & { words: SheetWords };

export const pageBlanks: PageBlanks = {
  layouts: carried.layouts ?? [[thisPage, []]],
  pages: carried.pages ?? [],
  divided: carried.divided,
};

export const word = (name: keyof SheetWords, values?: Record<string, string | number>): string =>
  fill(carried.words[name], values);

export const blanksOn = (page: string): Blank[] =>
  pageBlanks.layouts.find(([slug]) => slug === page)?.[1] ?? [];

const store = storedValue(format, NO_SHEETS);
const watchers = new Set<() => void>();

const saved = store.get();
let shown = settle(saved, pageBlanks);
// Each visit brings the description of the page up to date, so that small edits never add up.
if (JSON.stringify(shown) !== JSON.stringify(saved)) store.set(shown);

function show(sheets: Sheets) {
  shown = settle(sheets, pageBlanks);
  for (const watcher of watchers) watcher();
}

store.watch(() => show(store.get()));

/** All that is saved. Only `change` may alter it. */
export const sheets = (): Sheets => shown;

export function change(edit: (sheets: Sheets) => void): void {
  const changed = settle(store.get(), pageBlanks);
  edit(changed);
  store.set(changed);
  void askToLast();
  show(changed);
}

export function addCharacter(to: Sheets, entries: Entry[] = []): Character {
  const character = { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), entries };
  to.characters.push(character);
  to.current = character.id;
  return character;
}

/** Gives `entries` with a value in one blank. */
export function withValue(entries: Entry[], page: string, id: string, value: Value): Entry[] {
  const isKnown = entries.some(isAt(page, id));
  return (isKnown ? entries : align(entries, page, blanksOn(page))).map((entry) =>
    isAt(page, id)(entry) ? { ...entry, value } : entry,
  );
}

/** An element that is drawn from what is saved, and again on any change, in any tab. */
export abstract class Saved extends HTMLElement {
  readonly #watcher = () => this.show();

  protected abstract show(): void;

  connectedCallback(): void {
    watchers.add(this.#watcher);
    this.show();
  }

  disconnectedCallback(): void {
    watchers.delete(this.#watcher);
  }
}

/** The element of one blank. A map's copy of another chapter's names that chapter. */
export abstract class SavedBlank extends Saved {
  get #place() {
    const { savedAs: id = '', savedOn: page = thisPage } = this.dataset;
    return {
      page,
      id,
      isOnSheet: blanksOn(page).find((blank) => blank.id === id)?.sheet !== undefined,
    };
  }

  get value(): Value | undefined {
    const { page, id, isOnSheet } = this.#place;
    return (isOnSheet ? currentOf(shown)?.entries : shown.common)?.find(isAt(page, id))?.value;
  }

  set value(value: Value) {
    const { page, id, isOnSheet } = this.#place;
    change((changed) => {
      if (!isOnSheet) return void (changed.common = withValue(changed.common, page, id, value));
      const character = currentOf(changed) ?? addCharacter(changed);
      character.entries = withValue(character.entries, page, id, value);
      delete character.rolled;
    });
  }
}
