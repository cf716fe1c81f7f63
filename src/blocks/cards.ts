import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { isNamed } from '../model/elements.ts';
import type { Words } from '../model/settings/words.ts';
import { flag, prose, text } from '../model/props.ts';
import { z } from 'zod';
import { fill } from '../words/fill.ts';
import { blockNode, defineBlock } from './block.ts';
import { blankMarks } from './parts/blank.ts';
import { cardSize, POKER } from './parts/card-size.ts';
import {
  besideTables,
  findAll,
  readRows,
  secondCopy,
  type TableRow,
  undrawn,
  wordsIn,
} from './parts/elements.ts';
import { plainPicture } from './parts/plain-picture.ts';
import { creditLine } from './icons/credit.ts';
import { iconName } from './icons/glyph.ts';

export const cards = defineBlock({
  name: 'Cards',
  guide: {
    title: 'Cards',
    summary: 'A deck to cut out or draw from: one card for each row.',
    group: 'dice',
    sample: [
      ':::cards[${Finds}]',
      '| Card | Text |',
      '| --- | --- |',
      '| ${Glass eye} | ${Sees what it saw last.} |',
      '| ${Hand bell} | ${Rings under water.} |',
      ':::',
    ],
  },
  // `back` is a picture's file, or words. Alone, it gives backs with the deck's title.
  props: { title: prose, id: text, size: cardSize, back: z.union([flag, text]) },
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
    if (rows.length === 0) return undrawn({ id, title }, written);
    const keyed = isKeyed(rows);
    const titleAt = titleColumn(rows, keyed);
    const faces = rows.map((row) => face(row, heads, keyed, titleAt));

    const lettering = typeof back === 'string' && !art ? back : (title ?? book.title);
    const reverse = h('.card.card-back', plainPicture(art, context) ?? h('p', lettering));
    const shape = { id, style: `--card-width:${size.width};--card-height:${size.height}` };
    const heading = title ? h('p.deck-title.block-label', title) : [];
    if (medium === 'web') {
      const deck = deckParts(faces, reverse, written, book.settings.words);
      return h(
        'rollfold-deck.deck',
        { ...shape, ...blankMarks('deck', id, title ?? '', 'cards') },
        heading,
        deck,
      );
    }
    // The booklet shows no backs; the sheets of cards take theirs from here.
    const hasIcons = context.assets.hasIcons === true || findAll(content, /^Icon$/).length > 0;
    const backs = medium === 'print' && Boolean(back);
    return h(
      '.deck',
      { ...shape, dataCredit: hasIcons ? creditLine(book.settings.words) : undefined },
      heading,
      besideTables(written),
      h('.cards', faces),
      backs ? h('div', { hidden: true, dataAdded: '' }, reverse) : [],
    );
  },
});

const isKey = (cell: Element) =>
  'dataKey' in cell.properties || /^[\d\s,+–-]+$/.test(wordsIn([cell]));

const isPicture = (cell: ElementContent[]) =>
  !wordsIn(cell) && findAll(cell, /^(Art|Icon)$/).length > 0;

/** On a card, an icon that has a cell to itself or opens the title is an illustration. */
const enlarged = (node: ElementContent) =>
  isNamed(node, /^Icon$/)
    ? blockNode('Art', { icon: iconName(String(node.properties.name)), alt: node.properties.alt })
    : node;

const isKeyed = (rows: TableRow[]) =>
  rows.every(({ cells: [first, second] }) => first && second && isKey(first));

/** Each card's title, and its other cells but for its key and those of a secret column. */
export function titleCells(content: ElementContent[]): { title: Element; rest: Element[] }[] {
  const { heads, rows } = readRows(content);
  const skipped = Number(isKeyed(rows));
  const at = titleColumn(rows, isKeyed(rows)) + skipped;
  const isShown = (column: number) => !isNamed(heads[column]?.children[0], /^Secret$/);
  return rows.flatMap(({ cells }) => {
    const rest = cells.filter((_, column) => column >= skipped && column !== at && isShown(column));
    return cells[at] ? { title: cells[at], rest } : [];
  });
}

/** Counting from the first result column, the first that has no pictures. */
function titleColumn(rows: TableRow[], keyed: boolean): number {
  const results = rows.map(({ cells }) => cells.slice(keyed ? 1 : 0));
  return (results[0] ?? []).findIndex(
    (_, column) => !results.some((cells) => isPicture(cells[column]?.children ?? [])),
  );
}

function face(
  { row, cells }: TableRow,
  heads: Element[],
  keyed: boolean,
  titleAt: number,
): Element {
  const results = cells
    .map(({ children }, index) => ({ children, label: wordsIn(heads[index]?.children ?? []) }))
    .slice(keyed ? 1 : 0);
  const title = results[titleAt];
  const [opening, ...named] = title?.children ?? [];
  const icon = isNamed(opening, /^Icon$/) ? opening : undefined;
  const others = results.filter((cell) => cell !== title);
  // One column of text explains itself.
  const labelled =
    others.filter(({ children }, column) => column >= titleAt && !isPicture(children)).length > 1;
  const parts = others.flatMap(({ children, label }) => {
    if (children.length === 0) return [];
    if (isPicture(children)) return h('.card-picture', children.map(enlarged));
    return h(
      '.card-text',
      labelled && label ? [h('b.card-label.block-label', label), ' '] : [],
      children,
    );
  });
  return h(
    '.card',
    { dataLine: row.properties.dataLine, dataTitle: wordsIn(title?.children ?? []) },
    h(
      '.card-head',
      h('p.card-title', icon ? named : title?.children),
      keyed ? h('span.card-key', cells[0]?.children) : [],
    ),
    icon ? h('.card-picture', [enlarged(icon)]) : [],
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
      { dataUnsearched: '' },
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
