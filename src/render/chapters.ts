import type { Root } from 'hast';
import type { Chapter } from '../model/book.ts';
import type { Context } from '../model/context.ts';
import { addHeadingHooks } from '../theme/heading-hooks.ts';
import { nameBlanks } from './blanks.ts';
import { boxFaults, codeError, problemAt } from './faults.ts';
import { withPlaceholders } from './placeholders.ts';
import { renderTree } from './render.ts';
import { withOrnament } from '../blocks/icons/ornament.ts';

/** A chapter's text as HTML, with what its code gave. The result is the caller's to change. */
export function renderChapter(chapter: Chapter, context: Context): Root {
  const tree = chapter.hasCode
    ? (context.mdx?.chapters[chapter.slug] ?? withPlaceholders(chapter.tree))
    : chapter.tree;
  const render = (source: Root) =>
    withOrnament(
      nameBlanks(
        addHeadingHooks(renderTree(source, context), chapter, context.book),
        context.book.settings.words.blank,
      ),
      chapter,
      context,
    );
  try {
    return render(tree);
  } catch (error) {
    if (context.previewing) {
      const children = tree.children.map((node) => boxFaults(node, chapter, context));
      return render({ ...tree, children });
    }
    // A prop that the chapter computed has not been checked.
    throw chapter.hasCode ? codeError([problemAt(chapter, error as Error)]) : error;
  }
}
