import type { ElementContent } from 'hast';
import { select } from 'hast-util-select';
import { stringify } from 'yaml';
import { hasClass, isNamed } from '../model/elements.ts';
import type { PictureCodec } from '../model/host.ts';
import { resolveBookmarks } from './bookmarks.ts';
import { splitChapters, takeTitleHeading, wordsIn } from './chapters.ts';
import { ImportError } from './package.ts';
import { tidy } from './tidy.ts';
import { readWord } from './word.ts';
import { takeNotes, writeChapter } from './write-chapter.ts';

export interface Imported {
  /** The book's files, by their paths. */
  files: Map<string, string | Uint8Array>;
  /** What didn't carry over as it was, and what to do about it. */
  notes: string[];
}

/** Names that programs give to a document whose author gave none. */
const nobody =
  /^(|un-?named|unknown|user|author|owner|admin\w*|python-docx|microsoft .*|.* user)$/i;

/** Makes a book of a Word document. `name` is its title if it has no other. */
export async function importDocx(
  bytes: Uint8Array,
  name: string,
  codec: PictureCodec,
): Promise<Imported> {
  const said = new Set<string>();
  const note = (sentence: string) => void said.add(sentence);
  const word = await readWord(bytes, codec, note);
  tidy(word.tree, note);
  const blocks = word.tree.children as ElementContent[];
  const notes = takeNotes(blocks);
  if (blocks.length === 0) throw new ImportError('has no text or pictures in it.');

  const take = (style: string) => {
    const opening = blocks.slice(0, 6);
    const node = opening.find(
      (each) => isNamed(each, /^p$/) && hasClass(each, style) && !select('img, a', each),
    );
    if (!isNamed(node, /^p$/) || blocks.length === 1) return;
    blocks.splice(blocks.indexOf(node), 1);
    return wordsIn(node).trim();
  };
  const [styled, subtitle, byline] = [take('title'), take('subtitle'), take('author')];
  const title = styled ?? takeTitleHeading(blocks) ?? (word.title || name);
  const author = byline ?? (nobody.test(word.author) ? undefined : word.author);
  // A further title, as over each tab of a Google Doc, starts a chapter.
  for (const node of blocks)
    if (isNamed(node, /^p$/) && hasClass(node, 'title')) node.tagName = 'h1';

  const chapters = splitChapters(blocks, title);
  resolveBookmarks(chapters, [...notes.values()], note);
  const settings = {
    version: 1,
    title,
    subtitle,
    authors: author && [author],
    language: word.language,
  };
  const files = new Map<string, string | Uint8Array>([
    ['book.yaml', stringify(settings)],
    ...chapters.map((chapter) => [chapter.name, writeChapter(chapter, notes, note)] as const),
    ...word.pictures,
  ]);
  return { files, notes: [...said] };
}
