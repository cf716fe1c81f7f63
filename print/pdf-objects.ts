import {
  decodePDFRawStream,
  ParseSpeeds,
  PDFArray,
  type PDFDict,
  PDFDocument,
  PDFName,
  PDFNull,
  PDFNumber,
  type PDFPage,
  PDFRawStream,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { deflate, fromLatin1, toLatin1 } from '#bytes';

export const loadPdf = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest });

// Typed ways into the parts of a PDF that pdf-lib leaves as bare objects.

export const entry = (dict: PDFDict, key: string) => dict.lookup(PDFName.of(key));

export const hasName = (dict: PDFDict, key: string, name: string): boolean =>
  entry(dict, key) === PDFName.of(name);

export function numberAt(dict: PDFDict, key: string): number | undefined {
  const value = entry(dict, key);
  return value instanceof PDFNumber ? value.asNumber() : undefined;
}

export function numbersAt(dict: PDFDict, key: string): number[] | undefined {
  const list = entry(dict, key);
  if (!(list instanceof PDFArray)) return undefined;
  return list.asArray().map((_, index) => list.lookup(index, PDFNumber).asNumber());
}

/** To delete it would leave a gap in the numbers, and pdf-lib's time to save grows with the square of the gaps. */
export const emptyObject = ({ context }: PDFDocument, ref: PDFRef): void =>
  context.assign(ref, PDFNull);

export const decode = (stream: PDFRawStream): Uint8Array => decodePDFRawStream(stream).decode();

/** A stream of instructions, with a character for each byte. */
export const textOf = (stream: PDFRawStream): string => toLatin1(decode(stream));

/** A stream of bytes, or of such text, compressed, that takes over `dict`. */
export function encode(dict: PDFDict, content: Uint8Array | string): PDFRawStream {
  dict.set(PDFName.of('Filter'), PDFName.of('FlateDecode'));
  dict.delete(PDFName.of('DecodeParms'));
  const bytes = typeof content === 'string' ? fromLatin1(content) : content;
  return PDFRawStream.of(dict, deflate(bytes));
}

/** The drawing instructions of a page of a loaded document, which may be in several parts. */
export function pageContent({ node, doc }: PDFPage): string {
  const contents = node.Contents();
  const parts = contents instanceof PDFArray ? contents.asArray() : [contents];
  return parts
    .map((part) => doc.context.lookup(part))
    .filter((part) => part instanceof PDFRawStream)
    .map((part) => `${textOf(part)}\n`)
    .join('');
}
