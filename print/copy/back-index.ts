import { hasLists } from '../../src/model/format.ts';
import type { Element, ElementContent } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import type { Book } from '../../src/model/book.ts';
import { capitalised } from '../../src/words/capitalised.ts';
import { anchor } from './anchors.ts';
import { entry } from './references.ts';

const WORTH_AN_INDEX = 6;

interface Entry {
  title: string;
  /** The slug of its chapter. */
  chapter: string;
  target: string;
  /** The entry that it is listed under. */
  under?: string | undefined;
  /** The entry that the reader is sent to, in place of a page. */
  see?: string | undefined;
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
  const wanted =
    settings.print.index ??
    (hasLists(settings.print) && (terms.length > 0 || tables.length >= WORTH_AN_INDEX));
  if (!wanted || terms.length + tables.length === 0) return undefined;

  const chapterTitles = new Map(book.chapters.map(({ slug, title }) => [slug, title]));
  const { compare } = new Intl.Collator(settings.language, { numeric: true });
  const linesOf = (title: string, namesakes: Entry[], dataUnder?: string) => {
    // Tables under one heading share its title, and one line.
    const byChapter = Map.groupBy(
      namesakes.filter(({ see }) => !see),
      ({ chapter }) => chapter,
    );
    const pages = [...byChapter].map(([slug, [first]]) => {
      const where = byChapter.size > 1 ? [h('i', ` (${chapterTitles.get(slug)})`)] : [];
      const text: ElementContent[] = [{ type: 'text', value: title }, ...where];
      return h('li', { dataUnder }, entry(first?.target ?? '', text, blank));
    });
    const others = [...new Set(namesakes.flatMap(({ see }) => see ?? []))].join('; ');
    const word = pages.length > 0 ? settings.words.indexSeeAlso : settings.words.indexSee;
    return others
      ? [...pages, h('li', { dataUnder }, `${title}, `, h('i', word), ` ${others}`)]
      : pages;
  };
  const sorted = (entries: Entry[], keyOf: (one: Entry) => string) =>
    [...Map.groupBy(entries, keyOf)].sort(([a], [b]) => compare(a, b));

  const items = sorted([...terms, ...tables], ({ under, title }) => under ?? title).flatMap(
    ([head, all]) => {
      const own = linesOf(
        head,
        all.filter(({ under }) => !under),
      );
      const subentries = sorted(
        all.filter(({ under }) => under),
        ({ title }) => title,
      );
      return [
        ...(own.length > 0 ? own : [h('li', head)]),
        ...subentries.flatMap(([title, same]) => linesOf(title, same, '')),
      ];
    },
  );
  const title = terms.length > 0 ? settings.words.index : settings.words.tableIndex;
  return h('nav.table-index', { dataTitle: title }, h('h1', title), h('ul', items));
}

const termsIn = (section: Element): Entry[] =>
  selectAll('[data-term][id]', section).map(
    ({ properties: { dataTerm, dataTermUnder, dataTermSee, id } }) => ({
      // A main entry has a capital, like the tables' titles among which it stands.
      title: dataTermUnder ? String(dataTerm) : capitalised(String(dataTerm)),
      chapter: String(section.properties.dataChapter),
      target: String(id),
      under: dataTermUnder ? capitalised(String(dataTermUnder)) : undefined,
      see: dataTermSee?.toString(),
    }),
  );
