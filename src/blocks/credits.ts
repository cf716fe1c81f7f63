import { h } from 'hastscript';
import type { Book } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import type { Font } from '../model/look.ts';
import { shownIn, usesOf } from '../model/picture-uses.ts';
import { defineBlock } from './block.ts';
import { iconCredit } from './icons/credit.ts';

export const credits = defineBlock({
  name: 'Credits',
  guide: {
    title: 'Credits',
    summary: 'Names the makers of the pictures and fonts.',
    group: 'pictures',
    sample: ['::credits'],
  },
  props: {},
  content: 'none',
  render(_, __, { book, edition, assets }) {
    const { words } = book.settings;
    const icons = iconCredit({ book, assets });
    const group = (label: string, lines: string[]) =>
      lines.length > 0 ? h('p', h('span.credits-label', label), ` ${lines.join('; ')}`) : [];
    return h(
      '.credits',
      group(words.creditPictures, pictureCredits(book, edition)),
      icons ? h('p', icons) : [],
      group(words.creditType, typeCredits(assets.typefaces)),
    );
  },
});

const list = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');
const once = (lines: string[]) => [...new Set(lines)].filter(Boolean);

/** Each maker and licence of an edition's pictures, and of the author's own, named once. */
export const pictureCredits = (book: Book, edition: Edition): string[] =>
  once([
    ...Object.values(edition.pictures).map(({ credit, licence }) => list(credit, licence)),
    ...edition.credits,
    ...usesOf(book).map((use) => (shownIn(use, edition.id) ? list(use.art.credit) : '')),
  ]);

const typeCredits = (fonts: Font[]): string[] =>
  once(fonts.map(({ name, credit, licence }) => list(name, credit, licence)));
