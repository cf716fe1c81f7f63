import type { Root } from 'hast';
import type { Chapter } from '../src/model/book.ts';
import type { RenderContext } from '../src/model/context.ts';
import { parseMdxOutput } from '../src/render/mdx-output.ts';
import { renderTree } from '../src/render/render.ts';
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
    if (chapter.format === 'md') return { chapter, tree: renderTree(chapter.tree, context) };
    try {
      return { chapter, tree: renderTree(parseMdxOutput(outputs[index] ?? ''), context) };
    } catch (error) {
      // A prop that the chapter computed has not been checked.
      return blame(chapter)(error);
    }
  });
}
