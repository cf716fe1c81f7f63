import path from 'pathe';
import { isScalar, isSeq, visit } from 'yaml';
import { isNamedForFolder, slugify } from '../../../book/names.ts';
import { editSettings, setSetting, settingsFileIn } from '../../../book/settings/edit.ts';
import { matterIn } from '../../../markdown/parse/matter-fences.ts';
import { chapterExtension, isIndex } from '../../../model/chapter-paths.ts';
import { lettersOf } from '../../../model/matching.ts';
import type { Outline } from '../../pipeline/outline.ts';
import { type Changes, type Files, freeName } from '../../state/files.ts';
import { textToEdit } from '../../state/text-to-edit.ts';
import { isDivided } from './divided.ts';
import { followLinks } from './links.ts';
import { withMatter } from './matter.ts';

/** A book's files, and how they last loaded. That may lag a little behind them. */
export interface BookFiles {
  files: Files;
  book: Outline;
}

const isText = (files: Files, name: string) => typeof files.get(name) === 'string';

type Change = Parameters<typeof editSettings>[1];

function settingsWith({ files }: BookFiles, change: Change): Changes {
  const name = settingsFileIn(files.keys());
  return { [name]: editSettings(textToEdit(files, name), change) };
}

/** The entries of `chapters`, as they now stand. */
function listed(open: BookFiles): string[] | undefined {
  let entries: string[] | undefined;
  settingsWith(open, (document) => {
    const list = document.get('chapters');
    if (isSeq(list)) entries = list.items.map(String);
  });
  return entries;
}

/** Every chapter's file in reading order, and the drafts, which would otherwise be reported as left out. */
export function orderOf(open: BookFiles): string[] {
  const { files, book } = open;
  const entries = listed(open);
  if (entries?.every((entry) => files.has(entry))) return entries;
  const isDraft = (name: string) =>
    chapterExtension.test(name) &&
    isText(files, name) &&
    /^draft *[:=] *(true|yes)/im.test(matterIn(textToEdit(files, name)).written);
  const loaded = book.chapters.map(({ file }) => file).filter((file) => files.has(file));
  return [...new Set([...loaded, ...[...files.keys()].filter(isDraft)])];
}

/** A book with no title has that of its only chapter, and keeps it when it gains another. */
const withOrder = (open: BookFiles, order: string[], more?: Change): Changes =>
  settingsWith(open, (document) => {
    const { settings, chapters, title } = open.book;
    if (!settings.title && chapters.length === 1 && order.length > 1)
      setSetting(document, ['title'], title);
    setSetting(document, ['chapters'], order);
    more?.(document);
  });

/** A chapter with those nested under it. */
function familyOf({ chapters }: Outline, file: string): string[] {
  const at = chapters.findIndex((chapter) => chapter.file === file);
  const end = chapters.findIndex(
    ({ depth }, index) => index > at && depth <= (chapters[at]?.depth ?? 0),
  );
  return at < 0
    ? [file]
    : chapters.slice(at, end < 0 ? undefined : end).map((chapter) => chapter.file);
}

const plainTitle = (title: string) => title.replace(/[\\*_[\]<{`]|#(?=\s*$)/g, '\\$&');

export function withChapter(
  open: BookFiles,
  title: string,
  after: string,
): { file: string; changes: Changes } {
  const [first] = open.book.chapters;
  // A second file would make one chapter of all that the first holds.
  if (first && isDivided(open.book)) {
    const text = `${textToEdit(open.files, first.file).trimEnd()}\n\n# ${plainTitle(title)}\n\n`;
    return { file: first.file, changes: { [first.file]: text } };
  }
  const file = freeName(open.files, `${slugify(title) || 'chapter'}.md`);
  const order = orderOf(open);
  const top = open.book.chapters.filter(({ depth }) => depth === 0);
  const family = top
    .map((chapter) => familyOf(open.book, chapter.file))
    .find((each) => each.includes(after));
  const at = order.indexOf(family?.at(-1) ?? after) + 1 || order.length;
  return {
    file,
    changes: {
      [file]: `# ${plainTitle(title)}\n\n`,
      ...withOrder(open, order.toSpliced(at, 0, file)),
    },
  };
}

/** Puts files that are being added after the chapters that are there. */
export const withChaptersLast = (open: BookFiles, added: string[]): Changes =>
  withOrder(open, [...orderOf(open), ...added]);

export function withoutChapter(open: BookFiles, file: string): Changes {
  const rest = orderOf(open).filter((each) => each !== file);
  return { [file]: null, ...(listed(open) && withOrder(open, rest)) };
}

/** Moves a chapter, with those under it, to just before or after another. */
export function withChapterAt(
  open: BookFiles,
  file: string,
  side: 'before' | 'after',
  other: string,
): Changes {
  const family = familyOf(open.book, file);
  if (family.includes(other)) return {};
  const rest = orderOf(open).filter((each) => !family.includes(each));
  const beside =
    side === 'before' ? other : familyOf(open.book, other).findLast((each) => rest.includes(each));
  return withOrder(
    open,
    rest.toSpliced(rest.indexOf(beside ?? other) + Number(side === 'after'), 0, ...family),
  );
}

/** The chapter at the same level that a move up or down would pass. */
export function neighbourOf(open: BookFiles, file: string, step: -1 | 1): string | undefined {
  const depths = new Map(open.book.chapters.map((chapter) => [chapter.file, chapter.depth]));
  const order = step > 0 ? orderOf(open) : orderOf(open).toReversed();
  const own = depths.get(file) ?? 0;
  const next = order
    .slice(order.indexOf(file) + 1)
    .find((each) => (depths.get(each) ?? Infinity) <= own);
  return next !== undefined && depths.get(next) === own ? next : undefined;
}

/** A title may stand in the front matter, as the first heading, in both or in neither. */
function retitled(text: string, old: string, title: string, file: string): string {
  const isInMatter = /^title *[:=]/m.test(matterIn(text).written);
  const titled = isInMatter ? withMatter(text, 'title', title, file) : text;
  const { whole: matter } = matterIn(titled);
  const body = titled.slice(matter.length);
  const headings = body.matchAll(/^(#{1,6} +)(.*?)( *\{[^}]*\})? *$|^(.+)\n=+ *$/gm);
  const heading = headings.find(
    ([, , atx, , underlined]) => lettersOf(atx ?? underlined ?? '') === lettersOf(old),
  );
  if (heading && (heading[1] ?? '# ').startsWith('# ')) {
    const [whole, mark = '# ', , attributes = ''] = heading;
    return (
      matter +
      body.slice(0, heading.index) +
      mark +
      plainTitle(title) +
      attributes +
      body.slice(heading.index + whole.length)
    );
  }
  return isInMatter ? titled : `${matter.replace(/.$/, '$&\n')}# ${plainTitle(title)}\n\n${body}`;
}

/** A chapter's title has had its quotation marks curled, and a `parent` that names it has not. */
const unquoted = (title: string) => title.replace(/[\p{Quotation_Mark}\s]/gu, '');

/** A new title is plain words, so it would publish the secret part of the old one. */
export const hasSecretInTitle = (text: string): boolean =>
  /:secret\[|<Secret|class="secret|\|\|.+\|\|/i.test(
    /^# .*|^.+\n=+ *$/m.exec(text.slice(matterIn(text).whole.length))?.[0] ?? '',
  );

/** False where a file's name nests other chapters under it, or stands for its folder. */
export const canMove = (book: Outline, file: string): boolean =>
  !isIndex(file) &&
  !isNamedForFolder(file) &&
  !isDivided(book) &&
  familyOf(book, file).every((each) => each === file || path.dirname(each) === path.dirname(file));

/** Gives a chapter a new title and, if asked, a file to match. Links to it follow. */
export function withTitle(
  open: BookFiles,
  old: string,
  title: string,
  moves: boolean,
): { file: string; changes: Changes } {
  const { files, book } = open;
  const oldTitle = book.chapters.find(({ file }) => file === old)?.title ?? '';
  const [, number = ''] = /^(\d+[-_. ]+)\D/.exec(path.basename(old)) ?? [];
  const wanted = path.join(
    path.dirname(old),
    number + (slugify(title) || 'chapter') + path.extname(old),
  );
  const file =
    moves && wanted !== old
      ? freeName(new Map([...files].filter(([name]) => name !== old)), wanted)
      : old;

  const follow = followLinks(book, { old, file, title });
  const changes: Changes = {};
  for (const chapter of orderOf(open).filter((name) => isText(files, name))) {
    const { parent } = book.chapters.find((each) => each.file === chapter)?.frontmatter ?? {};
    const isChild = typeof parent === 'string' && unquoted(parent) === unquoted(oldTitle);
    const text = follow(textToEdit(files, chapter), chapter);
    changes[chapter] = isChild ? withMatter(text, 'parent', title, chapter) : text;
  }
  const own = retitled(follow(textToEdit(files, old), old), oldTitle, title, old);
  const renameInAccept: Change = (document) => {
    const accepted = document.get('accept');
    if (!isSeq(accepted)) return;
    visit(accepted, {
      Pair: (_, { key, value }) =>
        void (
          String(key) === 'file' &&
          isScalar(value) &&
          value.value === old &&
          (value.value = file)
        ),
    });
  };
  // Without a list, the new name would sort into another place.
  const needsList = file !== old && (book.chapters.length > 1 || listed(open));
  const settings = needsList
    ? withOrder(
        open,
        orderOf(open).map((each) => (each === old ? file : each)),
        renameInAccept,
      )
    : {};
  const all = Object.entries({ ...changes, ...settings, [old]: null, [file]: own });
  return {
    file,
    changes: Object.fromEntries(all.filter(([name, content]) => files.get(name) !== content)),
  };
}
