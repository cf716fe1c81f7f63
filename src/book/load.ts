import path from 'node:path';
import { fillContents } from '../markdown/contents.ts';
import { scopeFootnotes } from '../markdown/footnotes.ts';
import { nameHeadings, settleTitle } from '../markdown/headings.ts';
import { markLines } from '../markdown/lines.ts';
import { PathIndex } from '../markdown/links/address.ts';
import { resolveLinks } from '../markdown/links/index.ts';
import { formatOf } from '../markdown/parse.ts';
import { placePictures } from '../markdown/pictures.ts';
import { checkEditions, checkProps } from '../markdown/props.ts';
import { curl, curlQuotes, curlsQuotes } from '../markdown/quotes.ts';
import { applyRules } from '../markdown/rules/apply.ts';
import { runChecks } from '../markdown/rules/index.ts';
import { findTables } from '../markdown/tables/index.ts';
import { checkArt } from '../pictures/check.ts';
import { readDrafts, type Draft } from './drafts.ts';
import { loadEditions } from './editions.ts';
import { BookError } from '../model/error.ts';
import type { Source } from '../model/source.ts';
import { diskSource } from './sources/disk.ts';
import { identify } from './identity.ts';
import { inReadingOrder, messagesOf } from './messages.ts';
import type { Book, Chapter } from '../model/book.ts';
import { assignSlugs, titleFromName } from './names.ts';
import { stemOf } from '../model/chapter-paths.ts';
import { arrange } from './order.ts';
import { selectChapters } from './select.ts';
import { readSpreadsheets } from './spreadsheets.ts';
import { readSettings } from './settings/read.ts';

export interface LoadOptions {
  /** Settings that replace the book's own, such as `print.trim=a4`. */
  set?: string[] | undefined;
}

/**
 * Reads, parses and resolves a whole book, from a source or a path. It throws only where there is
 * nothing to load; every other problem is in `messages`.
 */
export async function loadBook(
  from: Source | string,
  { set = [] }: LoadOptions = {},
): Promise<Book> {
  const source = typeof from === 'string' ? diskSource(from) : from;
  const { dir, files: names } = source;
  const settingsFile = readSettings(source, set);
  const { settings } = settingsFile;

  const drafts = await readDrafts(source, selectChapters(names, settingsFile));
  const pages = arrange(toPages(drafts), settings.chapters !== undefined);
  if (pages.length === 0) {
    const cause = names.some((name) => /\.mdx?$/i.test(name))
      ? 'are all excluded or drafts'
      : 'are .md or .mdx files';
    throw new BookError(
      `No chapters were found in ${typeof from === 'string' ? from : dir}. Chapters ${cause}; \`rollfold init\` starts a book.`,
    );
  }

  const files = new PathIndex<string>();
  for (const name of names) files.add(name, name);
  const sheets = readSpreadsheets(pages, source);
  const finishLinks = resolveLinks(pages, files);
  for (const { tree, file } of pages) {
    placePictures(tree, file, files);
    markLines(tree);
    checkProps(tree, file);
  }
  const found = findTables(pages, { language: settings.language, sheets });
  runChecks({ pages, tables: found });
  const tables = found.map(({ table }) => table);
  finishLinks(tables);

  const chapters = pages.map(({ slug, file, title, depth, matter, headings, tree }): Chapter => {
    const format = formatOf(file);
    const { frontmatter = {} } = file.data;
    const { worksheet = false } = matter;
    return { slug, file: file.path, format, title, depth, worksheet, frontmatter, headings, tree };
  });
  // Other languages have other quotation marks, which only their authors can be sure of.
  if (curlsQuotes(settings.language)) chapters.forEach(curlChapter);

  const { id, title } = identify(dir, settings, chapters);
  const { editions, messages: faults } = loadEditions(source, settingsFile, { id, title });
  const editionIds = editions.map((edition) => edition.id);
  for (const { tree, file } of pages) checkEditions(tree, file, editionIds);

  const sources = [settingsFile, ...pages].map(({ file }) => file).concat(...sheets.values());
  const book: Book = {
    dir,
    id,
    title,
    settings,
    settingsFile: settingsFile.name,
    editions,
    chapters,
    tables,
    versions: [],
    players: false,
    messages: [],
  };
  const messages = [...sources.flatMap(messagesOf), ...faults, ...checkArt(book, source)];
  return { ...book, messages: applyRules(inReadingOrder(messages, sources), book) };
}

/** Gives each chapter its slug, its title and its headings' ids. */
function toPages(drafts: Draft[]) {
  const published = drafts
    .map((draft) => ({ ...draft, path: draft.file.path, matter: draft.file.data.matter ?? {} }))
    .filter(({ matter }) => !matter.draft);
  const slugs = assignSlugs(published.map(({ path, matter }) => ({ path, slug: matter.slug })));

  return published.map((draft) => {
    const { file, tree, matter } = draft;
    const slug = slugs.get(file.path) ?? '';
    scopeFootnotes(tree, slug);
    const title = settleTitle(tree, matter.title, titleFromName(path.basename(stemOf(file.path))));
    const headings = nameHeadings(tree, file);
    fillContents(tree, headings);
    return { ...draft, slug, title, headings };
  });
}

function curlChapter(chapter: Chapter): void {
  curlQuotes(chapter.tree);
  chapter.title = curl(chapter.title);
  for (const heading of chapter.headings) heading.text = curl(heading.text);
}
