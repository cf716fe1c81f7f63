import artHandlers from './art.ts';
import { Breaks } from './breaks.ts';
import { dressPages } from './dress.ts';
import { Folios } from './folios.ts';
import { prepareGalley } from './galley.ts';
import { Hyphens } from './hyphens.ts';
import { paginate } from './pagedjs.ts';
import { showSpreads } from './preview.ts';
import { readProof } from './proof.ts';
import type { LaidOut } from './report.ts';
import { summarise } from './summary.ts';

async function layOutBook(galley: HTMLElement): Promise<LaidOut> {
  const { pageRules = '' } = galley.dataset;
  const { source, blocks, warnings } = await prepareGalley(galley);

  const handlers = [Breaks, ...artHandlers, Folios, Hyphens];
  const { pages, pagesArea } = await paginate(source, pageRules, handlers);

  await dressPages(pages.map(({ element }) => element));

  const summary = summarise(pages);
  if (matchMedia('screen').matches) showSpreads(pagesArea);
  return { ...summary, warnings, readProof: () => readProof(pages, blocks) };
}

const galley = document.getElementById('galley');
if (galley) window.booklet = layOutBook(galley);
