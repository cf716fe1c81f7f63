import type { ElementContent } from 'hast';
import type { Chapter } from '../../../model/book.ts';
import type { Context } from '../../../model/context.ts';
import type { MdxOutput } from '../../../model/runtime.ts';
import { parseMdxOutput } from '../../../render/mdx-output.ts';

/** One page for Astro to render. */
export interface Run {
  /** Its URL, from the book's top. */
  path: string;
  context: Context;
  /** Those on it that hold code. */
  chapters: Chapter[];
  /** Takes what Astro wrote for the head and for them, and gives the page. */
  finish: (html: Promise<string>) => Promise<string>;
}

/** Markdown parsers replace NUL, so no text holds one. */
export const CHAPTER_START = '\0';

export function readOutput(html: string, chapters: Chapter[]): MdxOutput {
  const [head, ...trees] = html.split(CHAPTER_START).map(parseMdxOutput);
  return {
    head: (head?.children ?? []) as ElementContent[],
    chapters: Object.fromEntries(trees.map((tree, at) => [chapters[at]?.slug ?? '', tree])),
  };
}
