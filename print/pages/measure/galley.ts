import type { Message } from '../../../src/model/book.ts';
import type { PageStyle } from '../../../src/model/page-style.ts';
import { customProperties, type Geometry } from '../../geometry.ts';
import { marksOf } from '../marks.ts';
import { arrangeOpenings, halveSpreads } from './art.ts';
import { listBlocks, wrapInSpan } from './blocks.ts';
import { markEntries } from './entries.ts';
import { type Flow, flowOf } from '../flow.ts';
import { markForcedBreaks } from './forced-breaks.ts';
import { missingGlyphs } from './glyphs.ts';
import { Notes } from '../break/notes.ts';
import { copyOf } from '../origins.ts';
import { loadPictures } from './pictures.ts';
import type { TextBlock } from '../report.ts';
import { fitTables } from './tables.ts';

/** The width of an average letter, in ems. */
const LETTER = 0.44;

/** The book as one long column, with its styles applied, where it can be measured before it is set. */
export interface Galley {
  blocks: Map<string, TextBlock>;
  messages: Message[];
  notes: Notes;
  /** Readies a fresh copy of the book for pages of this geometry, which becomes the document's. */
  flowFor(geometry: Geometry, chapterStart: PageStyle['chapterStart']): Flow;
}

export async function openGalley(galley: HTMLElement, trim: Geometry['trim']): Promise<Galley> {
  document.head.append(...galley.querySelectorAll('style:not(svg *)'));
  const [messages] = await Promise.all([
    loadPictures(galley),
    Promise.allSettled([...document.fonts].map((face) => face.load())),
  ]);

  galley.hidden = false;
  wrapLooseText(galley);
  const blocks = listBlocks(galley);
  messages.push(...missingGlyphs([...blocks.values()], getComputedStyle(galley).fontFamily));
  const notes = new Notes(galley);
  halveSpreads(galley, trim);
  // By this a block is known from one layout to the next.
  [...galley.children].forEach(({ children }, section) => {
    [...children].forEach((block, at) => block.setAttribute('data-number', `${section}-${at}`));
  });
  const original = copyOf(galley);

  const flowFor: Galley['flowFor'] = (geometry, chapterStart) => {
    if (!galley.hasChildNodes()) galley.append(...copyOf(original).children);
    document.documentElement.style.cssText += `;${customProperties(geometry)}`;
    marksOf(galley).chapterStart = chapterStart;
    galley.hidden = false;
    markForcedBreaks(galley);
    fitTables(galley);
    galley.hidden = true;
    arrangeOpenings(galley);
    markEntries(galley, measureOf(geometry));
    const sections = [...galley.children] as HTMLElement[];
    galley.replaceChildren();
    return flowOf(sections);
  };
  return { blocks, messages, notes, flowFor };
}

export const measureOf = ({ text, typeSize, leading }: Geometry) => ({
  across: text.width / (typeSize * LETTER),
  down: text.height / leading,
});

/** A component may leave words in a section that no element holds, and only elements flow. */
function wrapLooseText(galley: HTMLElement): void {
  for (const node of [...galley.children].flatMap((section) => [...section.childNodes])) {
    if (node instanceof Text && node.data.trim()) wrapInSpan(node);
  }
}
