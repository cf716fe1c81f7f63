import { h } from 'hastscript';
import type { Chapter } from '../model/book.ts';
import { stemOf } from '../model/chapter-paths.ts';
import { oneOf, text } from '../model/props.ts';
import { mediumOf } from '../model/scope.ts';
import { defineBlock } from './block.ts';
import { type Entry, statBlocksIn } from './parts/stat-values.ts';

/** As many as fit beside the names on a small page. */
const MOST_COLUMNS = 6;

/** All that `chapter` may call one by, in lower case. */
export const chapterNames = ({
  slug,
  file,
  title,
}: Pick<Chapter, 'slug' | 'file' | 'title'>): string[] =>
  [slug, file, file.replace(/\.\w+$/, ''), stemOf(file), title].map((name) => name.toLowerCase());

/** The labels in `columns="HP, Armour"`. */
export const columnsIn = (written: string): string[] =>
  written.split(',').flatMap((label) => label.trim() || []);

export const valueOf = ({ values }: Entry, label: string): string | undefined =>
  [...values].find(([own]) => own.toLowerCase() === label.toLowerCase())?.[1];

/** The commonest labels, in the order that they are written. One creature's own trick is no column. */
function usualLabels(entries: Entry[]): string[] {
  const all = entries.flatMap(({ values }) => [...values.keys()]);
  const uses = [...Map.groupBy(all, (label) => label.toLowerCase()).values()];
  const commonest = uses
    .filter(({ length }) => length * 4 >= entries.length)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_COLUMNS);
  return uses.filter((each) => commonest.includes(each)).map(([label = '']) => label);
}

export const catalogue = defineBlock({
  name: 'Catalogue',
  guide: {
    title: 'List of stat blocks',
    summary: 'A table of the book’s creatures, spells or things, with their numbers and pages.',
    group: 'text',
    sample: ['::catalogue{of=stat-block}'],
  },
  props: { of: oneOf('stat-block'), chapter: text, columns: text },
  content: 'none',
  render({ chapter, columns }, _, { book, medium }) {
    const { words, language } = book.settings;
    const { compare } = new Intl.Collator(language, { numeric: true });
    const entries = book.chapters
      .filter((each) => !chapter || chapterNames(each).includes(chapter.toLowerCase()))
      .flatMap(({ slug, tree }) => statBlocksIn(tree).map((entry) => ({ ...entry, slug })))
      .filter(({ ancestors }) => mediumOf(ancestors) !== (medium === 'web' ? 'print' : 'web'));
    if (entries.length === 0) return [];
    const labels = columns ? columnsIn(columns) : usualLabels(entries);
    entries.sort((a, b) => compare(a.name, b.name));

    const table = h(
      'table',
      h(
        'thead',
        h(
          'tr',
          [words.catalogueName, ...labels].map((label) => h('th', { scope: 'col' }, label)),
        ),
      ),
      h(
        'tbody',
        entries.map((entry) =>
          h(
            'tr',
            h('td', h('a', { href: `${entry.slug}.html#${entry.id}` }, entry.name)),
            labels.map((label) => h('td', valueOf(entry, label) ?? '—')),
          ),
        ),
      ),
    );
    if (medium !== 'web') return { ...table, properties: { className: ['catalogue'] } };
    const filter = h('input', { type: 'search', autoComplete: 'off' });
    return h(
      'rollfold-catalogue.catalogue',
      { dataUnsearched: '', dataShown: words.catalogueShown },
      h(
        'p.catalogue-filter.needs-js',
        h('label', words.catalogueFilter, ' ', filter),
        ' ',
        h('output'),
      ),
      table,
    );
  },
});
