import path from 'pathe';
import type { Nodes, Root } from 'hast';
import { isSheetChapter } from '../blocks/sheet.ts';
import { blockNode } from '../blocks/block.ts';
import { fillConstants } from '../markdown/code/constants.ts';
import { setBlankRows } from '../markdown/resolve/blank-rows.ts';
import { nameBlocks } from '../markdown/resolve/block-ids.ts';
import { addBlockPictures } from '../markdown/resolve/block-pictures.ts';
import { fillContents } from '../markdown/resolve/contents.ts';
import { settleBreaks } from '../markdown/parse/dialects/page-breaks.ts';
import { scopeFootnotes } from '../markdown/resolve/footnotes.ts';
import { fillIncludes } from '../markdown/resolve/includes.ts';
import { translateLabels } from '../markdown/resolve/labels.ts';
import { nameHeadings, settleTitle } from '../markdown/resolve/headings.ts';
import { markLines } from '../markdown/lines.ts';
import { PathIndex } from '../markdown/resolve/links/address.ts';
import { type LinkEnds, resolveLinks } from '../markdown/resolve/links/index.ts';
import { readPageLooks } from '../markdown/resolve/page-looks.ts';
import type { FrontMatter } from '../markdown/parse/front-matter.ts';
import { formatOf } from '../markdown/parse/index.ts';
import { placePictures } from '../markdown/resolve/pictures.ts';
import { setTaskItems } from '../markdown/resolve/task-items.ts';
import { checkProps } from '../markdown/resolve/props.ts';
import { curlQuotes, typeset } from '../markdown/resolve/quotes.ts';
import { runChecks } from '../check/index.ts';
import { findTables } from '../tables/index.ts';
import type { Book, Chapter } from '../model/book.ts';
import { stemOf } from '../model/chapter-paths.ts';
import type { Host } from '../model/host.ts';
import type { Settings } from '../model/settings/book.ts';
import type { Source } from '../model/source.ts';
import { eachElement } from '../model/walk.ts';
import { copyDraft, type Draft } from './drafts.ts';
import { faultsOf } from './messages.ts';
import { titleFromName } from './names.ts';
import { arrange } from './order.ts';
import { readSpreadsheets } from './spreadsheets.ts';
import { settleDungeons } from '../markdown/resolve/dungeons.ts';
import { chapterIcon } from './icons.ts';

export interface Resolved extends Pick<Book, 'chapters' | 'tables' | 'messages'> {
  links: LinkEnds[];
  /** By file: a chapter's front matter, then that of each chapter that it belongs under. */
  lineages: Map<string, FrontMatter[]>;
}

/** Ids that belong to parts left out. Nothing else takes them, so the rest keep their own. */
export interface Taken {
  /** By chapter's file. */
  anchors: Map<string, Map<string, unknown>>;
  tables: string[];
}

/** What holds for every copy of a book, whatever it leaves out. */
export interface Common {
  source: Source;
  host: Host;
  settings: Settings;
  players: boolean;
  /** By chapter's file. */
  slugs: Map<string, string>;
}

/** Works out the titles, order, ids, links and tables of these chapters. The drafts don't change. */
export function resolve(
  drafts: Draft[],
  { source, host, settings, slugs, players }: Common,
  taken?: Taken,
): Resolved {
  const pages = arrange(
    drafts.map((draft) => toPage(copyDraft(draft), slugs, taken)),
    settings.chapters !== undefined,
  );

  const files = new PathIndex<string>();
  for (const name of source.files) files.add(name, name);
  const sheets = readSpreadsheets(pages, source);
  for (const { tree, file } of pages) addBlockPictures(tree, file, files, source);
  for (const { tree } of pages) settleDungeons(tree, players);
  const finishLinks = resolveLinks(pages, files);
  for (const { tree, file } of pages) {
    settleBreaks(tree, settings.print.importedBreaks);
    readPageLooks(tree, file);
    placePictures(tree, file, files);
    translateLabels(tree, settings.words);
    markLines(tree);
    checkProps(tree, file);
  }
  const found = findTables(pages, {
    language: settings.language,
    referee: settings.words.referee,
    sheets,
    taken: taken?.tables ?? [],
  });
  runChecks({ pages, tables: found, source, host, settings, players });
  const tables = found.map(({ table }) => table);
  const links = [...finishLinks(tables), ...fillIncludes(pages, tables)];

  const chapters = pages.map(
    ({ slug, file, title, depth, matter, lineage, unlisted, headings, tree }): Chapter => {
      const format = formatOf(file);
      const { frontmatter = {} } = file.data;
      const { worksheet = isSheetChapter(tree) } = matter;
      const secret = lineage.find((each) => each.secret !== undefined)?.secret;
      if (secret) markSecret(tree);
      const hasCode = format === 'mdx' && holdsCode(tree);
      return {
        slug,
        file: file.path,
        format,
        hasCode,
        title,
        depth,
        part: file.data.nav?.part,
        unlisted,
        secret,
        worksheet,
        icon: chapterIcon(tree, file, settings),
        frontmatter,
        headings,
        tree,
      };
    },
  );
  for (const chapter of chapters) curlChapter(chapter, settings.language);
  const messages = [...pages.map(({ file }) => file), ...sheets.values()].flatMap(faultsOf);
  const lineages = new Map(pages.map(({ path, lineage }) => [path, lineage]));
  return { chapters, tables, links, lineages, messages };
}

/** Gives a chapter its slug, its title and its headings' ids. */
function toPage({ file, tree }: Draft, slugs: Map<string, string>, taken?: Taken) {
  const { matter = {}, frontmatter } = file.data;
  const slug = slugs.get(file.path) ?? '';
  if (formatOf(file) === 'mdx') fillConstants(tree, frontmatter);
  scopeFootnotes(tree, slug);
  const title = settleTitle(tree, matter.title, titleFromName(path.basename(stemOf(file.path))));
  const headings = nameHeadings(tree, file, taken?.anchors.get(file.path)?.keys());
  fillContents(tree, headings);
  nameBlocks(tree);
  setBlankRows(tree);
  setTaskItems(tree);
  return { file, tree, path: file.path, matter, slug, title, headings };
}

/** An empty `Secret` under the title says that the whole chapter is the referee's. */
function markSecret(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    if (node.tagName === 'h1') parent.children.splice(index + 1, 0, blockNode('Secret', {}));
  });
}

function curlChapter(chapter: Chapter, language: string): void {
  curlQuotes(chapter.tree, language);
  chapter.title = typeset(chapter.title, language);
  for (const heading of chapter.headings) heading.text = typeset(heading.text, language);
}

const holdsCode = (node: Nodes): boolean =>
  node.type.startsWith('mdx') || ('children' in node && node.children.some(holdsCode));
