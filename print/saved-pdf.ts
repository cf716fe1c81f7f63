/** A PDF that an author saved from the print dialog, which can be set wrongly in several ways. */
import { type PDFDocument, PDFHexString, PDFName, type PDFRef } from '@cantoo/pdf-lib';
import { BLEED, type Master } from './master.ts';
import { loadPdf, pageContent } from './pdf-objects.ts';
import { numbersOf, readOperations } from './pdf-operations.ts';

export type SavedFault = 'unreadable' | 'other-pages' | 'paper' | 'scale' | 'count';

export interface Bookmark {
  title: string;
  /** 1 for a chapter. */
  depth: number;
  /** From 0. */
  page: number;
  /** In points, from the top of the sheet. */
  top: number;
}

export interface Expected extends Pick<Master, 'trim' | 'pages'> {
  /** What the PDF's title must hold. */
  stamp: string;
  bookmarks: Bookmark[];
}

/** In points. A browser rounds the paper's size. */
const ROUNDING = 2;
const POINTS_IN_PIXEL = 0.75;

/** The PDF as the command line's browser would have given it, or else what is wrong with it. */
export async function readSaved(
  bytes: Uint8Array,
  expected: Expected,
): Promise<Uint8Array | SavedFault> {
  const pdf = await loadPdf(bytes).catch(() => undefined);
  if (!pdf?.catalog) return 'unreadable';
  // The loss check finds what is missing, but not the secrets that another copy has as well.
  if (!pdf.getTitle()?.includes(expected.stamp)) return 'other-pages';
  const { trim } = expected;
  const isSized = pdf.getPages().every((page) => {
    const { width, height } = page.getSize();
    const spare = [width - trim.width - 2 * BLEED, height - trim.height - 2 * BLEED];
    return spare.every((length) => Math.abs(length) < ROUNDING);
  });
  if (!isSized) return 'paper';
  if (isScaled(pdf)) return 'scale';
  if (pdf.getPageCount() !== expected.pages) return 'count';
  addBookmarks(pdf, expected.bookmarks);
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

/** Chromium draws within one matrix for the page, and text within another. Together they turn pixels into points. */
function isScaled(pdf: PDFDocument): boolean {
  if (!pdf.getProducer()?.startsWith('Skia')) return false;
  return !pdf.getPages().some((page) => {
    const [outer = 0, ...inner] = readOperations(pageContent(page), { segments: false })
      .filter(({ name }) => name === 'cm')
      .map((operation) => numbersOf(operation)[0] ?? 0);
    return inner.some((scale) => Math.abs(outer * scale - POINTS_IN_PIXEL) < 0.002);
  });
}

/** The print dialog writes none. */
function addBookmarks(pdf: PDFDocument, bookmarks: Bookmark[]): void {
  const { context } = pdf;

  function branch(entries: Bookmark[], Parent: PDFRef) {
    const groups: Bookmark[][] = [];
    for (const entry of entries) {
      const open = groups.at(-1);
      if (open?.[0] && entry.depth > open[0].depth) open.push(entry);
      else groups.push([entry]);
    }
    const refs = groups.map(() => context.nextRef());
    groups.forEach(([own, ...under], at) => {
      const ref = refs[at];
      if (!own || !ref) return;
      const page = pdf.getPage(own.page);
      const item = context.obj({
        Title: PDFHexString.fromText(own.title),
        Dest: [page.ref, 'XYZ', 0, page.getHeight() - own.top, 0],
        ...{ Parent, Prev: refs[at - 1], Next: refs[at + 1] },
        ...branch(under, ref),
      });
      context.assign(ref, item);
    });
    return refs.length > 0 ? { First: refs[0], Last: refs.at(-1), Count: entries.length } : {};
  }

  const root = context.nextRef();
  context.assign(root, context.obj({ Type: 'Outlines', ...branch(bookmarks, root) }));
  pdf.catalog.set(PDFName.of('Outlines'), root);
}
