import type { Element, Root } from 'hast';
import { select } from 'hast-util-select';
import { h } from 'hastscript';
import type { Chapter } from '../../model/book.ts';
import type { RenderContext } from '../../model/context.ts';
import type { Manner } from '../../model/look.ts';
import { iconNames } from './glyph.ts';
import type { Format } from './illustration.ts';
import { pictureOf } from './picture.ts';
import { iconsForTitle } from './subjects.ts';
import { blockNode } from '../block.ts';

const FORMATS: Record<Manner, Format> = {
  woodcut: 'band',
  blueprint: 'badge',
  gilt: 'band',
  screen: 'band',
  photocopy: 'figure',
  paint: 'band',
};

/** The icons that open and close a chapter in an edition: the author's, or else its title's. */
export function ornamentsOf(
  { icon, title }: Chapter,
  { manner, pictures, titleIcons }: RenderContext['edition'],
): string[] {
  if (icon !== 'auto') return icon === 'none' ? [] : iconNames(icon);
  const hasOwnArt = Object.keys(pictures).some((slot) => !/^(cover|back)$/.test(slot));
  return (titleIcons ?? !hasOwnArt) ? iconNames(iconsForTitle(title, manner === 'screen')) : [];
}

/** Puts a chapter's picture in its title, where the theme's own ornament then gives way. */
export function withOrnament(tree: Root, chapter: Chapter, context: RenderContext): Root {
  const title = select('h1', tree);
  if (!title) return tree;
  const { edition, book, medium } = context;
  const [opening] = ornamentsOf(chapter, edition);
  const picture = pictureOf(opening, FORMATS[edition.manner], '', context);
  if (chapter.icon === 'none') title.properties.dataIcon = 'none';
  if (!picture) return tree;
  // Unasked for, it must not cost a book its count of pages.
  const isSpare =
    medium === 'print' && chapter.icon === 'auto' && book.settings.print.pages !== undefined;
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
