import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Edition } from '../../src/model/edition.ts';
import type { Book } from '../../src/model/book.ts';
import { anchor } from './anchors.ts';
import { entry } from './references.ts';

const WORTH_AN_INDEX = 6;

/** The tables that roll, by title. Where titles repeat, the chapter tells them apart. */
export function tableIndex(
  { tables, chapters, settings }: Book,
  { edition, targets, blank }: { edition: Edition; targets: Set<string>; blank: string },
): Element | undefined {
  const chapterTitles = new Map(chapters.map(({ slug, title }) => [slug, title]));
  const printed = tables.filter(
    (table) =>
      (table.editions?.includes(edition.id) ?? true) &&
      targets.has(anchor(table.chapter, table.anchor)),
  );
  const wanted = settings.print.index ?? printed.length >= WORTH_AN_INDEX;
  if (!wanted || printed.length === 0) return undefined;

  const { compare } = new Intl.Collator(settings.language, { numeric: true });
  const items = [...Map.groupBy(printed, ({ title }) => title)]
    .sort(([a], [b]) => compare(a, b))
    .flatMap(([title, namesakes]) => {
      // Tables under one heading share its title, and one line.
      const byChapter = Map.groupBy(namesakes, ({ chapter }) => chapter);
      return [...byChapter].map(([slug, [first]]) => {
        const where = byChapter.size > 1 ? [h('i', ` (${chapterTitles.get(slug)})`)] : [];
        const text = [{ type: 'text' as const, value: title }, ...where];
        return h('li', entry(anchor(slug, first?.anchor), text, blank));
      });
    });
  const title = settings.words.tableIndex;
  return h('nav.table-index', { dataTitle: title }, h('h1', title), h('ul', items));
}
