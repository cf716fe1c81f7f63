import { iconNames } from '../blocks/icons/glyph.ts';
import { headpiecesOf, ornamentsOf } from '../blocks/icons/ornament.ts';
import { iconsIn } from '../check/icon-name.ts';
import type { Book, Chapter } from '../model/book.ts';
import type { Host } from '../model/host.ts';
import { eachElement } from '../model/walk.ts';
import type { Root } from 'hast';
import type { VFile } from 'vfile';
import { chapterPrintOf } from '../model/page-look.ts';
import type { Settings } from '../model/settings/book.ts';

/** An icon's path data, if the set has it. */
export const readIcon = (name: string, host: Host): string | undefined =>
  / d="([^"]+)"/.exec(host.icons.body(name) ?? '')?.[1];

export function iconsOfChapter(chapter: Chapter, editions: Book['editions']): string[] {
  const names = editions.flatMap((edition) => ornamentsOf(chapter, edition));
  eachElement(chapter.tree, (node) => void names.push(...iconsIn(node)));
  return names;
}

/** The path data of each icon that a copy of a book shows. The set is not opened for a book with none. */
export function iconsOf(
  { chapters, editions, settings }: Pick<Book, 'chapters' | 'editions' | 'settings'>,
  host: Host,
): Book['icons'] {
  const names = new Set([
    ...[settings.cover, settings.back].flatMap((side) => iconNames(side?.icon)),
    ...editions.flatMap((edition) =>
      chapters.flatMap((chapter) =>
        [...headpiecesOf(chapter, { chapters }, edition).values()].flatMap(iconNames),
      ),
    ),
    ...chapters.flatMap((chapter) => iconsOfChapter(chapter, editions)),
  ]);
  return Object.fromEntries(
    [...names].flatMap((name) => {
      const d = readIcon(name, host);
      return d ? [[name, d]] : [];
    }),
  );
}

/** A title may choose an ornament only for a chapter that has no picture, and the room for one. */
export function chapterIcon(
  tree: Root,
  { data }: VFile,
  { language, print }: Settings,
): string | undefined {
  const { matter = {}, frontmatter = {} } = data;
  if (matter.icon !== undefined) return matter.icon === 'false' ? 'none' : matter.icon;
  let isFull = Boolean(matter.worksheet) || chapterPrintOf(frontmatter).place !== undefined;
  eachElement(tree, ({ tagName, properties }) => {
    isFull ||= /^(Page|Spread)$/.test(tagName) || (tagName === 'Art' && !properties.inline);
  });
  return !isFull && print.format === 'booklet' && /^en\b/i.test(language) ? 'auto' : undefined;
}
