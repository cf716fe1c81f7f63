import { deflateSync } from 'node:zlib';
import {
  decodePDFRawStream,
  ParseSpeeds,
  PDFArray,
  type PDFDict,
  PDFDocument,
  PDFName,
  PDFNumber,
  type PDFPage,
  PDFRawStream,
} from '@cantoo/pdf-lib';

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

export const decode = (stream: PDFRawStream): Buffer =>
  Buffer.from(decodePDFRawStream(stream).decode());

/** A stream of `bytes`, compressed, that takes over `dict`. */
export function encode(dict: PDFDict, bytes: Uint8Array): PDFRawStream {
  dict.set(PDFName.of('Filter'), PDFName.of('FlateDecode'));
  dict.delete(PDFName.of('DecodeParms'));
  return PDFRawStream.of(dict, deflateSync(bytes));
}

/** The drawing instructions of a page of a loaded document, which may be in several parts. */
export function pageContent({ node, doc }: PDFPage): Buffer {
  const contents = node.Contents();
  const parts = contents instanceof PDFArray ? contents.asArray() : [contents];
  return Buffer.concat(
    parts
      .map((part) => doc.context.lookup(part))
      .filter((part) => part instanceof PDFRawStream)
      .flatMap((part) => [decode(part), Buffer.from('\n')]),
  );
}
