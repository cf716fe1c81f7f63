/** The part of Paged.js 0.4.3 that Rollfold uses. The package has no types of its own. */
declare module 'pagedjs' {
  export interface Page {
    element: HTMLElement;
    /** The text area. What doesn't fit flows into a second column, far off to the right. */
    area: HTMLElement;
    blank?: boolean;
    /** Counted from 0. */
    position: number;
    createWrapper(): HTMLElement;
  }

  export class Chunker {
    pagesArea: HTMLElement;
    hooks: { finalizePage: { triggerSync(element: HTMLElement, page: Page): void } };
    setup(into: Element): void;
    addPage(blank: boolean): Page;
    removePages(from: number): void;
  }

  export class Polisher {
    constructor(setup: boolean);
    /** Adds its base styles to the document. */
    setup(): void;
    insert(css: string): Element;
    /** Parses style sheets, each given as `{ url: css }`, and adds what it makes of them. */
    add(...sheets: Record<string, string>[]): Promise<string>;
  }

  export const registeredHandlers: (new (chunker: Chunker, polisher: Polisher) => object)[];
}
