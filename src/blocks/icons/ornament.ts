import type { Element, Root } from 'hast';
import { select } from 'hast-util-select';
import { h } from 'hastscript';
import type { Book, Chapter } from '../../model/book.ts';
import type { RenderContext } from '../../model/context.ts';
import type { Manner } from '../../model/look.ts';
import { iconNames } from './glyph.ts';
import type { Format } from './illustration.ts';
import { pictureOf } from './picture.ts';
import { iconsForTitle } from './subjects.ts';
import { blockNode } from '../block.ts';
import type { Edition } from '../../model/edition.ts';

const FORMATS: Record<Manner, Format> = {
  woodcut: 'band',
  blueprint: 'badge',
  gilt: 'band',
  screen: 'band',
  photocopy: 'figure',
  paint: 'band',
};

function chosenFor(title: string, { manner, pictures, titleIcons }: Edition): string | undefined {
  const hasOwnArt = Object.keys(pictures).some((slot) => !/^(cover|back)$/.test(slot));
  return (titleIcons ?? !hasOwnArt) ? iconsForTitle(title, manner === 'screen') : undefined;
}

/** The icons that open and close a chapter in an edition: the author's, or else its title's. */
export const ornamentsOf = ({ icon, title }: Chapter, edition: Edition): string[] =>
  icon === 'none' ? [] : iconNames(icon === 'auto' ? chosenFor(title, edition) : icon);

/** In a book of very few chapters, sections do their work. By heading's id, the icons of each, used once. */
export function headpiecesOf(
  { icon, headings }: Chapter,
  { chapters }: Pick<Book, 'chapters'>,
  edition: Edition,
): Map<string, string> {
  if (icon !== 'auto' || chapters.length > 3) return new Map();
  const sections =
    [2, 3]
      .map((level) => headings.filter(({ depth }) => depth === level))
      .find(({ length }) => length > 3) ?? [];
  const alike = Map.groupBy(sections, ({ text }) => chosenFor(text, edition));
  return new Map(
    [...alike].flatMap(([icons, [first]]) => (icons && first ? [[first.id, icons]] : [])),
  );
}

function addHeadpieces(tree: Root, chapter: Chapter, context: RenderContext): void {
  const headpieces = headpiecesOf(chapter, context.book, context.edition);
  tree.children = tree.children.flatMap((node) => {
    const icon = node.type === 'element' && headpieces.get(String(node.properties.id));
    const picture = icon && pictureOf(icon, 'band', '', context);
    return picture ? [node, h('.headpiece', { dataLeads: '' }, picture.svg)] : [node];
  });
}

/** Puts a chapter's picture in its title, where the theme's own ornament then gives way. */
export function withOrnament(tree: Root, chapter: Chapter, context: RenderContext): Root {
  const title = select('h1', tree);
  if (!title) return tree;
  const { edition, book, medium } = context;
  const [opening] = ornamentsOf(chapter, edition);
  const picture = pictureOf(opening, FORMATS[edition.manner], '', context);
  // Unasked for, it must not cost a book its count of pages.
  const isSpare =
    medium === 'print' && chapter.icon === 'auto' && book.settings.print.pages !== undefined;
  if (!isSpare) addHeadpieces(tree, chapter, context);
  if (chapter.icon === 'none') title.properties.dataIcon = 'none';
  if (!picture) return tree;
  title.properties.dataIcon = opening;
  title.children.unshift(
    h('span.chapter-icon', { dataSpare: isSpare ? '' : undefined }, picture.svg),
  );
  return tree;
}

/** A picture for the gap at a chapter's end, which the composer drops where there is none. */
export function tailpieceOf(chapter: Chapter, { edition }: RenderContext): Element[] {
  const [opening, closing = opening] = ornamentsOf(chapter, edition);
  return closing
    ? [
        blockNode('Art', {
          icon: closing,
          alt: '',
          place: 'tailpiece',
          repeats: closing === opening,
        }),
      ]
    : [];
}
