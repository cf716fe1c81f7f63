import type { Element, Root, RootContent } from 'hast';
import { headingText } from '../markdown/resolve/headings.ts';
import type { Book, Chapter } from '../model/book.ts';
import { isHeading, levelOf } from '../model/elements.ts';
import { chapterPrintOf } from '../model/page-look.ts';
import { eachElement, isSpace } from '../model/walk.ts';
import { assignSlugs, slugify } from './names.ts';

/** This many `#` headings make a file several chapters. Two are only a title and a section. */
const SEVERAL = 3;

const isElement = (node: RootContent): node is Element => node.type === 'element';
const isTop = (node: RootContent) => isElement(node) && node.data?.wasTop === true;
const isFiller = (node: RootContent) =>
  isSpace(node) || (isElement(node) && node.tagName === 'PageBreak');

/**
 * A book in one file, with a chapter for each of its top headings. It is cut only once it has been
 * resolved, so its tables and ids are those that it would have as one page.
 */
export function inParts(book: Book): Book {
  const [only, other] = book.chapters;
  if (!only || other || book.settings.print.format !== 'booklet') return book;
  const { hasCode, worksheet, frontmatter } = only;
  if (hasCode || worksheet || chapterPrintOf(frontmatter).place) return book;

  // An edition that leaves nothing out has the very same chapter.
  const done = new Map<Chapter, Chapter[]>();
  const divide = ({ chapters, tables }: Pick<Book, 'chapters' | 'tables'>) => {
    const parts = chapters.flatMap((whole) => {
      if (!done.has(whole)) done.set(whole, partsOf(whole, book));
      return done.get(whole) ?? [];
    });
    const homes = homesOf(parts);
    return {
      chapters: parts,
      tables: tables.map((table) => ({
        ...table,
        chapter: homes.get(table.anchor) ?? table.chapter,
      })),
    };
  };
  const versions = book.versions.map((each) => ({ ...each, contents: divide(each.contents) }));
  return { ...book, ...divide(book), versions };
}

/** The slug of the chapter that holds each id. */
export function homesOf(chapters: Chapter[]): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { slug, tree } of chapters) {
    eachElement(tree, ({ properties: { id } }) => {
      if (typeof id === 'string' && !homes.has(id)) homes.set(id, slug);
    });
  }
  return homes;
}

function partsOf(whole: Chapter, { title, settings }: Book): Chapter[] {
  const { children } = whole.tree;
  if (children.filter(isTop).length < SEVERAL) return [whole];
  const notes = children.filter(isElement).find(({ properties }) => 'dataFootnotes' in properties);
  const runs: RootContent[][] = [];
  for (const node of children.filter((each) => each !== notes)) {
    if (runs.length === 0 || (isTop(node) && runs.at(-1)?.some(isElement))) runs.push([]);
    runs.at(-1)?.push(node);
  }

  // The cover has the title, and the book makes its own contents.
  const idle = [title, whole.title, settings.words.contents, 'Contents', 'Table of contents'].map(
    slugify,
  );
  const kept = runs
    .map((run) => run.slice(0, run.findLastIndex((node) => !isFiller(node)) + 1))
    .map((run) => ({
      run,
      heading: run.find(isHeading) as Element,
    }))
    .filter(
      ({ run, heading }) => run.at(-1) !== heading || !idle.includes(slugify(headingText(heading))),
    );

  // The first keeps the file's address, to which readers may have links.
  const named = kept.map(({ heading }, at) => ({
    path: `${String(at).padStart(4, '0')}.md`,
    slug: at === 0 ? whole.slug : slugify(headingText(heading)) || 'chapter',
  }));
  const slugs = [...assignSlugs(named).values()];
  const parts = kept.map(({ run, heading }, at): Chapter => {
    const tree: Root = { type: 'root', children: run };
    const depths = promote(tree, heading);
    if (notes) run.push(...takeNotes(notes, tree));
    const own = headingText(heading);
    return {
      ...whole,
      slug: slugs[at] ?? '',
      title: own,
      tree,
      headings: whole.headings.flatMap((each) => {
        const depth = depths.get(each.id);
        return depth ? { ...each, depth } : [];
      }),
      within: { slug: whole.slug, line: at === 0 ? 1 : (heading.position?.start.line ?? 1) },
    };
  });
  relink(parts, whole.slug);
  return parts;
}

/** Makes a heading the title, with its sections from `h2` down. Gives each heading's new depth, by id. */
function promote(tree: Root, title: Element): Map<unknown, number> {
  const headings: Element[] = [];
  eachElement(tree, (node) => void (isHeading(node) && headings.push(node)));
  const rise = levelOf(title) - 1;
  return new Map(
    headings.map((heading) => {
      const depth = heading === title ? 1 : Math.max(2, levelOf(heading) - rise);
      heading.tagName = `h${depth}`;
      return [heading.properties.id, depth];
    }),
  );
}

/** Takes from the file's footnotes those that a part refers to. They keep their numbers. */
function takeNotes(notes: Element, part: Root): Element[] {
  const marks = new Map<unknown, string>();
  eachElement(part, ({ properties, children: [mark] }) => {
    if ('dataFootnoteRef' in properties && mark?.type === 'text')
      marks.set(properties.href, mark.value);
  });
  const list = notes.children.find(isElement);
  if (!list) return [];
  const own = list.children
    .filter(isElement)
    .filter(({ properties }) => marks.has(`#${String(properties.id)}`));
  list.children = list.children.filter((note) => !own.includes(note as Element));
  for (const { properties } of own) properties.value = marks.get(`#${String(properties.id)}`);
  return own.length > 0 ? [{ ...notes, children: [{ ...list, children: own }] }] : [];
}

function relink(parts: Chapter[], page: string): void {
  const homes = homesOf(parts);
  for (const { slug, tree } of parts) {
    eachElement(tree, ({ properties }) => {
      const [, name, id = ''] = /^([^#]*)#(.+)/.exec(String(properties.href)) ?? [];
      const home = homes.get(id);
      if (name === `${page}.html`) properties.href = home ? `${home}.html#${id}` : name;
      else if (name === '' && home && home !== slug) properties.href = `${home}.html#${id}`;
    });
  }
}
