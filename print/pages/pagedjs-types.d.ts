/** The part of Paged.js 0.4.3 that Rollfold uses. The package has no types of its own. */
declare module 'pagedjs' {
  /** Where the next page starts, in the source. */
  export interface BreakToken {
    node: Node;
    offset: number;
  }

  /** Fills one page. */
  export interface Layout {
    /** The page's text area. What doesn't fit flows into a second column, far off to the right. */
    element: HTMLElement;
    /** How many characters are copied to the page before `findBreakToken` is called. */
    maxChars: number;
    findBreakToken(wrapper: HTMLElement): BreakToken | undefined;
    breakAt(node: Node, offset?: number): BreakToken;
  }

  export interface Page {
    element: HTMLElement;
    area: HTMLElement;
    /** Holds the page's text; a blank page has none. */
    wrapper?: HTMLElement;
    blank?: boolean;
    /** Counted from 0. */
    position: number;
    removeListeners(): void;
  }

  export interface Chunker {
    pages: Page[];
    pagesArea: HTMLElement;
    source: DocumentFragment;
    q: { tick: (next: () => void) => void };
    /** With `force`, adds a blank page. */
    handleBreaks(node: Node | undefined, force: boolean): Promise<void>;
  }

  /** Each method that is named after a hook is called by it. */
  export class Handler {
    constructor(chunker: Chunker, polisher: unknown, caller: unknown);
    chunker: Chunker;
  }

  export class Previewer {
    chunker: Chunker;
    preview(content: Node, styles: Record<string, string>[], into: Element): Promise<Chunker>;
  }

  export const registeredHandlers: (typeof Handler)[];
}
