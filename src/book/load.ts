import { checkEditions } from '../markdown/resolve/editions.ts';
import { applyRules } from '../check/apply.ts';
import { checkSecretMarks } from '../markdown/cut/secret-marks.ts';
import type { Book, Message } from '../model/book.ts';
import { chapterExtension } from '../model/chapter-paths.ts';
import { BookError } from '../model/error.ts';
import type { Host } from '../model/host.ts';
import type { Settings } from '../model/settings/book.ts';
import type { Source } from '../model/source.ts';
import { checkArt } from '../pictures/check.ts';
import { takeCovers } from './covers.ts';
import { readDrafts } from './drafts.ts';
import { loadEditions } from './editions.ts';
import { identify } from './identity.ts';
import { leaveOut, SECRETS } from './leave-out.ts';
import { inReadingOrder, messagesOf, newAmong } from './messages.ts';
import { assignSlugs } from './names.ts';
import { resolve } from './resolve.ts';
import { selectChapters } from './select.ts';
import { readSettings } from './settings/read.ts';
import { versionsOf, withoutSecretSlots } from './versions.ts';

export interface LoadOptions {
  /** Settings that replace the book's own, such as `print.trim=a4`. */
  set?: string[] | undefined;
  /** Leaves out the secrets. */
  players?: boolean | undefined;
}

/**
 * Reads, parses and resolves a whole book. It throws only where there is nothing to load; every
 * other problem is in `messages`.
 */
export async function loadBook(
  source: Source,
  host: Host,
  { set = [], players = false }: LoadOptions = {},
): Promise<Book> {
  const settingsFile = readSettings(source, set);
  const { settings } = settingsFile;

  const { names, messages: ofLinks } = selectChapters(source, settingsFile);
  const written = (await readDrafts(source, names, host)).filter(
    ({ file }) => !file.data.matter?.draft,
  );
  if (written.length === 0) throw noChapters(source, ofLinks);
  takeCovers(written, settings, source);
  const slugs = assignSlugs(
    written.map(({ file }) => ({ path: file.path, slug: file.data.matter?.slug })),
  );
  const common = { source, host, settings, slugs };

  const referee = resolve(written, common);
  const told = players ? leaveOut(written, referee, SECRETS) : undefined;
  const drafts = told?.drafts ?? written;
  if (drafts.length === 0)
    throw new BookError('Every chapter is secret, so players would get nothing.');
  const whole = told ? resolve(drafts, common) : referee;
  const { chapters, tables } = whole;

  const { id, title } = identify(source.dir, settings, chapters, drafts);
  const { editions, messages: ofEditions } = loadEditions(common, settingsFile, { id, title });
  const { versions, messages: ofVersions } = versionsOf(editions, drafts, whole, common);

  const read = written.filter(({ file }) => chapters.some((chapter) => chapter.file === file.path));
  for (const { tree, file } of read) {
    checkEditions(tree, file, editions);
    checkSecretMarks(tree, file);
  }

  const book: Book = {
    source,
    dir: source.dir,
    id,
    title,
    // The list has done its work, and would name the secret chapters.
    settings: players ? forPlayers(settings, told !== undefined) : settings,
    settingsFile: settingsFile.name,
    settingLines: settingsFile.lines,
    editions: told ? withoutSecretSlots(editions, referee, whole) : editions,
    chapters,
    tables,
    versions,
    players,
    messages: [],
  };
  const messages = [
    ...[settingsFile, ...read].flatMap(({ file }) => messagesOf(file)),
    ...ofLinks,
    ...(told?.messages ?? []),
    ...whole.messages,
    ...newAmong(ofVersions, whole.messages),
    ...ofEditions,
    ...checkArt(book, common),
  ].map((message) => (players ? slipAsError(message) : message));
  const order = [settingsFile.file.path, ...chapters.map(({ file }) => file)];
  return { ...book, messages: applyRules(inReadingOrder(messages, order), book) };
}

/** A slip that would give a secret away must stop the players' copy. */
const slipAsError = (message: Message): Message =>
  message.rule === 'secret-unread' ? { ...message, severity: 'error' } : message;

function noChapters({ dir, files }: Source, messages: Message[]): BookError {
  const cause = files.some((name) => chapterExtension.test(name))
    ? 'are all excluded or drafts'
    : 'are .md or .mdx files';
  return new BookError(
    `No chapters were found in ${dir}. Chapters ${cause}; \`rollfold init\` starts a book.`,
    messages,
  );
}

/** The list of chapters may name secret ones, and a copy with parts cut has a length of its own. */
const forPlayers = (settings: Settings, isCut: boolean): Settings => ({
  ...settings,
  chapters: undefined,
  print: { ...settings.print, pages: isCut ? undefined : settings.print.pages },
});
