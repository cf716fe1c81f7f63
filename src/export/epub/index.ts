import { strToU8, zipSync } from 'fflate';
import type { ElementContent } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toXast } from 'hast-util-to-xast';
import { h } from 'hastscript';
import { toXml } from 'xast-util-to-xml';
import type { Book } from '../../model/book.ts';
import type { Host } from '../../model/host.ts';
import { contextOf, type Site, type SiteEdition } from '../../model/site.ts';
import { renderChapter } from '../../render/chapters.ts';
import { makeStatic } from '../../render/static.ts';
import { direction } from '../../words/direction.ts';
import { COVER_PAGE, navigation } from './contents.ts';
import { drawCover } from './cover.ts';
import { relink } from './links.ts';
import { makeValid } from './markup.ts';
import { container, type Item, packageDocument, XML } from './package.ts';
import { gatherPictures } from './pictures.ts';
import { iconCredit } from '../../blocks/icons/credit.ts';

const FOLDER = 'book';
const STYLE = 'style.css';
const COVER = 'cover.jpg';

/** An EPUB 3 of one edition. */
export async function makeEpub(site: Site, source: SiteEdition, host: Host): Promise<Uint8Array> {
  const context = contextOf(site, source, 'epub');
  const trees = source.book.chapters.map((chapter) => renderChapter(chapter, context));
  const { book, edition } = source;
  const colours = edition.palette.light;
  // Numbered, since a slug may have letters that some e-readers can't find a file by.
  const pages = trees.map((tree, index) => ({
    slug: book.chapters[index]?.slug ?? '',
    file: `chapter-${index + 1}.xhtml`,
    tree,
  }));
  for (const tree of trees) {
    makeStatic(tree);
    makeValid(tree, colours);
    for (const head of selectAll('thead th', tree)) head.properties.scope ??= 'col';
  }
  relink(pages, book.settings.url);
  // A chapter's code may import a picture.
  const bundled = Object.entries(site.runtime.files).map(
    ([url, file]) => [context.root + url, file] as const,
  );
  const available = { ...Object.fromEntries(bundled), ...source.assets.files };
  const pictures = await gatherPictures(trees, available, host.pictures);

  const alt = [book.title, edition.pictures.cover?.alt].filter(Boolean).join('. ');
  const items: Item[] = [
    page(book, COVER_PAGE, book.title, [
      h(
        'section.cover',
        { 'epub:type': 'cover' },
        h('img', { src: COVER, alt, role: 'doc-cover' }),
      ),
    ]),
    page(book, 'title.xhtml', book.title, [titlePage(book, iconCredit(context))]),
    {
      ...page(book, 'contents.xhtml', book.settings.words.contents, navigation(book, pages)),
      properties: ['nav'],
    },
    ...pages.map(({ file, tree }, index) =>
      page(book, file, book.chapters[index]?.title ?? book.title, [
        h('section', { 'epub:type': 'chapter', role: 'doc-chapter' }, tree.children),
      ]),
    ),
    { file: STYLE, content: site.runtime.epubCss.replaceAll('var(--accent)', colours.accent) },
    { file: COVER, content: await drawCover(source, host), properties: ['cover-image'] },
    ...[...pictures].map(([file, content]) => ({ file, content })),
  ];

  const files = [{ file: 'package.opf', content: packageDocument(source, items) }, ...items];
  return zipSync({
    // First and uncompressed, so that the file's kind can be told from its first bytes.
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': strToU8(container(`${FOLDER}/package.opf`)),
    ...Object.fromEntries(
      files.map(({ file, content }) => [
        `${FOLDER}/${file}`,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  });
}

function titlePage(
  { title, settings: { subtitle, authors, blurb, licence, url, language } }: Book,
  credit: string | undefined,
) {
  const line = (kind: string, text: string | undefined) => (text ? h(`p.${kind}`, text) : []);
  return h(
    'section.title-page',
    { 'epub:type': 'titlepage' },
    h('h1', title),
    line('subtitle', subtitle),
    line('authors', new Intl.ListFormat(language).format(authors)),
    line('blurb', blurb),
    line('terms', licence),
    url ? h('p.terms', h('a', { href: new URL(url).href }, url)) : [],
    line('terms', credit),
  );
}

function page(
  { settings: { language } }: Book,
  file: string,
  title: string,
  body: ElementContent[],
): Item {
  const html = h(
    'html',
    {
      'xmlns:epub': 'http://www.idpf.org/2007/ops',
      xmlnsXLink: 'http://www.w3.org/1999/xlink',
      lang: language,
      xmlLang: language,
      dir: direction(language),
    },
    h('head', h('title', title), h('link', { rel: 'stylesheet', href: STYLE })),
    h('body', body),
  );
  const holds = (tag: string, property: string) => (select(tag, html) ? [property] : []);
  return {
    file,
    content: `${XML}<!DOCTYPE html>\n${toXml(toXast(html), { closeEmptyElements: true })}`,
    properties: [...holds('svg', 'svg'), ...holds('math', 'mathml')],
  };
}
