import path from 'pathe';

export const chapterExtension = /\.(mdx?|markdown)$/i;

/** `rules/index.md` stands for its folder. */
export const isIndex = (file: string): boolean => /(^|\/)(_?index|readme)\.\w+$/i.test(file);

/** A chapter's path without its extension; for an index file, its folder's path. */
export const stemOf = (file: string): string =>
  isIndex(file) && file.includes('/') ? path.dirname(file) : file.replace(chapterExtension, '');

/** The chapter that holds a line of a file. One file may hold several. */
export const chapterAt = <Part extends { file: string; within?: { line: number } }>(
  chapters: Part[],
  { file, line = 1 }: { file: string | undefined; line?: number | undefined },
): Part | undefined =>
  chapters.findLast((each) => each.file === file && (each.within?.line ?? 1) <= line);
