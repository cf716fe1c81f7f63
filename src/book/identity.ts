import path from 'pathe';
import type { Chapter } from '../model/book.ts';
import { sha256Of } from '../model/digest.ts';
import { slugify, titleFromName } from './names.ts';
import { isIndex } from '../model/chapter-paths.ts';
import type { Settings } from '../model/settings/book.ts';
import type { Draft } from './drafts.ts';

/** The book's title and id, which without settings come from the manuscript. */
export function identify(dir: string, settings: Settings, chapters: Chapter[], drafts: Draft[]) {
  const front =
    chapters.length === 1
      ? chapters[0]
      : chapters.find(({ file }) => isIndex(file) && !file.includes('/'));
  // Every edition has the one title, so it can't come from what some of them leave out.
  const isKept = drafts.some(({ file }) => file.path === front?.file && file.data.matter?.editions);
  const heading = front?.headings.find(
    ({ depth, editions }) => depth === 1 && !editions && !isKept,
  )?.text;
  const stated = settings.title ?? (/^(index|readme)$/i.test(heading ?? '') ? undefined : heading);

  const folder = /^(book|chapters|content|docs|src)$/i.test(path.basename(dir))
    ? path.dirname(dir)
    : dir;
  // The front matter of a whole manuscript names the book, and its first heading only a part.
  const isWhole = front && chapters.length === 1 && !isIndex(front.file) && !settings.title;
  const named = isWhole && stated ? front.title : stated;
  const title = named ?? (titleFromName(path.basename(folder)) || 'Untitled');

  // A folder's name differs from one checkout to the next, so the id never comes from it. The
  // opening chapters' names tell books apart, and outlast chapters added at the end.
  const opening = chapters.slice(0, 3).map(({ slug }) => slug);
  const digest = sha256Of(opening.join()).slice(0, 8);
  return { title, id: settings.id ?? (slugify(stated ?? '') || `book-${digest}`) };
}
