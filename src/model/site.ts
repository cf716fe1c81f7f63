import type { Assets } from './assets.ts';
import type { Download } from './downloads.ts';
import type { Edition } from './edition.ts';
import type { Book, Medium } from './book.ts';
import type { Context } from './context.ts';
import type { MdxOutputs, Runtime } from './runtime.ts';

/** All that a book's pages are made from. */
export interface Site {
  /** Every edition's chapters together. Pages are made from an edition's own `book`. */
  book: Book;
  editions: SiteEdition[];
  /** What the build offers of an edition's book. */
  downloads: (book: Book) => Download[];
  published: boolean;
  previewing?: boolean;
  runtime: Runtime;
  mdx?: MdxOutputs;
}

export interface SiteEdition {
  edition: Edition;
  /** The book as this edition has it. */
  book: Book;
  /** Where its pages are, under the site's top folder: empty for the first edition. */
  folder: string;
  assets: Assets;
}

export const folderOf = ({ id }: Edition, index: number): string =>
  index === 0 ? '' : `editions/${id}`;

/** The path from the site's top to a file in an edition's folder. */
export const inFolder = ({ folder }: Pick<SiteEdition, 'folder'>, name: string): string =>
  folder ? `${folder}/${name}` : name;

export function contextOf(site: Site, current: SiteEdition, medium: Medium): Context {
  const { book, edition, assets } = current;
  const { published, previewing, runtime } = site;
  const root = current.folder.replace(/[^/]+\/?/g, '../');
  const editions = site.editions.map((other) => ({
    edition: other.edition,
    book: other.book,
    href: other.edition === edition ? '' : root + inFolder(other, ''),
  }));
  const downloads = site.downloads(book);
  const mdx = site.mdx?.[edition.id]?.[medium];
  return {
    book,
    edition,
    medium,
    assets,
    editions,
    root,
    downloads,
    published,
    previewing,
    runtime,
    mdx,
  };
}
