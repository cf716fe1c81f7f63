import type { Excerpt, Place } from '../../../src/model/preview-report.ts';
import { geometry, type PageSetup } from '../../geometry.ts';
import { Layout } from '../break/layout.ts';
import { type Flow, inOneSection, sectionOf, selfOrWithin } from '../flow.ts';
import { marksOf } from '../marks.ts';
import type { Galley } from '../measure/galley.ts';
import type { Pages } from '../pagedjs.ts';
import type { Fitted } from './fill-sheets.ts';
import { type Aim, setBook } from './set-book.ts';

/** Sets a few pages for a preview, with blanks for those before them. The whole book may differ a little. */
export async function setExcerpt(
  galley: Galley,
  pages: Pages,
  whole: PageSetup,
  excerpt: Excerpt,
): Promise<Fitted> {
  const { firstPage, lastPage, from, to, fitted } = excerpt;
  const setup = { ...whole, pad: false, hasBackCover: false };
  const page = geometry(setup, fitted);
  const all = galley.flowFor(page, (fitted ?? setup).chapterStart);
  const flow = all.slice(from && indexOf(all, from), to && indexOf(all, to));
  const layout = new Layout(pages, galley.notes, setup, page);
  while (layout.count < firstPage - 1) layout.addBlank();
  const set = (aim?: Aim) => {
    layout.keep(firstPage - 1);
    return setBook(layout, flow, { aim });
  };
  await set();
  if (fitted && layout.count !== lastPage)
    await set({ pages: lastPage, lengths: layout.lengths, doubt: 0 });
  return { layout, fitted, messages: [] };
}

const lineOf = (block: HTMLElement) => Number(marksOf(selfOrWithin(block, '[data-line]')[0]).line);

/** The first block from a place on, with any before it that have no line, such as a chapter's picture. */
function indexOf(flow: Flow, { file, line }: Place): number | undefined {
  const isInFile = (block: HTMLElement) => marksOf(sectionOf(block)).file === file;
  const found = flow.find((block) => isInFile(block) && lineOf(block) >= line);
  if (!found) return flow.findLastIndex(isInFile) + 1 || undefined;
  const before = flow.slice(0, flow.indexOf(found));
  return before.findLastIndex((block) => lineOf(block) > 0 || !inOneSection(block, found)) + 1;
}
