import path from 'pathe';
import type { Chapter } from '../model/book.ts';
import { sha256Of } from '../model/digest.ts';
import { assignSlugs, slugify, titleFromName } from './names.ts';
import { isIndex } from '../model/chapter-paths.ts';
import type { Settings } from '../model/settings/book.ts';
import { copyDraft, type Draft } from './drafts.ts';
import { SECRETS, without } from './players.ts';
import { type Common, resolve } from './resolve.ts';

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

/**
 * The id of an untitled book counts every chapter that Rollfold's own flags don't leave out, so it
 * holds whatever other tools hide. Nothing, where that makes no difference or would name a secret.
 */
export function lastingId(all: Draft[], shown: Draft[], common: Common): string | undefined {
  const says = ({ file }: Draft, flag: 'draft' | 'secret') =>
    file.data.matter?.[flag] === true && flag in (file.data.frontmatter ?? {});
  const counted = all.filter((each) => !says(each, 'draft'));
  const paths = new Set(shown.map(({ file }) => file.path));
  const isLost = (each: Draft) =>
    !paths.has(each.file.path) && !(common.players && says(each, 'secret'));
  if (!counted.some(isLost)) return undefined;

  const drafts = counted.map((each) => {
    const draft = copyDraft(each);
    const { data } = draft.file;
    draft.file.data = { ...data, matter: { ...data.matter, secret: says(each, 'secret') } };
    return draft;
  });
  const slugs = assignSlugs(
    drafts.map(({ file }) => ({ path: file.path, slug: file.data.matter?.slug })),
  );
  const own = { ...common, slugs };
  const referee = { drafts, whole: resolve(drafts, own), messages: [] };
  const { whole, drafts: told } = common.players ? without(referee, SECRETS, own) : referee;
  const { id } = identify(common.source.dir, common.settings, whole.chapters, told);
  const isFlagged = ({ file }: Draft) => file.data.matter?.secret ?? file.data.matter?.draft;
  const isHiddenFront = counted.some(
    (each) =>
      isLost(each) && isFlagged(each) && /^[^/]+$/.test(each.file.path) && isIndex(each.file.path),
  );
  return isHiddenFront ? undefined : id;
}
