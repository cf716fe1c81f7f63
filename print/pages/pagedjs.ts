/**
 * The one place that touches Paged.js. It reads the `@page` rules and makes each page, with its
 * bleed, margin boxes and footnote area. Rollfold fills the pages itself, for two reasons: Paged.js's
 * search for a page's end loses and repeats text, and it can't set a page a second way.
 */
import { Chunker, type Page as Made, Polisher, registeredHandlers } from 'pagedjs';

export interface PageBox extends Pick<Made, 'element' | 'area' | 'position' | 'blank'> {
  /** Holds the page's text. */
  wrapper: HTMLElement;
  /** Holds its footnotes. */
  foot: HTMLElement;
}

/** Selectors for the parts of a page. `styles/pagedjs.css` has their styles. */
export const PARTS = {
  /** The page with its bleed. */
  sheet: '.pagedjs_sheet',
  trim: '.pagedjs_pagebox',
  headAndFoot: '.pagedjs_margin-top, .pagedjs_margin-bottom',
  textAndNotes: '.pagedjs_area',
  text: '.pagedjs_page_content',
};

export const marginBox = (page: Element, edge: string, side: string): Element | null =>
  page.querySelector(`.pagedjs_margin-${edge}-${side} > .pagedjs_margin-content`);

/** Whether a cover or a plate has the whole page. */
export const isMarginless = (page: Element): boolean => page.classList.contains('marginless');

export function setMarginless(page: Element, marginless: boolean): void {
  page.classList.toggle('marginless', marginless);
}

/** None of this is Paged.js's public interface, so another version may lack it. */
function expectInside<Part>(part: Part | null | undefined, name: string): Part {
  if (!part) throw new Error(`Paged.js has no ${name}. Rollfold needs version 0.4.3 exactly.`);
  return part;
}

export class Pages {
  readonly all: PageBox[] = [];
  readonly #chunker = new Chunker();
  /** Holds the page in hand. The rest are out of the document, or each new one would restyle them. */
  readonly #stage = Object.assign(document.createElement('div'), { className: 'pagedjs_pages' });
  readonly #boundOnRight: boolean;

  private constructor(boundOnRight: boolean) {
    this.#boundOnRight = boundOnRight;
  }

  static async open(pageRules: string, binding: 'left' | 'right'): Promise<Pages> {
    const pages = new Pages(binding === 'right');
    const chunker = pages.#chunker;
    for (const method of ['setup', 'addPage', 'removePages']) {
      expectInside(method in chunker, `Chunker.${method}`);
    }
    // Its other handlers search the whole book, or restyle it, for every page.
    const AtPage = registeredHandlers.find((handler) => 'onAtPage' in handler.prototype);
    const polisher = new Polisher(false);
    // Outside any layer, its styles would outrank every theme's.
    expectInside('insert' in polisher, 'Polisher.insert');
    const insert = polisher.insert.bind(polisher);
    polisher.insert = (css) => insert(`@layer layout{${css}}`);
    polisher.setup();
    new (expectInside(AtPage, 'handler for @page'))(chunker, polisher);
    await polisher.add({ '': pageRules });
    chunker.setup(document.body);
    chunker.pagesArea.replaceWith(pages.#stage);
    return pages;
  }

  get container(): HTMLElement {
    return this.#chunker.pagesArea;
  }

  /** A page can be measured until it is closed. */
  add({ blank = false } = {}): PageBox {
    const made = this.#chunker.addPage(blank);
    const { element, area, position } = made;
    // It took this from a page that had no size yet.
    area.style.columnWidth = 'var(--trim-width)';
    this.#stage.append(element);
    // It takes every book to be bound on the left.
    if (this.#boundOnRight) {
      for (const side of ['left', 'right']) element.classList.toggle(`pagedjs_${side}_page`);
    }
    element.classList.add(element.matches('.pagedjs_left_page') ? 'left-page' : 'right-page');
    this.#chunker.hooks.finalizePage.triggerSync(element, made);
    expectInside(element.querySelector('.hasContent'), 'way to show margin boxes');
    const notes = element.querySelector<HTMLElement>('.pagedjs_footnote_inner_content');
    const foot = expectInside(notes, 'footnote area');
    const page = { element, area, position, blank, foot, wrapper: made.createWrapper() };
    this.all.push(page);
    return page;
  }

  /** Puts a page away, so that it costs later pages nothing. */
  close(page: PageBox): void {
    this.container.append(page.element);
  }

  /** Brings every page out again. */
  show(): void {
    this.#stage.replaceWith(this.container);
  }

  /** Takes back every page after the first `count`. */
  keep(count: number): void {
    this.#chunker.removePages(count);
    this.all.splice(count);
  }
}

/** The first page is a recto, whichever edge is bound. */
export const isRecto = (position: number): boolean => position % 2 === 0;

/** Shortens the text area, to make room for the footnotes. */
export function reserveFoot({ area }: PageBox, height: number): void {
  area.parentElement?.style.setProperty('--pagedjs-footnotes-height', `${height}px`);
}
