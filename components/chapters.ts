import type { Root } from 'hast';
import type { Chapter } from '../src/model/book.ts';
import type { RenderContext } from '../src/model/context.ts';
import { parseMdxOutput } from '../src/render/mdx-output.ts';
import { renderTree } from '../src/render/render.ts';
import { addHeadingHooks } from '../src/theme/heading-hooks.ts';
import { blame } from './fault.ts';

/** Markdown parsers replace NUL, so no text holds one. */
export const CHAPTER_END = '\0';

/** Each chapter with its HTML tree. `ran` is what `<Mdx>` wrote for the same chapters. */
export function renderChapters(
  chapters: Chapter[],
  ran: string,
  context: RenderContext,
): { chapter: Chapter; tree: Root }[] {
  const outputs = ran.split(CHAPTER_END);
  return chapters.map((chapter, index) => {
    const render = (source: Root) => ({
      chapter,
      tree: addHeadingHooks(renderTree(source, context), chapter, context.book),
    });
    if (chapter.format === 'md') return render(chapter.tree);
    try {
      return render(parseMdxOutput(outputs[index] ?? ''));
    } catch (error) {
      // A prop that the chapter computed has not been checked.
      return blame(chapter)(error);
    }
  });
}
