import { marksOf } from '../marks.ts';
import { findFormFields } from './form-fields.ts';
import type { Layout } from '../break/layout.ts';
import type { PageBox } from '../pagedjs.ts';
import type { Summary } from '../report.ts';

/** The figures by which an author judges the pages. */
export function summarise({
  pages: { all: pages },
  records,
  geometry,
}: Layout): Omit<Summary, 'fitted'> {
  const chapters = new Map<string, Summary['chapters'][number]>();
  for (const { wrapper, position } of pages) {
    for (const section of wrapper.querySelectorAll<HTMLElement>(':scope > [data-chapter]')) {
      const slug = marksOf(section).chapter ?? '';
      const firstPage = chapters.get(slug)?.firstPage ?? position + 1;
      chapters.set(slug, { slug, firstPage, lastPage: position + 1 });
    }
  }
  const pagesWhere = (test: (page: PageBox) => unknown) =>
    pages.filter(test).map(({ position }) => position + 1);
  const last = pages.findLast(
    ({ blank, wrapper }) => !blank && !wrapper.querySelector('[data-full], [data-inside]'),
  );
  return {
    chapters: [...chapters.values()],
    pages: pages.length,
    leastMargin: Math.min(...Object.values<number>({ ...geometry.margins })),
    blanks: pagesWhere(({ blank }) => blank),
    lastPageFill: (last && records[last.position]?.fill) ?? 0,
    insideCovers: pagesWhere(({ wrapper }) => wrapper.querySelector('[data-inside]')),
    dividedTables: records.flatMap(({ dividedTables }, position) =>
      dividedTables.map(({ long }) => ({ page: position + 1, long })),
    ),
    formFields: findFormFields(pages.map(({ element }) => element)),
    sparsePages: pagesWhere(({ position }) => records[position]?.sparse),
  };
}
