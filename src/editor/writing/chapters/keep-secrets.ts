import { chapterExtension } from '../../../model/chapter-paths.ts';
import { type Changes, withChanges } from '../../state/files.ts';
import { textToEdit } from '../../state/text-to-edit.ts';
import type { Outline } from '../../pipeline/outline.ts';
import type { BookFiles } from './edits.ts';
import { withMatter } from './matter.ts';

/** The files of the chapters that players would get after some changes, unless that gives no book. */
type PublicAfter = (changes: Changes) => Promise<string[] | undefined>;

/** False where no chapter can owe its secrecy to its name, its place or another chapter. */
export const hasSecretsByPlace = ({ chapters, editions }: Outline): boolean =>
  chapters.some(({ secret, frontmatter }) => secret && frontmatter.secret !== true) ||
  editions.some(({ secret }) => secret);

/** Adds `secret: true` to each chapter that changes to the book's shape would give to players. */
export async function keepingSecrets(
  { files, book }: BookFiles,
  changes: Changes,
  publicAfter: PublicAfter,
): Promise<Changes> {
  const [before, after] = [await publicAfter({}), await publicAfter(changes)];
  const changed = withChanges(files, changes);
  const secrets = book.chapters.filter(({ secret }) => secret).map(({ file }) => file);
  const wasHidden = (file: string) => (before ? !before.includes(file) : secrets.includes(file));
  // A new file is a renamed one if another has gone.
  const gone = Object.keys(changes).filter((file) => !changed.has(file));
  const exposed = (after ?? [...secrets, ...Object.keys(changes)])
    .filter((file) => changed.has(file) && chapterExtension.test(file))
    .filter((file) => (files.has(file) ? [file] : gone).some(wasHidden));
  const stated = exposed.map(
    (file) => [file, withMatter(textToEdit(changed, file), 'secret', true, file)] as const,
  );
  return { ...changes, ...Object.fromEntries(stated) };
}
