import { hasFolios } from '../../src/model/format.ts';
import { chapterLabel } from '../../src/theme/heading-hooks.ts';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { RenderContext } from '../../src/model/context.ts';
import type { Book, Chapter } from '../../src/model/book.ts';
import { chapterPrintOf } from '../../src/model/page-look.ts';
import { chapterProperties } from '../../src/theme/hooks.ts';
import { direction } from '../../src/words/direction.ts';
import { geometry, pageSetup } from '../geometry.ts';
import { addAddresses } from './addresses.ts';
import { joinAnchors } from './anchors.ts';
import { contentsList, listParts } from './contents.ts';
import { holdFootnotes } from './footnotes.ts';
import { hyphenate } from './hyphens.ts';
import { measureListings } from './listings.ts';
import { setLists } from './lists.ts';
import { markMapKeys } from './map-keys.ts';
import { markParagraphs } from './paragraphs.ts';
import { addReferences } from './references.ts';
import { applyLook, divideAtFixedPages, inPrintOrder, markColumns } from './sections.ts';
import { makeStatic } from '../../src/render/static.ts';
import { backIndex } from './back-index.ts';
import { addImprint, retitle, titleOneSheet } from './titles.ts';
import { unfoldTables } from './unfold.ts';
import { select } from 'hast-util-select';
import { tailpieceOf } from '../../src/blocks/icons/ornament.ts';
import { renderNodes } from '../../src/render/render.ts';

/** In pages: from here, running heads name a chapter's sections. */
const LENGTHY = 12;

/** Turns the rendered chapters into one book with its contents and index. */
export function prepareCopy(
  rendered: { chapter: Chapter; tree: Root }[],
  context: RenderContext,
): Element[] {
  const { book, edition, assets } = context;
  const { language, print, url } = book.settings;
  const setup = pageSetup(print, edition.page);
  const chapters = inPrintOrder(rendered).map(({ chapter, tree, inside }) => {
    const section = sectionOf(chapter, tree, book);
    if (inside) Object.assign(section.properties, { dataInside: inside, dataPages: 1 });
    const usual = { columns: chapter.worksheet ? 1 : setup.columns, folio: inside && false };
    const own = chapterPrintOf(chapter.frontmatter);
    applyLook(section, { ...usual, ...own });
    retitle(section, own.title);
    markColumns(section);
    const endsPage =
      setup.chapterStart !== 'run-on' &&
      print.format === 'booklet' &&
      !inside &&
      !chapter.worksheet;
    if (endsPage && !select('.fixed-pages, .art[data-fill]', section))
      section.children.push(...renderNodes(tailpieceOf(chapter, context), context));
    return section;
  });

  titleOneSheet(chapters, book);
  addImprint(chapters, context);

  // A rough count is enough to choose the depth of the contents and the room for a page number.
  const { text, typeSize, leading } = geometry(setup);
  const pageful = (text.width / (typeSize * 0.55)) * (text.height / leading);
  const pages = toString(h(null, chapters)).replace(/\s+/g, ' ').length / pageful + chapters.length;
  const blank = '0'.repeat(String(Math.ceil(pages * 2 + 10)).length);

  chapters.forEach(makeStatic);
  const targets = joinAnchors(chapters, url);
  const contents = contentsList(chapters, { settings: book.settings, pages, blank });
  const index = backIndex(book, { sections: chapters, targets, blank });

  for (const chapter of chapters) {
    if (toString(chapter).length > LENGTHY * pageful) chapter.properties.dataLengthy = '';
    if (print.addresses) addAddresses(chapter);
    unfoldTables(chapter);
    setLists(chapter);
    markMapKeys(chapter);
    measureListings(chapter);
    markParagraphs(chapter);
    addReferences(chapter, book.settings, blank);
    holdFootnotes(chapter);
    hyphenate(chapter, language, assets.hyphenation);
  }
  if (setup.chapterStart !== 'run-on' && print.contents !== false && hasFolios(print))
    listParts(chapters, blank);

  const placed = (inside?: string) =>
    chapters
      .filter(({ properties }) => properties.dataInside === inside)
      .flatMap(divideAtFixedPages);
  const sections = [placed('front'), contents ?? [], placed(), index ?? [], placed('back')].flat();
  if (direction(language) === 'rtl') {
    for (const section of sections) section.properties.dir = 'rtl';
  }
  return sections;
}

function sectionOf(chapter: Chapter, tree: Root, book: Book): Element {
  const [label, style] = [chapterLabel(book, chapter), chapterProperties(book, chapter)];
  return h(
    'section.chapter',
    {
      style,
      dataChapter: chapter.slug,
      dataFile: chapter.file,
      dataTitle: chapter.title,
      dataLabel: label,
      dataRenumbered: style.includes(`--chapter-number:${label};`) ? undefined : '',
      dataUnlisted: chapter.unlisted ? '' : undefined,
      dataDepth: String(chapter.depth),
      dataWorksheet: chapter.worksheet ? '' : undefined,
    },
    tree.children,
  );
}
