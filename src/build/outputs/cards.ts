import { PAPER_NAMES, paperLabel } from '../../../print/sheets/paper.ts';
import { readRows } from '../../blocks/parts/elements.ts';
import type { Book } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import { mediumOf } from '../../model/scope.ts';
import { eachElementWithin } from '../../model/walk.ts';
import type { Job, Made } from './output.ts';

const cardsFile = (paper: string) => `pdf/cards-${paper}.pdf`;

export function hasCards({ chapters }: Book): boolean {
  let found = false;
  for (const { tree } of chapters) {
    eachElementWithin(tree, ({ tagName, children }, ancestors) => {
      found ||=
        tagName === 'Cards' && mediumOf(ancestors) !== 'web' && readRows(children).rows.length > 0;
    });
  }
  return found;
}

export function cardDownloads(book: Book): Download[] {
  if (!hasCards(book)) return [];
  const { words } = book.settings;
  const links = PAPER_NAMES.map((paper) => ({
    file: cardsFile(paper),
    label: paperLabel(paper, words),
  }));
  return [{ title: words.fileCards, use: words.fileCardsUse, sketch: 'cards', links }];
}

/** The sheets of cards that come with the booklet. */
export async function cardFiles({ book, host, printJob, progress }: Job): Promise<Required<Made>> {
  if (!hasCards(book) || !host.printer.printCards) return { files: {}, messages: [] };
  progress('Setting the cards');
  const { sheets, messages } = await host.printer.printCards(printJob());
  const files = Object.fromEntries([...sheets].map(([paper, pdf]) => [cardsFile(paper), pdf]));
  return { files, messages };
}
