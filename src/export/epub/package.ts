import { lookup } from 'mrmime';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { sha1Of } from '../../model/digest.ts';
import type { SiteEdition } from '../../model/site.ts';
import { undescribedPictures } from '../../pictures/undescribed.ts';
import { fill } from '../../words/fill.ts';
import { direction } from '../../words/direction.ts';

/** A file of the EPUB. Those that are pages are read in the order given. */
export interface Item {
  file: string;
  content: Uint8Array | string;
  /** As the manifest has them: `nav`, `svg`, `cover-image`. */
  properties?: string[];
}

export const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const container = (packageFile: string): string =>
  XML +
  toXml(
    x('container', { version: '1.0', xmlns: 'urn:oasis:names:tc:opendocument:xmlns:container' }, [
      x('rootfiles', [
        x('rootfile', { 'full-path': packageFile, 'media-type': 'application/oebps-package+xml' }),
      ]),
    ]),
  );

/** What the book is, every file in it, and the order of its pages. */
export function packageDocument(source: SiteEdition, items: Item[]): string {
  const { language } = source.book.settings;
  const id = (item: Item | undefined) => `item-${items.findIndex((each) => each === item)}`;
  const cover = items.find(({ properties }) => properties?.includes('cover-image'));
  const manifest = items.map((item) =>
    x('item', {
      id: id(item),
      href: item.file,
      'media-type': lookup(item.file),
      properties: item.properties?.join(' ') || undefined,
    }),
  );
  const pages = items.filter(({ file }) => file.endsWith('.xhtml'));
  const attributes = {
    xmlns: 'http://www.idpf.org/2007/opf',
    version: '3.0',
    'unique-identifier': 'id',
    'xml:lang': language,
  };
  return (
    XML +
    toXml(
      x('package', attributes, [
        x('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, [
          ...description(source),
          ...accessibility(source),
          // Older e-readers find the cover by this alone.
          x('meta', { name: 'cover', content: id(cover) }),
        ]),
        x('manifest', manifest),
        x(
          'spine',
          { 'page-progression-direction': direction(language) },
          pages.map((page) => x('itemref', { idref: id(page) })),
        ),
      ]),
      { closeEmptyElements: true },
    )
  );
}

const meta = (property: string, value: string) => x('meta', { property }, value);

function description({ book, edition }: SiteEdition) {
  const { authors, blurb, subtitle, licence, language, words } = book.settings;
  const named = book.editions.length > 1 && fill(words.coverEdition, { title: edition.title });
  const given = (name: string, text: string | undefined) =>
    text?.trim() ? [x(name, text.trim())] : [];
  // The same from one build to the next, so that an e-reader takes a new file for the same book.
  const digest = sha1Of(
    JSON.stringify([book.id, authors, edition.id, book.players && book.hasSecrets]),
  );
  const uuid = digest.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-5$3-8$4-$5');
  return [
    x('dc:identifier', { id: 'id' }, `urn:uuid:${uuid}`),
    x('dc:title', named ? `${book.title} (${named})` : book.title),
    x('dc:language', language),
    ...authors.flatMap((author) => given('dc:creator', author)),
    ...given('dc:description', blurb ?? subtitle),
    ...given('dc:rights', licence),
    meta('dcterms:modified', new Date().toISOString().replace(/\.\d+/, '')),
  ];
}

function accessibility({ book, edition }: SiteEdition) {
  const { words } = book.settings;
  const described = undescribedPictures(book, edition).length === 0;
  const features = [
    'structuralNavigation',
    'tableOfContents',
    'readingOrder',
    'displayTransformability',
  ];
  return [
    meta('schema:accessMode', 'textual'),
    meta('schema:accessMode', 'visual'),
    meta('schema:accessModeSufficient', described ? 'textual' : 'textual,visual'),
    ...[...features, ...(described ? ['alternativeText'] : [])].map((feature) =>
      meta('schema:accessibilityFeature', feature),
    ),
    meta('schema:accessibilityHazard', 'none'),
    meta('schema:accessibilitySummary', described ? words.epubDescribed : words.epubUndescribed),
  ];
}
