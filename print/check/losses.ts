import type { Message } from '../../src/model/book.ts';
import { WHOLE_BOOK } from '../../src/model/messages.ts';
import type { TextBlock, Piece, Place, Proof } from '../pages/report.ts';
import { lettersOf, strikeOut, unnamedLetters, wordsOf } from './letters.ts';
import type { PageText } from './pdf-text.ts';

/** In letters. Anything shorter may be spelt by list numbers and other generated text. */
const TELLING = 12;

/**
 * Follows every block of the source to the pages, and every page into the PDF. Each step takes
 * time in proportion to the book.
 */
export function findLosses(proof: Proof, pdf: PageText[]): Message[] {
  return firstAtEachPlace([...findPageLosses(proof), ...inPdf(proof, pdf)]);
}

/** Those that show before there is a PDF. */
export const findPageLosses = (proof: Proof): Message[] =>
  firstAtEachPlace([...onPages(proof), ...unseen(proof)]);

/** One fault often shows in several ways, and in every cell of a row. */
function firstAtEachPlace(found: Message[]): Message[] {
  const byPlace = Map.groupBy(found, ({ file, line }) => `${file}:${line}`);
  return [...byPlace.values()].flatMap((messages) => messages.slice(0, 1));
}

/** An error whose message opens with the text that it is about. */
function error(rule: Message['rule'], { file, line }: Place, text: string, said: string): Message {
  const letters = [...text.replaceAll('\u00ad', '').replace(/\s+/g, ' ').trim()];
  const subject = `${letters.slice(0, 50).join('').trim()}${letters.length > 50 ? '…' : ''}`;
  return { rule, severity: 'error', file, line, subject, message: `“${subject}” ${said}` };
}

/** Added text, such as a page number, is blamed on the block before it. */
function placeOf(at: number, pieces: Piece[], blocks: TextBlock[]): Place {
  const own = pieces.slice(0, at + 1).findLast(({ block }) => block !== undefined);
  return blocks[own?.block ?? -1] ?? WHOLE_BOOK;
}

const squeeze = (text: string) => text.replace(/[\s\u00ad]+/g, '');

/** The pieces of a block, in the order of the pages, must add up to the block. */
function* onPages({ blocks, pages }: Proof): Generator<Message> {
  const placed = pages.flatMap(({ pieces }, index) =>
    pieces.map((piece) => ({ ...piece, page: index + 1 })),
  );
  const byBlock = Map.groupBy(placed, ({ block }) => block);
  let page = 1;
  for (const [index, block] of blocks.entries()) {
    const pieces = byBlock.get(index) ?? [];
    const wanted = squeeze(block.text);
    let done = 0;
    let fault: Message | undefined;
    for (const piece of pieces) {
      const text = squeeze(piece.text);
      page = piece.page;
      if (wanted.startsWith(text, done)) done += text.length;
      else if (pieces.reduce((sum, one) => sum + squeeze(one.text).length, 0) > wanted.length) {
        fault = error('print-repeated', block, piece.text, `is repeated on page ${page}.`);
        break;
      } else {
        done += text.split('').findIndex((letter, at) => letter !== wanted[done + at]);
        break;
      }
    }
    if (fault) yield fault;
    else if (done < wanted.length) {
      const start = [...block.text.matchAll(/[^\s\u00ad]/g)][done]?.index;
      const lost = block.text.slice(start);
      yield error('print-lost', block, lost, `is missing from page ${page}.`);
    }
  }
}

function* unseen({ blocks, pages }: Proof): Generator<Message> {
  for (const [index, { pieces }] of pages.entries()) {
    for (const [at, piece] of pieces.entries()) {
      if (piece.covered !== undefined) {
        const said = `is hidden on page ${index + 1}: a picture or a box lies over it.`;
        yield error('print-covered', placeOf(at, pieces, blocks), piece.covered, said);
      }
      if (piece.clipped === undefined) continue;
      const said = `is cut off on page ${index + 1}: it doesn't fit the page, or the box that holds it.`;
      yield error('print-clipped', placeOf(at, pieces, blocks), piece.clipped, said);
    }
  }
}

/** The PDF's page must hold each piece of the browser's page, and none of them twice. */
function* inPdf({ blocks, pages }: Proof, pdf: PageText[]): Generator<Message> {
  if (pdf.length !== pages.length) {
    const message = `${pages.length} pages were laid out, but the PDF has ${pdf.length}.`;
    yield { rule: 'print-lost', severity: 'error', ...WHOLE_BOOK, message };
  }
  const known = new Set(
    pdf.flatMap(({ margins, body }) => [...new Set(lettersOf(margins + body))]),
  );
  // A letter that the PDF never gives back has no glyph, which is reported apart, or shares one.
  const readable = (word: string) =>
    word.replace(/[^\0-z]/gu, (one) => (known.has(one) ? one : ''));

  for (const [index, { pieces, full, drawn }] of pages.entries()) {
    const page = index + 1;
    const { margins = '', body = '' } = pdf[index] ?? {};
    const wanted = pieces.map(({ text, pictured }) =>
      pictured ? [] : wordsOf(text).map(readable),
    );
    const search = (text: string) => strikeOut(wanted, lettersOf(text), unnamedLetters(text));
    const { missing: unfound, left } = search(full ? margins + body : body);
    // A picture's caption or a style of the author's may reach into a margin.
    const missing = unfound.length > 0 && !full ? search(margins + body).missing : unfound;
    for (const [at, piece] of pieces.entries()) {
      const text = wanted[at]?.join('') ?? '';
      const place = placeOf(at, pieces, blocks);
      if (missing.includes(at)) {
        const said = `is missing, in whole or part, from page ${page} of the PDF.`;
        yield error('print-lost', place, piece.text, said);
      } else if (text.length >= TELLING && left.includes(text) && !full && !drawn) {
        yield error('print-repeated', place, piece.text, `is repeated on page ${page}.`);
      }
    }
  }
}
