import { PDFDict, type PDFDocument, PDFRawStream, PDFRef } from '@cantoo/pdf-lib';
import { textOf, encode, entry, hasName, numberAt } from '../pdf-objects.ts';
import { inspectPage } from './page-contents.ts';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = [number, number, number];

export const luma = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;

// Strings are matched too, so that words in them are never taken for a colour.
const STRING_OR_COLOUR =
  /\((?:\\.|[^\\)])*\)|(?<![^\s])([\d.]+)\s+([\d.]+)\s+([\d.]+)\s+(rg|RG)\b/gs;

/** The grey to print in place of a colour, if any. `ofText` says whether some text is set in it. */
type GreyFor = (colour: Rgb, ofText: boolean) => number | undefined;

/** Repaints the flat RGB colours of a loaded document. */
export function recolour(document: PDFDocument, greyFor: GreyFor): void {
  const { context } = document;
  const ofText = new Set(
    document.getPages().flatMap((page) => inspectPage(page).textColours.map(String)),
  );
  const repaint = (whole: string, red?: string, green?: string, blue?: string, name?: string) => {
    const colour: Rgb = [Number(red), Number(green), Number(blue)];
    const grey = name ? greyFor(colour, ofText.has(String(colour))) : undefined;
    return grey === undefined ? whole : `${grey.toFixed(3)} ${name === 'rg' ? 'g' : 'G'}`;
  };
  for (const ref of drawings(document)) {
    const stream = context.lookup(ref);
    if (!(stream instanceof PDFRawStream)) continue;
    const content = textOf(stream).replace(STRING_OR_COLOUR, repaint);
    context.assign(ref, encode(stream.dict, content));
  }
}

/** Every stream of drawing instructions: pages, forms, tiles and the glyphs of Type 3 fonts. */
function drawings(document: PDFDocument): Set<PDFRef> {
  const pages = document
    .getPages()
    .flatMap(({ node }) => node.normalizedEntries().Contents?.asArray() ?? []);
  const others = document.context.enumerateIndirectObjects().flatMap(([ref, object]) => {
    if (object instanceof PDFRawStream) {
      const { dict } = object;
      return hasName(dict, 'Subtype', 'Form') || numberAt(dict, 'PatternType') === 1 ? [ref] : [];
    }
    const glyphs = object instanceof PDFDict && entry(object, 'CharProcs');
    return glyphs instanceof PDFDict ? glyphs.values() : [];
  });
  return new Set([...pages, ...others].filter((ref) => ref instanceof PDFRef));
}
