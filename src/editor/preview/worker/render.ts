/** Makes the pages that previews show. It runs in the pipeline's worker. */
import type { Element, Root } from 'hast';
import { select } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { bookletPage } from '../../../../print/booklet-page.ts';
import { loadBook } from '../../../book/load.ts';
import { memorySource } from '../../../book/memory-source.ts';
import { listThemes } from '../../../book/themes.ts';
import { loadInTheme } from '../../../book/try-theme.ts';
import { applyRules } from '../../../check/apply.ts';
import type { Book, Message } from '../../../model/book.ts';
import { chapterAt } from '../../../model/chapter-paths.ts';
import type { Context } from '../../../model/context.ts';
import { bookFor } from '../../../model/for-edition.ts';
import type { Excerpt, Place } from '../../../model/preview-report.ts';
import { contextOf } from '../../../model/site.ts';
import { filesBesidePages } from '../../../site/files.ts';
import { prepareEditions } from '../../../site/prepare.ts';
import { routesOf } from '../../../site/routes/index.ts';
import { host, openBook, openSource } from '../../pipeline/open-book.ts';
import { printRuntime, runtime } from '../../pipeline/runtime.ts';
import type { Files } from '../../state/files.ts';
import { serveFiles, servePage, STAND_IN } from './serve.ts';

/** Which copy of the open book to show. */
export interface Copy {
  players: boolean;
  /** By default, the first. */
  edition: string | undefined;
  /** Stands for the book's id, so that rolls in a preview stay apart from those on a real site. */
  id: string;
  /** The address of the editor's script for frames. */
  guide: string;
}

/** More text than the first page of any theme holds, and pictures as wide as a small card needs. */
const SAMPLE = { characters: 6000, pixels: 500 };

async function prepare(
  whole: Book,
  copy: Copy,
  medium: 'web' | 'print',
  mostPixels?: number,
): Promise<Context> {
  const book = { ...whole, id: `preview-${copy.id}` };
  const wanted = book.editions.filter(({ id }) => id === copy.edition);
  const chosen = [...wanted, ...book.editions].slice(0, 1);
  const editions = await prepareEditions(book, chosen, [medium], host(), {
    preview: true,
    mostPixels,
  });
  const site = {
    book,
    editions,
    downloads: () => [],
    published: false,
    previewing: true,
    runtime: await (medium === 'web' ? runtime() : printRuntime()),
  };
  const [edition] = editions;
  if (!edition) throw new Error('A book has no edition.');
  serveFiles({
    ...site.runtime.files,
    ...(medium === 'web' ? filesBesidePages(edition) : edition.assets.files),
  });
  return contextOf(site, edition, medium);
}

/** Serves a copy of `page` with the editor's script in it, and with `change` made to its body. */
function serve(page: Root, { guide }: Copy, change = (body: Element) => body): string {
  const [html, head, body] = ['html', 'head', 'body'].map((name) => select(name, page)) as [
    Element,
    Element,
    Element,
  ];
  const scripts = [h('script', STAND_IN), h('script', { type: 'module', src: guide })];
  const children = [{ ...head, children: [...head.children, ...scripts] }, change(body)];
  return servePage(toHtml([{ type: 'doctype' }, { ...html, children }]), guide);
}

/** The address of one of the site's pages: that of the chapter at `place`, or else `name`, or else the cover. */
export async function sitePage(copy: Copy, wanted: { place?: Place; name?: string }) {
  const context = await prepare(await openBook(copy), copy, 'web');
  const { chapters } = context.book;
  const routes = routesOf(context.book);
  const ofPlace = wanted.place && chapterAt(chapters, wanted.place)?.slug;
  const name = [ofPlace, wanted.name].find((each) => each && routes.has(each)) ?? 'index';
  const page = routes.get(name)?.(context) ?? h(null);
  const file = chapters.find(({ slug }) => slug === name)?.file;
  const article = select('article', page);
  Object.assign(article?.properties ?? {}, { dataFile: file });
  const blocks = article?.children.flatMap((node) => (node.type === 'element' ? toHtml(node) : []));
  return { url: serve(page, copy), name, blocks, messages: context.assets.messages };
}

/** An excerpt and then the whole book are cut from one rendering. */
let latest: { book: Book; edition: Copy['edition']; page: Root; messages: Message[] } | undefined;

export async function booklet(copy: Copy, excerpt?: Excerpt) {
  const book = await openBook(copy);
  if (latest?.book !== book || latest.edition !== copy.edition) {
    const context = await prepare(book, copy, 'print');
    latest = {
      book,
      edition: copy.edition,
      page: bookletPage(context),
      messages: context.assets.messages,
    };
  }
  const { page, messages } = latest;
  return { url: serve(page, copy, excerpt && cutTo(excerpt)), messages };
}

const cutTo =
  (excerpt: Excerpt, isWanted: (section: Element) => boolean = () => false) =>
  (body: Element): Element => {
    const galley = select('#galley', body) as Element;
    const children = (galley.children as Element[]).filter(
      (section) =>
        isWanted(section) || excerpt.chapters.includes(String(section.properties.dataChapter)),
    );
    const properties = { ...galley.properties, dataExcerpt: JSON.stringify(excerpt) };
    return {
      ...body,
      children: body.children.map((node) =>
        node === galley ? { ...galley, properties, children } : node,
      ),
    };
  };

/** The address of a book's cover and the start of one chapter: that at `place`, or else the first. */
async function sample(whole: Book, copy: Copy, place?: Place): Promise<string> {
  const { chapters } = bookFor(whole, whole.editions[0] ?? { id: '' });
  const usual = chapters.filter(({ worksheet }) => !worksheet);
  const chapter =
    usual.find((each) => place && each === chapterAt(chapters, place)) ?? usual[0] ?? chapters[0];
  if (!chapter) throw new Error('A book has no chapter.');
  let length = 0;
  const beyond = chapter.tree.children.find((node) => {
    const isBeyond = length > SAMPLE.characters && node.position;
    length += toString(node).length;
    return isBeyond;
  });
  const to = beyond?.position && { file: chapter.file, line: beyond.position.start.line };
  const book = { ...whole, chapters: [chapter], versions: [] };
  const page = bookletPage(await prepare(book, copy, 'print', SAMPLE.pixels));
  const cover = select('.cover-page:first-child', page);
  const excerpt = { chapters: [chapter.slug], firstPage: 1, lastPage: 2, to, pageOf: {} };
  return serve(
    page,
    copy,
    cutTo(excerpt, (section) => section === cover),
  );
}

export const themeSample = async (copy: Copy, theme: string, place: Place): Promise<string> =>
  sample(await loadInTheme(openSource(), host(), theme, copy), copy, place);

export async function coverSample(
  files: Files,
  folderName: string,
  guide: string,
): Promise<string> {
  const book = await loadBook(memorySource(Object.fromEntries(files), `/${folderName}`), host());
  return sample(book, { players: false, edition: undefined, id: 'cover', guide });
}

export async function chapterSizes(copy: Copy) {
  const { chapters } = await openBook(copy);
  return chapters.map(({ slug, file, within, tree }) => ({
    slug,
    file,
    within,
    size: toString(tree).length,
  }));
}

export const themes = () => listThemes(host());

/** What the book's `rules` and `accept` make of messages about its pages. */
export const ruled = async (messages: Message[]): Promise<Message[]> =>
  applyRules(messages, await openBook());
