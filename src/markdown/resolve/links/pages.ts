import { stemOf } from '../../../model/chapter-paths.ts';
import type { FrontMatter } from '../../parse/front-matter.ts';
import { decode, PathIndex } from './address.ts';

/** All that a link may call a chapter by. */
export interface Named {
  slug: string;
  title: string;
  file: { path: string; data: { matter?: FrontMatter } };
}

export function indexPages<Page extends Named>(pages: Page[]): PathIndex<Page> {
  const index = new PathIndex<Page>();
  // In order of claim: a file's own path beats another's title or old address.
  const spellings: ((page: Page) => (string | string[] | undefined)[])[] = [
    ({ file }) => [file.path],
    ({ file }) => [file.path.replace(/\.\w+$/, ''), stemOf(file.path)],
    ({ slug, file }) => [slug, file.data.matter?.permalink?.replace(/\.html$/, '')],
    ({ title, file }) => [file.data.matter?.redirect_from, file.data.matter?.aliases, title],
  ];
  for (const spell of spellings) {
    for (const page of pages) {
      for (const name of spell(page).flat()) if (name) index.add(name, page);
    }
  }
  return index;
}

/** The chapter that an address leads to, and the id within it. */
export function findPage<Page extends Named>(address: string, from: Page, index: PathIndex<Page>) {
  // A file's name may hold a `#`, and Obsidian chains headings with it, so each is tried as the cut.
  const parts = address.split('#').map(decode);
  for (let cut = parts.length; cut > 0; cut--) {
    const name = parts.slice(0, cut).join('#');
    const bare = name.replace(/\?\w+=.*$/, '').replace(/\.(html?|mdx?)$/i, '');
    const to = name ? (index.find(name, from.file.path) ?? index.find(bare, from.file.path)) : from;
    if (to && (cut === 1 || parts[0])) {
      const fragment = parts.slice(cut).at(-1) ?? '';
      return { to, fragment: fragment === 'top' ? '' : fragment };
    }
  }
  return undefined;
}
