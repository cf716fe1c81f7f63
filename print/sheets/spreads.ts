import { coversOf } from '../../src/model/format.ts';
import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFObjectCopier,
  type PDFPage,
  PDFRef,
  PrintScaling,
} from '@cantoo/pdf-lib';
import type { Book } from '../../src/model/book.ts';
import { direction } from '../../src/words/direction.ts';
import { entry, hasName, loadPdf, numbersAt } from '../pdf-objects.ts';
import { facingPages } from './impose.ts';
import type { Size } from './paper.ts';
import { readArtwork, SheetPdf } from './sheet-pdf.ts';

/** The spread that a page went to, and what to add to a point to find it there. */
interface Moved {
  spread: PDFPage;
  x: number;
  y: number;
}

const name = (key: string) => PDFName.of(key);

/** The booklet as it lies open, two pages at a time, with its links and bookmarks. */
export async function makeSpreads(booklet: Uint8Array, trim: Size, book: Book) {
  const artwork = readArtwork(await loadPdf(booklet));
  const { source } = artwork;
  const { language, print } = book.settings;
  const sheets = await SheetPdf.create(artwork, book);
  const { context, catalog } = sheets.document;
  const copier = PDFObjectCopier.for(source.context, context);
  const moved = new Map<PDFObject | undefined, Moved>();

  for (const pages of facingPages(
    artwork.pages.length,
    direction(language),
    coversOf(print).back,
  )) {
    const placed = pages.map((page, at) => ({ page, box: { ...trim, x: at * trim.width, y: 0 } }));
    const spread = sheets.addSide({ ...trim, width: pages.length * trim.width }, placed);
    for (const { page, box } of placed) {
      const old = source.getPage(page - 1);
      moved.set(old.ref, { spread, x: box.x - old.getTrimBox().x, y: -old.getTrimBox().y });
    }
  }

  /** What a link or a bookmark leads to, as entries for its copy. */
  function target(link: PDFDict) {
    const [action, given] = [entry(link, 'A'), entry(link, 'Dest')];
    if (action) return { A: copier.copy(action) };
    const names = entry(source.catalog, 'Dests');
    const place =
      given instanceof PDFName && names instanceof PDFDict ? names.lookup(given) : given;
    const to = place instanceof PDFArray && moved.get(place.get(0));
    if (!to) return {};
    const [x = 0, y = 0] = [2, 3].map((at) => place.lookupMaybe(at, PDFNumber)?.asNumber());
    return { Dest: [to.spread.ref, 'XYZ', Math.max(0, x + to.x), y + to.y, null] };
  }

  for (const page of source.getPages()) {
    const to = moved.get(page.ref);
    for (const each of page.node.Annots()?.asArray() ?? []) {
      const link = source.context.lookup(each, PDFDict);
      if (!hasName(link, 'Subtype', 'Link')) continue;
      const Rect = numbersAt(link, 'Rect')?.map(
        (edge, at) => edge + (to?.[at % 2 ? 'y' : 'x'] ?? 0),
      );
      const Contents = entry(link, 'Contents');
      const copy = { Type: 'Annot', Subtype: 'Link', Border: [0, 0, 0], Rect, Contents };
      to?.spread.node.addAnnot(context.register(context.obj({ ...copy, ...target(link) })));
    }
  }

  copyBookmarks(source, sheets.document, target);
  catalog.set(name('PageLayout'), name('OneColumn'));
  catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.AppDefault);
  catalog.getOrCreateViewerPreferences().setDisplayDocTitle(true);
  return sheets.document.save();
}

function copyBookmarks(from: PDFDocument, to: PDFDocument, target: (link: PDFDict) => object) {
  const copies = new Map<PDFRef, PDFRef>();
  const copyOf = (ref: PDFRef) => copies.get(ref) ?? copies.set(ref, to.context.nextRef()).get(ref);
  const top = from.catalog.get(name('Outlines'));
  const first = top instanceof PDFRef && copyOf(top);
  if (!first) return;
  to.catalog.set(name('Outlines'), first);
  // The map grows as each bookmark names its neighbours.
  for (const [ref, copyRef] of copies) {
    const bookmark = from.context.lookup(ref, PDFDict);
    const relatives = ['Parent', 'First', 'Last', 'Prev', 'Next'].map((key) => {
      const relative = bookmark.get(name(key));
      return [key, relative instanceof PDFRef ? copyOf(relative) : undefined] as const;
    });
    const own = { Title: entry(bookmark, 'Title'), Count: entry(bookmark, 'Count') };
    to.context.assign(
      copyRef,
      to.context.obj({ ...own, ...Object.fromEntries(relatives), ...target(bookmark) }),
    );
  }
}
