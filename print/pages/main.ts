import type { Excerpt } from '../../src/model/preview-report.ts';
import { pageRules, type PageSetup } from '../geometry.ts';
import { paintPages } from './finish/backgrounds.ts';
import { undoDisplayScale } from './display-scale.ts';
import { keepFurnitureOnPage } from './finish/furniture.ts';
import { settlePictures } from './finish/pictures.ts';
import { numberPages, resolveReferences } from './finish/folios.ts';
import { marksOf } from './marks.ts';
import { openGalley } from './measure/galley.ts';
import { addHooks } from './finish/hooks.ts';
import { stretchSheets } from './finish/character-sheets.ts';
import { restoreHyphens } from './finish/hyphens.ts';
import { setExcerpt } from './fit/excerpt.ts';
import { Reuse } from './fit/reuse.ts';
import { setToCount } from './fit/page-count.ts';
import { Pages } from './pagedjs.ts';
import { loadPictures } from './measure/pictures.ts';
import { reportPages, showSpreads } from './preview.ts';
import { readProof } from './proof/read.ts';
import type { LaidOut } from './report.ts';
import { summarise } from './proof/summary.ts';

async function layOutBook(element: HTMLElement): Promise<LaidOut> {
  const { title = '', binding } = marksOf(element);
  const setup = JSON.parse(marksOf(element).setup ?? '') as PageSetup;
  const excerpt = JSON.parse(marksOf(element).excerpt ?? 'null') as Excerpt | null;
  undoDisplayScale();
  const galley = await openGalley(element, setup.trim);
  const reuse =
    window.savedBookletPages && new Reuse(await window.savedBookletPages(), element, galley);
  const pages = await Pages.open(pageRules(setup), binding === 'right' ? 'right' : 'left');
  const { layout, fitted, messages } = await (excerpt
    ? setExcerpt(galley, pages, setup, excerpt)
    : setToCount(galley, pages, setup, reuse));

  numberPages(pages.all, title, setup);
  resolveReferences(pages.all, excerpt?.pageOf);
  // While they are put away, this restyles nothing.
  for (const { element, position } of pages.all) addHooks(element, position);
  pages.show();
  restoreHyphens(pages.all, layout.records);
  stretchSheets(pages.all);
  messages.push(...keepFurnitureOnPage(pages.all));
  await loadPictures(pages.container);
  await paintPages(pages.all);
  await settlePictures(pages.all.map((page) => page.element));

  if (matchMedia('screen').matches) showSpreads(pages.container);
  return {
    summary: { ...summarise(layout), fitted },
    messages: [...galley.messages, ...layout.records.flatMap((one) => one.messages), ...messages],
    readProof: () => readProof(pages.all, galley.blocks),
    savePages: () => reuse?.toString(),
  };
}

const galley = document.getElementById('galley');
if (galley) window.booklet = layOutBook(galley);
if (galley?.matches('[data-previewing]:not([data-excerpt])') && window.booklet)
  void reportPages(window.booklet);
