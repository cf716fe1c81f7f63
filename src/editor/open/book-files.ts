import { chapterExtension } from '../../model/chapter-paths.ts';
import { type Content, contentOf, type Files } from '../state/files.ts';
import { fill } from '../ui/translation.ts';
import { checkLimits, type Entry, isIgnored, OUTPUT_MARKER, Refusal } from './limits.ts';
import { words } from './words.ts';

const isChapter = ({ path }: Entry) => chapterExtension.test(path);

const within = (entries: Entry[], folder: string) =>
  entries
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length + 1) }));

/** Leaves out what the command line would, such as `.git` and a built `dist`. */
function ownEntries(entries: Entry[], name: string): Entry[] {
  const built = entries
    .filter(({ path }) => path.endsWith(`/${OUTPUT_MARKER}`))
    .map(({ path }) => path.slice(0, -OUTPUT_MARKER.length));
  const own = entries.filter(
    ({ path }) =>
      path.split('/').includes('..') ||
      !(isIgnored(path) || built.some((folder) => path.startsWith(folder))),
  );
  checkLimits(own, name);
  return own;
}

/** A folder with such a file is the book itself. The file may hold pages back. */
export const isSettings = (path: string): boolean =>
  /^((book|mkdocs|\.gitbook)\.ya?ml|book\.toml)$/i.test(path);

/** Steps into a folder that holds everything, and into `content` where the command line would. */
function bookWithin(entries: Entry[], folderName: string): [Entry[], string] {
  const [top = ''] = entries[0]?.path.split('/') ?? [];
  const inner = within(entries, top);
  if (inner.length > 0 && inner.length === entries.length) return bookWithin(inner, top);
  const content = within(entries, 'content');
  const hasSettings = entries.some(({ path }) => isSettings(path));
  return [content.some(isChapter) && !hasSettings ? content : entries, folderName];
}

export async function readEntries(entries: Entry[]): Promise<Files> {
  const files = new Map<string, Content>();
  for (const entry of entries) files.set(entry.path, contentOf(entry.path, await entry.read()));
  return files;
}

/** Refuses files among which nothing could be written in. */
export function checkChapters(files: Files, name: string): void {
  const chapters = [...files].filter(([path]) => chapterExtension.test(path));
  const [first] = chapters;
  if (!first) throw new Refusal(fill(words.noChapters, { name }));
  if (!chapters.some(([, text]) => typeof text === 'string' && !/\0|^\{\\rtf/.test(text))) {
    throw new Refusal(fill(words.notText, { name: first[0] }));
  }
}

/** The book among the files of a folder, a zip or a drop, which is called `name`. */
export async function bookAmong(all: Entry[], name: string, folder = 'book') {
  const [entries, folderName] = bookWithin(ownEntries(all, name), folder);
  if (!entries.some(isChapter)) throw new Refusal(fill(words.noChapters, { name }));
  const files = await readEntries(entries);
  checkChapters(files, name);
  return { files, folderName };
}
