import { Previewer, registeredHandlers } from 'pagedjs';
import artHandlers from './art.ts';
import { Breaks } from './breaks.ts';
import { Folios } from './folios.ts';
import { prepareGalley } from './galley.ts';
import { Hyphens } from './hyphens.ts';
import { showSpreads } from './preview.ts';
import { readProof } from './proof.ts';
import type { Typeset } from './report.ts';
import { summarise } from './summary.ts';

async function typeset(galley: HTMLElement): Promise<Typeset> {
  const { pageRules = '' } = galley.dataset;
  const { source, blocks, warnings } = await prepareGalley(galley);

  // Of Paged.js's own handlers only the one for `@page` is needed. The others search the whole
  // book, or restyle it, for every page.
  const atPage = registeredHandlers.filter((handler) => 'onAtPage' in handler.prototype);
  registeredHandlers.splice(0, Infinity, ...atPage, Breaks, ...artHandlers, Folios, Hyphens);

  const previewer = new Previewer();
  // Paged.js would wait for an animation frame after each page.
  previewer.chunker.q.tick = (next) => queueMicrotask(next);
  const { pages, pagesArea } = await previewer.preview(source, [{ '': pageRules }], document.body);

  const summary = summarise(pages);
  if (matchMedia('screen').matches) showSpreads(pagesArea);
  return { ...summary, warnings, readProof: () => readProof(pages, blocks) };
}

const galley = document.getElementById('galley');
if (galley) window.booklet = typeset(galley);
