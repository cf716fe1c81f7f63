/** All that Rollfold changes inside Paged.js 0.4.3. Each patch fails if what it replaces is gone. */
import { type Chunker, type Handler, type Layout, Previewer, registeredHandlers } from 'pagedjs';

function expectInside(found: boolean, what: string): void {
  if (!found) throw new Error(`Paged.js has no ${what}. Rollfold needs version 0.4.3 exactly.`);
}

export function paginate(
  source: DocumentFragment,
  pageRules: string,
  handlers: (typeof Handler)[],
): Promise<Chunker> {
  // Of its own handlers only the one for `@page` is needed. The others search the whole book, or
  // restyle it, for every page.
  const atPage = registeredHandlers.filter((handler) => 'onAtPage' in handler.prototype);
  expectInside(atPage.length > 0, 'handler for @page');
  registeredHandlers.splice(0, Infinity, ...atPage, ...handlers);

  // It would wait for an animation frame after each page.
  const previewer = new Previewer();
  expectInside('tick' in previewer.chunker.q, 'tick in its queue');
  previewer.chunker.q.tick = (next) => queueMicrotask(next);

  // Outside any layer, its styles would outrank every theme's.
  const { polisher } = previewer as unknown as { polisher: { insert(css: string): Element } };
  expectInside('insert' in polisher, 'way to insert styles');
  const insert = polisher.insert.bind(polisher);
  polisher.insert = (css) => insert(`@layer layout{${css}}`);
  return previewer.preview(source, [{ '': pageRules }], document.body);
}

/** Its own search for the end of a page loses and repeats text. */
export function replaceBreakSearch(layout: Layout, search: Layout['findBreakToken']): void {
  expectInside('findBreakToken' in layout, 'search for a break');
  layout.findBreakToken = search;
}
