import { beside, variantOf } from '../flow.ts';
import { marksOf } from '../marks.ts';
import { copyOf } from '../origins.ts';
import { type PageBox, reserveFoot } from '../pagedjs.ts';

/** The share of a page that its footnotes may take. */
const MOST = 0.6;

/** The footnotes of a book, which wait outside the text until their calls are on a page. */
export class Notes {
  readonly #held = new Map<string, Element>();
  /** Pages on which the notes have left no room for the text. */
  readonly #crowded = new WeakSet<PageBox>();

  constructor(galley: HTMLElement) {
    for (const note of galley.querySelectorAll('.footnote')) {
      this.#held.set(note.id, note);
      note.remove();
    }
  }

  calledIn(element: HTMLElement): Element[] {
    return callsIn(element).flatMap((call) => this.#held.get(marksOf(call).note ?? '') ?? []);
  }

  clear(page: PageBox): void {
    this.#crowded.delete(page);
    if (page.foot.hasChildNodes()) page.foot.replaceChildren();
    reserveFoot(page, 0);
  }

  /** Gives up setting notes on this page. */
  crowd(page: PageBox): void {
    this.clear(page);
    this.#crowded.add(page);
  }

  areCrowded(page: PageBox): boolean {
    return this.#crowded.has(page);
  }

  /**
   * Sets the note of each call that is on the page, and shortens the text area to make room.
   * Returns the call before which the page must end, if the notes have filled their share.
   */
  place(page: PageBox, edge: number): Element | undefined {
    if (this.#crowded.has(page)) return undefined;
    const { area, foot } = page;
    const offPage = (call: Element) => call.getBoundingClientRect().left > edge;
    const placed = new Set([...foot.children].map(({ id }) => id));
    for (const call of callsIn(area)) {
      const note = this.#held.get(marksOf(call).note ?? '');
      if (!note || placed.has(note.id)) continue;
      if (offPage(call)) break;
      foot.dir = call.closest<HTMLElement>('[dir]')?.dir ?? '';
      const copy = foot.appendChild(copyOf(note));
      const height = foot.offsetHeight;
      if (height > (area.parentElement?.clientHeight ?? 0) * MOST) {
        copy.remove();
        return call;
      }
      reserveFoot(page, height);
      // The note has pushed out its own call. It stays for now, or the call would come back.
      if (offPage(call)) break;
    }
    return undefined;
  }

  /** Takes back the notes whose calls went to the next page after all. */
  settle(page: PageBox): void {
    const { area, foot } = page;
    if (!foot.hasChildNodes()) return;
    const called = new Set(callsIn(area).map((call) => marksOf(call).note));
    for (const note of [...foot.children]) if (!called.has(note.id)) note.remove();
    reserveFoot(page, foot.offsetHeight);
  }

  /** A block followed by its notes, for where they can't both be on one page; none if it has none. */
  setBeneath(block: HTMLElement): HTMLElement[] | undefined {
    if (callsIn(block).length === 0) return undefined;
    const variant = variantOf(block);
    const list = beside(block, document.createElement('div'));
    list.className = 'block-notes';
    for (const call of callsIn(variant)) {
      const note = this.#held.get(marksOf(call).note ?? '');
      if (note) list.appendChild(copyOf(note)).classList.remove('footnote');
      delete marksOf(call).note;
    }
    return [variant, list];
  }
}

const callsIn = (element: HTMLElement) => [...element.querySelectorAll<HTMLElement>('[data-note]')];
