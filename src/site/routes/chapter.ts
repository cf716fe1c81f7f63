import type { Root } from 'hast';
import { h } from 'hastscript';
import { homesOf } from '../../book/parts.ts';
import type { Chapter } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { layout } from '../layout.ts';
import { article } from '../parts/article.ts';
import { pageData } from '../parts/controls.ts';
import { listed, summary } from '../shown.ts';

export function chapterPage(chapter: Chapter, context: Context): Root {
  const { words } = context.book.settings;
  const chapters = chapter.unlisted ? [] : listed(context.book.chapters);
  const at = chapters.findIndex(({ slug }) => slug === chapter.slug);
  const link = (rel: string, label: string, to: Chapter | undefined) =>
    to && h('a', { href: `${to.slug}.html`, rel }, h('span.label', label), ` ${to.title}`);
  const turn = h(
    'nav.turn',
    { ariaLabel: words.adjacentChapters },
    link('prev', words.previousChapter, chapters[at - 1]),
    link('next', words.nextChapter, chapters[at + 1]),
  );
  return layout(
    {
      name: chapter.slug,
      title: chapter.title,
      description: summary(chapter),
      styles: context.mdx?.head,
    },
    context,
    article(chapter, context),
    movedIds(chapter, context),
    chapters.length > 1 ? turn : [],
  );
}

/** A link to a heading of a long file may name the first of its pages, which then leads on. */
function movedIds({ slug, within }: Chapter, { book }: Context) {
  if (within?.slug !== slug) return [];
  return pageData('rollfold-moved', Object.fromEntries(homesOf(book.chapters.slice(1))));
}
