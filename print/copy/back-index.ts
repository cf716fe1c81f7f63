import type { Element, ElementContent } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import type { Book } from '../../src/model/book.ts';
import { anchor } from './anchors.ts';
import { entry } from './references.ts';

const WORTH_AN_INDEX = 6;

interface Entry {
  title: string;
  /** The slug of its chapter. */
  chapter: string;
  target: string;
}

interface Printed {
  sections: Element[];
  targets: Set<string>;
  blank: string;
}

/** The terms, and the tables that roll. Where titles repeat, the chapter tells them apart. */
export function backIndex(book: Book, { sections, targets, blank }: Printed): Element | undefined {
  const { settings } = book;
  const tables = book.tables
    .map(({ title, chapter, anchor: id }) => ({ title, chapter, target: anchor(chapter, id) }))
    .filter(({ target }) => targets.has(target));
  const terms = sections.flatMap(termsIn);
  const wanted = settings.print.index ?? (terms.length > 0 || tables.length >= WORTH_AN_INDEX);
  if (!wanted || terms.length + tables.length === 0) return undefined;

  const chapterTitles = new Map(book.chapters.map(({ slug, title }) => [slug, title]));
  const { compare } = new Intl.Collator(settings.language, { numeric: true });
  const items = [...Map.groupBy([...terms, ...tables], ({ title }) => title)]
    .sort(([a], [b]) => compare(a, b))
    .flatMap(([title, namesakes]) => {
      // Tables under one heading share its title, and one line.
      const byChapter = Map.groupBy(namesakes, ({ chapter }) => chapter);
      return [...byChapter].map(([slug, [first]]) => {
        const where = byChapter.size > 1 ? [h('i', ` (${chapterTitles.get(slug)})`)] : [];
        const text: ElementContent[] = [{ type: 'text', value: title }, ...where];
        return h('li', entry(first?.target ?? '', text, blank));
      });
    });
  const title = terms.length > 0 ? settings.words.index : settings.words.tableIndex;
  return h('nav.table-index', { dataTitle: title }, h('h1', title), h('ul', items));
}

/** With a capital, like the tables' titles among which they stand. */
const termsIn = (section: Element): Entry[] =>
  selectAll('[data-term][id]', section).map(({ properties: { dataTerm, id } }) => ({
    title: String(dataTerm).replace(/^./u, (letter) => letter.toUpperCase()),
    chapter: String(section.properties.dataChapter),
    target: String(id),
  }));
