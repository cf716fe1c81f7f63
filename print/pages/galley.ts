import type { Message } from '../../src/model/book.ts';
import { listBlocks } from './blocks.ts';
import { markForcedBreaks } from './forced-breaks.ts';
import { missingGlyphs } from './glyphs.ts';
import { loadPictures } from './pictures.ts';
import type { Block } from './report.ts';
import { fitTables } from './tables.ts';

/**
 * Works on the book while it is still one long column, with its styles applied: Paged.js keeps its
 * source out of the document, where nothing can be measured.
 */
export async function prepareGalley(
  galley: HTMLElement,
): Promise<{ source: DocumentFragment; blocks: Block[]; warnings: Message[] }> {
  document.head.append(...galley.querySelectorAll('style:not(svg *)'));
  const [warnings] = await Promise.all([
    loadPictures(galley),
    Promise.allSettled([...document.fonts].map((face) => face.load())),
  ]);

  galley.hidden = false;
  const blocks = listBlocks(galley);
  warnings.push(...missingGlyphs(blocks, getComputedStyle(galley).fontFamily));
  markForcedBreaks(galley);
  fitTables(galley);
  galley.hidden = true;

  const source = document.createDocumentFragment();
  source.append(...galley.children);
  return { source, blocks, warnings };
}
