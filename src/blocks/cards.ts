import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Words } from '../model/settings/words.ts';
import { prose, text } from '../model/props.ts';
import { z } from 'zod';
import { fill } from '../words/fill.ts';
import { defineBlock } from './block.ts';
import { cardSize, POKER } from './parts/card-size.ts';
import {
  besideTables,
  isNamed,
  readRows,
  secondCopy,
  type TableRow,
  wordsIn,
} from './parts/elements.ts';
import { plainPicture } from './parts/plain-picture.ts';

export const cards = defineBlock({
  name: 'Cards',
  // `back` is a picture's file, or words. Alone, it gives backs with the deck's title.
  props: { title: prose, id: text, size: cardSize, back: z.union([z.boolean(), text]) },
  label: 'title',
  content: 'blocks',
  redraws: true,
  picture: 'back',
  idPrefix: 'cards-',
  unhyphenated: ['card-title'],
  render({ title, id, size = POKER, back }, content, context) {
    const { book, medium } = context;
    const art = content.find((node) => isNamed(node, /^Art$/) && node.properties.fromProp);
    const written = content.filter((node) => node !== art);
    const { heads, rows } = readRows(written);
    const keyed = rows.every(({ cells: [first, second] }) => first && second && isKey(first));
    const faces = rows.map((row) => face(row, heads, keyed));

    const lettering = typeof back === 'string' && back && !art ? back : (title ?? book.title);
    const reverse = h('.card.card-back', plainPicture(art, context) ?? h('p', lettering));
    const shape = { id, style: `--card-width:${size.width};--card-height:${size.height}` };
    const heading = title ? h('p.deck-title', title) : [];
    if (medium === 'web') {
      const deck = deckParts(faces, reverse, written, book.settings.words);
      return h('rollfold-deck.deck', shape, heading, deck);
    }
    // The booklet shows no backs; the sheets of cards take theirs from here.
    const backs = medium === 'print' && back !== undefined && back !== false;
    return h(
      '.deck',
      shape,
      heading,
      besideTables(written),
      h('.cards', faces),
      backs ? h('div', { hidden: true, dataAdded: '' }, reverse) : [],
    );
  },
});

const isKey = (cell: Element) =>
  'dataKey' in cell.properties || /^[\d\s,+–-]+$/.test(wordsIn([cell]));

function face({ row, cells }: TableRow, heads: Element[], keyed: boolean): Element {
  const first = keyed ? 1 : 0;
  const others = cells.slice(first + 1);
  const parts = others.flatMap(({ children }, index) => {
    if (children.length === 0) return [];
    const label = wordsIn(heads[first + 1 + index]?.children ?? []);
    const isPicture = children.every((node) => isNamed(node, /^Art$/));
    // One column of text explains itself.
    const labelled = label && others.length > 1 && !isPicture;
    return h(
      isPicture ? '.card-picture' : '.card-text',
      labelled ? [h('b.card-label', label), ' '] : [],
      children,
    );
  });
  return h(
    '.card',
    { dataLine: row.properties.dataLine },
    h(
      '.card-head',
      h('p.card-title', cells[first]?.children),
      keyed ? h('span.card-key', cells[0]?.children) : [],
    ),
    parts,
  );
}

/** A pile to draw from, over the table itself, which is all that a reader without scripts gets. */
function deckParts(
  faces: Element[],
  reverse: Element,
  table: ElementContent[],
  words: Words,
): Element[] {
  const template = h('template');
  template.content = { type: 'root', children: secondCopy(faces) };
  return [
    h(
      '.deck-play.needs-js',
      { dataPagefindIgnore: '' },
      h(
        'p.deck-controls',
        h('button.button.primary', { type: 'button', name: 'draw' }, words.deckDraw),
        h('button.button', { type: 'button', name: 'shuffle' }, words.deckShuffle),
        h('output', { dataWording: words.deckLeft }),
      ),
      h('.cards', h('.deck-pile', { ariaHidden: 'true' }, reverse)),
      template,
    ),
    h('details', h('summary', fill(words.deckAll, { count: faces.length })), table),
  ];
}
