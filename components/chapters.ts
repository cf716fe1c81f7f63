import type { Root } from 'hast';
import type { Chapter } from '../src/model/book.ts';
import type { Context } from '../src/model/context.ts';
import { parseMdxOutput } from '../src/render/mdx-output.ts';
import { renderTree } from '../src/render/render.ts';
import { addHeadingHooks } from '../src/theme/heading-hooks.ts';
import { boxFaults } from './fault-box.ts';
import { blame } from './fault.ts';

/** Markdown parsers replace NUL, so no text holds one. */
export const CHAPTER_END = '\0';

/** Each chapter with its HTML tree. `ran` is what `<Mdx>` wrote for the same chapters. */
export function renderChapters(
  chapters: Chapter[],
  ran: string,
  context: Context,
): { chapter: Chapter; tree: Root }[] {
  const outputs = ran.split(CHAPTER_END);
  return chapters.map((chapter, index) => {
    const tree = chapter.hasCode ? parseMdxOutput(outputs[index] ?? '') : chapter.tree;
    const render = (source: Root) => ({
      chapter,
      tree: addHeadingHooks(renderTree(source, context), chapter, context.book),
    });
    try {
      return render(tree);
    } catch (error) {
      if (context.showsFaults) {
        const children = tree.children.map((node) => boxFaults(node, chapter, context));
        return render({ ...tree, children });
      }
      if (!chapter.hasCode) throw error;
      // A prop that the chapter computed has not been checked.
      return blame(chapter)(error);
    }
  });
}
