import type { Root } from 'hast';
import { h } from 'hastscript';
import type { Chapter } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { layout } from '../layout.ts';
import { article } from '../parts/article.ts';
import { summary } from '../shown.ts';

export function chapterPage(chapter: Chapter, context: Context): Root {
  const { chapters, settings } = context.book;
  const { words } = settings;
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
    chapters.length > 1 ? turn : [],
  );
}
