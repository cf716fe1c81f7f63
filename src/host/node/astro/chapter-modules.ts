import path from 'node:path';
import type { Plugin } from 'vite';
import type { Chapter } from '../../../model/book.ts';
import type { Site } from '../../../model/site.ts';
import { faultIn } from './faults.ts';

export const CHAPTERS_MODULE = '\0virtual:rollfold/chapters';

/** Vite reads `#` and `?` in a file's name as part of a URL, so chapters go by number. */
export const CHAPTER_ID = /\/@rollfold\/chapter-(\d+)\.mdx$/;

/** Editions share a chapter, and so its module, unless one of them leaves part of it out. */
const chaptersOf = ({ editions }: Site) => [
  ...new Set(editions.flatMap(({ book }) => book.chapters)),
];

export const chapterOf = (site: Site, id: string): Chapter | undefined =>
  chaptersOf(site)[Number(CHAPTER_ID.exec(id)?.[1])];

/** Gives Vite a module for each `.mdx` chapter, and resolves its imports from the real file. */
export function chapterModules(current: () => Site): Plugin {
  return {
    name: 'rollfold:chapters',
    enforce: 'pre',
    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        if (source === 'virtual:rollfold/chapters') return CHAPTERS_MODULE;
        if (CHAPTER_ID.test(source)) return source;
        const site = current();
        const chapter = importer === undefined ? undefined : chapterOf(site, importer);
        if (!chapter) return;
        const found = await this.resolve(source, path.join(site.book.dir, chapter.file));
        if (found) return found;
        throw faultIn(chapter, new Error(`Cannot find "${source}" to import.`), source);
      },
    },
    load(id) {
      const chapter = chapterOf(current(), id);
      // The body was parsed with the book, and `mdx.ts` compiles that tree. Astro would import
      // Jekyll's `layout: default` as a module.
      if (chapter)
        return `---\n${JSON.stringify({ ...chapter.frontmatter, layout: undefined })}\n---`;
      if (id !== CHAPTERS_MODULE) return;
      const all = chaptersOf(current());
      const entries = current().editions.flatMap(({ edition, book }) =>
        book.chapters
          .filter(({ hasCode }) => hasCode)
          .map((each) => {
            const key = JSON.stringify(`${edition.id}/${each.slug}`);
            return `[${key}, () => import('/@rollfold/chapter-${all.indexOf(each)}.mdx')]`;
          }),
      );
      return `export const compiled = new Map([${entries.join()}]);`;
    },
  };
}
