import { type PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';

const NAMESPACES = {
  'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
  'xmlns:xmp': 'http://ns.adobe.com/xap/1.0/',
  'xmlns:pdfuaid': 'http://www.aiim.org/pdfua/ns/id/',
};

/** Repeats the PDF's title and authors as XMP, which is also where it claims to be PDF/UA-1. */
export function addMetadata(pdf: PDFDocument, { conforms }: { conforms: boolean }): void {
  const inDefault = (name: string, text: string | undefined) =>
    text ? x(name, [x('rdf:Alt', [x('rdf:li', { 'xml:lang': 'x-default' }, text)])]) : null;
  const author = pdf.getAuthor();
  const description = x('rdf:Description', { 'rdf:about': '', ...NAMESPACES }, [
    inDefault('dc:title', pdf.getTitle()),
    inDefault('dc:description', pdf.getSubject()),
    author ? x('dc:creator', [x('rdf:Seq', [x('rdf:li', author)])]) : null,
    x('xmp:CreatorTool', pdf.getCreator()),
    conforms ? x('pdfuaid:part', '1') : null,
  ]);
  const rdf = x(
    'rdf:RDF',
    { 'xmlns:rdf': 'http://www.w3.org/1999/02/22-rdf-syntax-ns#' },
    description,
  );
  const packet = [
    '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
    toXml(x('x:xmpmeta', { 'xmlns:x': 'adobe:ns:meta/' }, rdf)),
    '<?xpacket end="r"?>',
  ].join('\n');
  const stream = pdf.context.stream(new TextEncoder().encode(packet), {
    Type: 'Metadata',
    Subtype: 'XML',
  });
  pdf.catalog.set(PDFName.of('Metadata'), pdf.context.register(stream));
}
