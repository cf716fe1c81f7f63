import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { toHtml } from 'hast-util-to-html';
import { BOOKLET_PAGE, bookletPage } from '../../print/booklet-page.ts';
import { cachePath } from '../cache.ts';
// eslint-disable-next-line rollfold/layers
import { loadRuntime } from '../host/node/runtime.ts';
import type { Medium } from '../model/book.ts';
import { contextOf, inFolder, type Site } from '../model/site.ts';
import { scratchFolder } from './scratch.ts';

export interface Pages {
  site: Site;
  /** A scratch folder with each edition's page to print, and all that it links to. */
  dir: string;
  /** Every file that was bundled for this book. */
  modules: string[];
}

/** Runs the book's code, if it has any, and writes out what the printing browser loads. */
export async function renderPages(given: Omit<Site, 'runtime'>, media: Medium[]): Promise<Pages> {
  const plain = { ...given, runtime: await loadRuntime() };
  const { site, modules } = plain.book.chapters.some(({ hasCode }) => hasCode)
    // eslint-disable-next-line rollfold/layers
    ? await (await import('../host/node/astro/run-mdx.ts')).runMdx(plain, media)
    : { site: plain, modules: [] };

  const dir = scratchFolder(cachePath('work'));
  if (!media.includes('print')) return { site, dir, modules };
  const files = new Map<string, Uint8Array | string>(Object.entries(site.runtime.files));
  for (const edition of site.editions) {
    for (const [url, file] of Object.entries(edition.assets.files)) files.set(inFolder(edition, url), file);
    const page = bookletPage(contextOf(site, edition, 'print'));
    files.set(inFolder(edition, `${BOOKLET_PAGE}.html`), toHtml(page));
  }
  for (const [name, content] of files) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(path.join(dir, name), content);
  }
  return { site, dir, modules };
}
