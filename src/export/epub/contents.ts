import type { Element } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import { headingText } from '../../markdown/resolve/headings.ts';
import type { Book } from '../../model/book.ts';
import { levelOf } from '../../model/elements.ts';
import type { Page } from './links.ts';

interface Line {
  href: string;
  title: string;
  depth: number;
}

export const COVER_PAGE = 'cover.xhtml';

/** The lists that an e-reader shows as its own: contents, tables that roll, and where to begin. */
export function navigation(book: Book, pages: Page[]): Element[] {
  const { words } = book.settings;
  const at = (file: string, id: unknown) => `${file}#${encodeURIComponent(String(id))}`;
  const lines = pages.flatMap(({ file, tree }, index): Line[] => {
    const { title = '', depth = 0 } = book.chapters[index] ?? {};
    const sections = selectAll(':is(h2, h3)[id]:not(aside *, .stat-block *)', tree).map(
      (heading) => ({
        href: at(file, heading.properties.id),
        title: headingText(heading),
        depth: depth + levelOf(heading) - 1,
      }),
    );
    return [{ href: file, title, depth }, ...sections.filter((line) => line.title)];
  });
  const tables = pages.flatMap(({ slug, file, tree }) => {
    const ids = new Set(selectAll('[id]', tree).map(({ properties }) => properties.id));
    return book.tables
      .filter(({ chapter, anchor }) => chapter === slug && ids.has(anchor))
      .map(({ title, anchor }) => ({ href: at(file, anchor), title, depth: 0 }));
  });
  const landmark = (type: string, href: string | undefined, title: string) =>
    h('li', h('a', { 'epub:type': type, href }, title));

  return [
    h('nav', { 'epub:type': 'toc', role: 'doc-toc' }, h('h1', words.contents), nest(lines)),
    ...(tables.length > 0
      ? [h('nav', { 'epub:type': 'lot' }, h('h2', words.tableIndex), nest(tables))]
      : []),
    h(
      'nav',
      { 'epub:type': 'landmarks', hidden: true },
      h(
        'ol',
        landmark('cover', COVER_PAGE, words.epubCover),
        landmark('bodymatter', pages[0]?.file, book.title),
      ),
    ),
  ];
}

/** Each line holds the deeper ones that follow it. */
function nest(lines: Line[]): Element {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last && line.depth > last[0].depth) last.push(line);
    else groups.push([line]);
  }
  return h(
    'ol',
    groups.map(([{ href, title }, ...inner]) =>
      h('li', h('a', { href }, title), inner.length > 0 ? nest(inner) : []),
    ),
  );
}
