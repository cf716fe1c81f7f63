import { pageRules, type PageSetup } from '../geometry.ts';
import { paintPages } from './backgrounds.ts';
import { undoDisplayScale } from './display-scale.ts';
import { dressPages } from './dress.ts';
import { numberPages, resolveReferences } from './folios.ts';
import { openGalley } from './galley.ts';
import { addHooks } from './hooks.ts';
import { restoreHyphens } from './hyphens.ts';
import { setToCount } from './page-count.ts';
import { Pages } from './pagedjs.ts';
import { loadPictures } from './pictures.ts';
import { reportPages, showSpreads } from './preview.ts';
import { readProof } from './proof.ts';
import type { LaidOut } from './report.ts';
import { summarise } from './summary.ts';

async function layOutBook(element: HTMLElement): Promise<LaidOut> {
  const { title = '', binding } = element.dataset;
  const setup = JSON.parse(element.dataset.setup ?? '') as PageSetup;
  undoDisplayScale();
  const galley = await openGalley(element, setup.trim);
  const pages = await Pages.open(pageRules(setup), binding === 'right' ? 'right' : 'left');
  const { layout, fitted, messages } = setToCount(galley, pages, setup);

  numberPages(pages.all, title);
  resolveReferences(pages.all);
  // While they are hidden, this restyles nothing.
  for (const { element, position } of pages.all) addHooks(element, position);
  for (const page of pages.all) page.element.hidden = false;
  restoreHyphens(pages.all);
  await loadPictures(pages.container);
  await paintPages(pages.all);
  await dressPages(pages.all.map((page) => page.element));

  if (matchMedia('screen').matches) showSpreads(pages.container);
  return {
    summary: { ...summarise(layout), fitted },
    messages: [...galley.messages, ...layout.records.flatMap((one) => one.messages), ...messages],
    readProof: () => readProof(pages.all, galley.blocks),
  };
}

const galley = document.getElementById('galley');
if (galley) window.booklet = layOutBook(galley);
if (import.meta.hot && window.booklet) void reportPages(window.booklet);
