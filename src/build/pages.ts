import type { Medium } from '../model/book.ts';
import type { Site } from '../model/site.ts';
import { relativise } from './relativise.ts';
import { renderWithoutCompiling } from './renderer/index.ts';

export interface Pages {
  /** A scratch folder of HTML, with all that it links to. */
  dir: string;
  /** Every file that was bundled for this book. */
  modules: string[];
}

/** Renders the book. Only one with code in a chapter needs a build of its own from Astro. */
export async function renderPages(site: Site, media: Medium[]): Promise<Pages> {
  const { dir, modules } = site.book.chapters.some(({ hasCode }) => hasCode)
    ? await (await import('./astro.ts')).runAstro(site, media)
    : { dir: await renderWithoutCompiling(site, media), modules: [] };
  await relativise(dir);
  return { dir, modules };
}
