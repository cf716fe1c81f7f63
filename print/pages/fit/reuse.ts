import type { Layout, SavedRecord } from '../break/layout.ts';
import type { Notes } from '../break/notes.ts';
import { type Flow, sectionOf } from '../flow.ts';
import { marksOf } from '../marks.ts';
import type { Galley } from '../measure/galley.ts';
import { isRecto } from '../pagedjs.ts';

/** The pages of a run, and of any that ran on from it. */
interface Passage {
  runs: number;
  /** A digest of those runs and of the next, which has a say in how they end. */
  source: string;
  pages: SavedRecord[];
}

type Passages = Partial<Record<string, Passage>>;

/** Takes from an earlier layout the pages of each chapter that would come out the same. */
export class Reuse {
  readonly #earlier: Passages;
  readonly #used: Passages = {};
  readonly #notes: Notes;
  /** All that bears on every page. */
  readonly #surroundings: string;
  readonly #sections = new WeakMap<HTMLElement, Promise<string>>();

  constructor(earlier: string | undefined, galley: HTMLElement, { notes, messages }: Galley) {
    this.#earlier = JSON.parse(earlier ?? '{}') as Passages;
    this.#notes = notes;
    const styles = [...document.querySelectorAll('style, link, script')];
    const shells = [document.documentElement, galley].map((one) => one.cloneNode() as Element);
    // Letters that no font had take other room once one is installed.
    const lacking = messages.map(({ subject }) => subject);
    const markup = [...styles, ...shells].map(({ outerHTML }) => outerHTML);
    this.#surroundings = [...markup, ...lacking].join('');
  }

  /** For the next layout to be given. */
  toString(): string {
    return JSON.stringify(this.#used);
  }

  /**
   * Adds the pages of the first of `runs`, and returns how many runs they hold. `set` does the same
   * afresh. Reused pages don't know what was left to set on each, so `isNeeded` may ask for fresh ones.
   */
  async setOrReuse(
    layout: Layout,
    runs: Flow[],
    set: () => Promise<number>,
    isNeeded: (next: Flow | undefined) => boolean,
  ): Promise<number> {
    // Before any is set: a section with pages of its own is scaled in place.
    for (const [first] of runs) if (first) void this.#digestOf(sectionOf(first));
    const start = layout.count;
    const place = [layout.geometry, start === 0, isRecto(start), await this.#sourceOf(runs, 1)];
    const key = await digest(this.#surroundings + JSON.stringify(place));
    const old = this.#earlier[key];
    const isSame = old && old.source === (await this.#sourceOf(runs, old.runs + 1));
    if (isSame && !isNeeded(runs[old.runs]) && old.pages.every((one) => layout.addSaved(one))) {
      this.#used[key] = old;
      return old.runs;
    }

    layout.keep(start);
    const count = await set();
    const pages = layout.save(start);
    // A message may name its page.
    if (pages.every(({ record }) => record.messages.length === 0)) {
      this.#used[key] = { runs: count, source: await this.#sourceOf(runs, count + 1), pages };
    }
    return count;
  }

  async #sourceOf(runs: Flow[], count: number): Promise<string> {
    const each = runs.slice(0, count).map(async (run) => {
      const sections = [...new Set(run.map(sectionOf))].map((one) => this.#digestOf(one));
      return [marksOf(run[0]).number, await Promise.all(sections)];
    });
    return digest(JSON.stringify(await Promise.all(each)));
  }

  #digestOf(section: HTMLElement): Promise<string> {
    const html = () => [section, ...this.#notes.calledIn(section)].map((one) => one.outerHTML);
    const known = this.#sections.get(section) ?? digest(html().join(''));
    this.#sections.set(section, known);
    return known;
  }
}

async function digest(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
