import { checkEditions } from '../markdown/resolve/editions.ts';
import { applyRules } from '../check/apply.ts';
import { checkSettingMarks } from '../markdown/hidden/slips.ts';
import type { Book, Message } from '../model/book.ts';
import { chapterExtension } from '../model/chapter-paths.ts';
import { BookError } from '../model/error.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import { checkArt } from '../pictures/check.ts';
import { takeCovers } from './covers.ts';
import { type Draft, readDrafts } from './drafts.ts';
import { loadEditions } from './editions.ts';
import { identify, lastingId } from './identity.ts';
import { inReadingOrder, messagesOf, newAmong } from './messages.ts';
import { assignSlugs } from './names.ts';
import {
  holdsSecrets,
  keptToReferee,
  mayLeak,
  SECRETS,
  settingsForPlayers,
  without,
  withoutSecretSlots,
} from './players.ts';
import { withSecretRooms } from './rooms.ts';
import { selectChapters } from './select.ts';
import { readSettings } from './settings/read.ts';
import { headsLeftOut, withoutDrafts } from './held-back.ts';
import { settleLanguage } from './language.ts';
import { inParts } from './parts.ts';
import { checkedList, markSecrets, otherSites, pagesOf } from './sites/index.ts';
import { styledAway } from './styled-away.ts';
import { versionsOf } from './versions.ts';
import { iconsOf } from './icons.ts';
import type { Block } from '../blocks/block.ts';
import { BLOCKS } from '../blocks/index.ts';
import { formatOf } from '../markdown/parse/index.ts';
import { eachElement } from '../model/walk.ts';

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

  const sites = otherSites(source, host);
  // Jekyll's and Hexo's drafts need no settings to be held back.
  const isHeldBack = (name: string) =>
    /(^|\/)_drafts\//.test(name) || sites.some((site) => site.hides?.(name.normalize()));
  const { names, messages: ofLinks } = selectChapters(source, settingsFile, isHeldBack);
  const isNamed = (settings.id ?? settings.title) !== undefined;
  const every =
    isNamed || settings.chapters ? names : selectChapters(source, settingsFile, () => false).names;
  const heads = source.single ? [] : headsLeftOut(source.files, every);
  const withHeads = await readDrafts(source, [...every, ...heads], host);
  const parsed = withHeads.slice(0, every.length);
  const found = withoutDrafts(withHeads, names);
  if (found.length === 0) throw noChapters(source, ofLinks);
  markSecrets(sites, found);
  takeCovers(found, settings, source);
  const slugs = assignSlugs(
    found.map(({ file }) => ({ path: file.path, slug: file.data.matter?.slug })),
  );
  const site = source.single ? undefined : sites[0];
  const written = site && !settings.chapters ? pagesOf(site, found) : found;
  const isLanguageGuessed = await settleLanguage(settingsFile, site?.language, written);
  const common = { source, host, settings, slugs, players };
  await loadBlocks(parsed);

  const copiesOf = (drafts: Draft[]) => {
    const referee = withSecretRooms(drafts, common);
    return { referee, told: players ? without(referee, SECRETS, common) : referee };
  };
  const { referee, told } = copiesOf(written);
  // What readers have saved goes by the id, so another tool's settings must not change it.
  const plain = written === found || isNamed ? told : copiesOf(found).told;
  const own = identify(source.dir, settings, plain.whole.chapters, plain.drafts);
  const id = (isNamed ? undefined : lastingId(parsed, plain.drafts, common)) ?? own.id;
  const title = settings.title ?? site?.title ?? own.title;
  const { all, open, messages: ofEditions } = loadEditions(common, settingsFile, { id, title });
  const shown = players ? without(told, keptToReferee(all), common) : told;
  const copy = without(shown, styledAway(players ? open : all, shown.drafts), common);
  const { drafts, whole } = copy;
  const { chapters, tables } = whole;
  const editions = players ? withoutSecretSlots(open, referee.whole, whole) : all;
  const { versions, messages: ofVersions } = versionsOf(editions, drafts, whole, common);

  const read = written.filter(({ file }) => chapters.some((chapter) => chapter.file === file.path));
  for (const { tree, file } of read) checkEditions(tree, file, all);
  checkSettingMarks(settingsFile.file);

  const book: Book = {
    source,
    dir: source.dir,
    id,
    title,
    settings: players ? settingsForPlayers(settings) : settings,
    settingsFile: settingsFile.name,
    settingLines: settingsFile.lines,
    editions,
    chapters,
    tables,
    versions,
    icons: iconsOf({ chapters, editions, settings }, host),
    isLanguageGuessed,
    players,
    hasSecrets: written.some(holdsSecrets) || all.some(({ secret }) => secret),
    messages: [],
  };
  const messages = [
    ...[settingsFile, ...read].flatMap(({ file }) => messagesOf(file)),
    ...(site && written !== found ? checkedList(site) : []).flatMap(messagesOf),
    ...(source.single ? [] : sites).flatMap((each) => each.settings ?? []).flatMap(messagesOf),
    ...ofLinks,
    ...copy.messages,
    ...whole.messages,
    ...newAmong(ofVersions, whole.messages),
    ...ofEditions,
    ...checkArt(book, common),
  ].map((each): Message => (players && mayLeak(each) ? { ...each, severity: 'error' } : each));
  const order = [settingsFile.file.path, ...chapters.map(({ file }) => file)];
  const ruled = applyRules(inReadingOrder(messages, order), book);
  return inParts({ ...book, hasSecrets: book.hasSecrets || ruled.some(mayLeak), messages: ruled });
}

/** Fetches the libraries of the blocks that are used. A chapter's code may use any. */
async function loadBlocks(drafts: Draft[]): Promise<void> {
  const used = new Set<Block | undefined>();
  for (const { tree, file } of drafts) {
    eachElement(tree, ({ tagName }) => void used.add(BLOCKS.get(tagName)));
    if (formatOf(file) === 'mdx') BLOCKS.forEach((block) => used.add(block));
  }
  for (const block of used) await block?.load?.();
}

function noChapters({ dir, files }: Source, messages: Message[]): BookError {
  const cause = files.some((name) => chapterExtension.test(name))
    ? 'are all excluded or drafts'
    : 'are .md or .mdx files';
  return new BookError(
    `No chapters were found in ${dir}. Chapters ${cause}; \`rollfold init\` starts a book.`,
    messages,
  );
}
