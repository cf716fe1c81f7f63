import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { normalize } from 'pathe';
import { chapterExtension } from '../../model/chapter-paths.ts';
import { BookError } from '../../model/error.ts';
import type { FileFault, Source } from '../../model/source.ts';

/** Marks a folder as built, and lists the files there that Rollfold may replace. */
export const OUTPUT_MARKER = '.rollfold-output';

/** A lone file may lie among thousands. This reaches `attachments/` and `editions/ID/`. */
const DEPTH_BESIDE_FILE = 2;

/** The book in a folder, or in one file with its pictures beside it. */
export function diskSource(place: string): Source {
  const entry = statSync(place, { throwIfNoEntry: false });
  if (!entry)
    throw new BookError(`There is no folder or file ${place}. \`rollfold init\` starts a book.`);
  if (entry.isDirectory()) return folderSource(path.resolve(place));
  if (!chapterExtension.test(place)) throw new BookError(notAChapter(place));
  const file = lstatSync(place).isSymbolicLink() ? realpathSync.native(place) : path.resolve(place);
  return { ...folderSource(path.dirname(file), DEPTH_BESIDE_FILE), single: path.basename(file) };
}

function notAChapter(place: string): string {
  if (!/\.(docx?|odt)$/i.test(place)) {
    return `${place} is a file, but not a chapter. Expected a .md or .mdx file, or a book's folder such as ${path.dirname(place)}.`;
  }
  const first = /x$/i.test(place) ? 'Make' : 'Save it as .docx, then make';
  return `${place} is a word processor's file. ${first} a book of it with \`rollfold import ${place.replace(/\w+$/, 'docx')} DIR\`.`;
}

function isWithin(top: string, target: string): boolean {
  const way = path.relative(top, target);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

export function folderSource(dir: string, depth = Infinity): Source {
  const top = realpathSync.native(dir);
  // A package may hold thousands of files, and only one be wanted.
  let listed: ReturnType<typeof list> | undefined;
  return {
    dir: normalize(dir),
    get files() {
      return (listed ??= list(top, depth)).files;
    },
    get badLinks() {
      return (listed ??= list(top, depth)).badLinks;
    },
    faultOf(name) {
      const file = path.resolve(dir, name);
      if (!isWithin(dir, file)) return 'outside';
      const { real, fault } = follow(top, file);
      return fault ?? (real && statSync(real).isFile() ? undefined : 'missing');
    },
    sizeOf: (name) => statSync(path.resolve(dir, name)).size,
    read: (name) => readFileSync(path.resolve(dir, name)),
  };
}

/** Where a path leads once its links are followed. `top` is the book's folder, with none in it. */
function follow(top: string, file: string): { real?: string; fault?: FileFault } {
  try {
    const real = realpathSync.native(file);
    return isWithin(top, real) ? { real } : { real, fault: 'outside' };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ELOOP') return { fault: 'looping' };
    const isLink = code === 'ENOENT' && lstatSync(file, { throwIfNoEntry: false });
    return { fault: isLink ? 'dangling' : 'missing' };
  }
}

/** A folder that can't be opened, such as `lost+found`, holds nothing of the book's. */
function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

const isText = (name: string) =>
  chapterExtension.test(name) || /^(book|edition)\.ya?ml$/i.test(name);

function list(top: string, depth: number): Pick<Source, 'files' | 'badLinks'> {
  const files: string[] = [];
  const badLinks: Source['badLinks'] = [];

  /** `above` are the real folders that led here. */
  function enter(folder: string, prefix: string, above: string[]): void {
    const entries = entriesOf(folder);
    if (prefix && entries.some(({ name }) => name === OUTPUT_MARKER)) return;
    const open = [...above, folder];
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const [name, file] = [prefix + entry.name, path.join(folder, entry.name)];
      const link = entry.isSymbolicLink() ? follow(top, file) : undefined;
      const real = link?.real ?? file;
      const fault = link?.fault ?? (open.includes(real) ? 'looping' : undefined);
      if (fault) {
        const held = fault === 'outside' ? entriesOf(real) : [];
        badLinks.push({ name, fault, isText: [entry, ...held].some((each) => isText(each.name)) });
        continue;
      }
      const kind = link ? statSync(real) : entry;
      if (kind.isFile()) files.push(name);
      else if (kind.isDirectory() && above.length < depth) enter(real, `${name}/`, open);
    }
  }
  enter(top, '', []);
  return { files: files.sort(), badLinks };
}
