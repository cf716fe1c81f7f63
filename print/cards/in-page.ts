// Playwright sends these functions to the browser as text, so they can use no import.
import type { CardSize } from '../../src/blocks/parts/card-size.ts';
import type { Deck, Side } from './plan.ts';

export interface Overfull {
  title: string;
  file: string;
  line: number;
  /** About what share of its words must go. */
  excess: number;
}

/** The decks in the book's text, before any page is made of it. */
export function findDecks(): Deck[] {
  return [...document.querySelectorAll<HTMLElement>('#galley .deck')].map((deck) => ({
    width: Number(deck.style.getPropertyValue('--card-width')),
    height: Number(deck.style.getPropertyValue('--card-height')),
    count: deck.querySelectorAll('.cards > .card').length,
    hasBack: deck.querySelector('.card-back') !== null,
  }));
}

/** Replaces what the page shows with sheets of cards, each set as large as its words allow. */
export async function setCards({
  sides,
  paper,
}: {
  sides: Side[];
  paper: CardSize;
}): Promise<Overfull[]> {
  // In points.
  const [LEAST, EVEN, STEP] = [6.5, 9, 0.25];
  const decks = [...document.querySelectorAll<HTMLElement>('#galley .deck')];
  const make = (tag: string, className: string, cssText = '') => {
    const made = Object.assign(document.createElement(tag), { className });
    made.style.cssText = cssText;
    return made;
  };
  const sheets = make('div', 'card-sheets');
  const size = make('style', '');
  size.textContent = `@page{size:${paper.width}mm ${paper.height}mm;margin:0}`;
  sheets.append(size);
  const placed: { card: HTMLElement; deck: HTMLElement }[] = [];

  for (const { deck: index, places, marks } of sides) {
    const deck = decks[index];
    if (!deck) continue;
    const sheet = make(
      'div',
      'card-sheet',
      `${deck.style.cssText};width:${paper.width}mm;height:${paper.height - 1}mm`,
    );
    sheet.innerHTML = `<svg viewBox="0 0 ${paper.width} ${paper.height}" aria-hidden="true"><path d="${marks}"/></svg>`;
    const { credit } = deck.dataset;
    if (credit && marks)
      sheet.append(Object.assign(make('p', 'card-credit'), { textContent: credit }));
    const faces = deck.querySelectorAll('.cards > .card');
    for (const { card: number, x, y } of places) {
      const source = number === undefined ? deck.querySelector('.card-back') : faces[number];
      const card = source?.cloneNode(true) as HTMLElement;
      // A card leaves the book, and so has no use for its page numbers, and takes its notes along.
      for (const part of card.querySelectorAll('.page-reference')) part.remove();
      const calls = [...card.querySelectorAll('[data-footnote-ref]')];
      const ids = [...new Set(calls.map((call) => call.getAttribute('href')))];
      for (const call of calls)
        call.textContent = String(ids.indexOf(call.getAttribute('href')) + 1);
      for (const [at, href] of ids.entries()) {
        const note = document.getElementById(href?.slice(1) ?? '')?.cloneNode(true) as
          HTMLElement | undefined;
        if (!note) continue;
        note.removeAttribute('id');
        note.className = 'note card-note';
        note.querySelector('.note-number')?.replaceChildren(String(at + 1));
        card.append(note);
      }
      for (const link of card.querySelectorAll('a')) link.removeAttribute('href');
      const place = make('div', 'card-place', `left:${x}mm;top:${y}mm`);
      place.append(card);
      sheet.append(place);
      placed.push({ card, deck });
    }
    sheets.append(sheet);
  }
  document.querySelector('.card-sheets')?.remove();
  document.documentElement.classList.add('for-cards');
  document.body.append(sheets);
  sheets.getBoundingClientRect();
  await Promise.allSettled([
    document.fonts.ready,
    ...[...sheets.querySelectorAll('img')].map((img) => img.decode()),
  ]);

  const overflows = (card: HTMLElement) =>
    [card, ...card.querySelectorAll('.card-title, .card-back > p')].some(
      (part) => part.scrollWidth > part.clientWidth + 1,
    ) || card.scrollHeight > card.clientHeight + 1;
  const fitted = placed.map(({ card, deck }) => {
    let points = parseFloat(getComputedStyle(card).fontSize) * 0.75;
    while (overflows(card) && points > LEAST) {
      points = Math.max(LEAST, points - STEP);
      card.style.fontSize = `${points}pt`;
    }
    return { card, deck, points };
  });
  return fitted.flatMap(({ card, deck, points }) => {
    // A deck shares one size, unless a wordy card would make them all hard to read.
    const sizes = fitted.filter((other) => other.deck === deck).map((other) => other.points);
    card.style.fontSize = `${Math.min(points, Math.max(EVEN, Math.min(...sizes)))}pt`;
    // A word too long even at the least size is divided.
    card.classList.add('fitted');
    if (card.scrollHeight <= card.clientHeight + 1) return [];
    return {
      title: (card.querySelector('.card-title') ?? card).textContent.slice(0, 60),
      file: deck.closest<HTMLElement>('[data-file]')?.dataset.file ?? '',
      line: Number(card.dataset.line ?? deck.dataset.line),
      excess: 1 - card.clientHeight / card.scrollHeight,
    };
  });
}
