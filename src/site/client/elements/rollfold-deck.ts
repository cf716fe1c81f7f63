import { all, element, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { record } from '../../../browser/log.ts';
import { announce, button, notify, withdraw } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { fill } from '../../../words/fill.ts';
import { placesIn } from '../drawn-cards.ts';
import type { Card } from '../sheets/format.ts';
import { SavedBlank, thisPage, word } from '../sheets/store.ts';

const cardOf = (face: HTMLElement): Card => [
  face.dataset.title ?? '',
  all('.card-text', face)
    .map(({ textContent }) => textContent.replaceAll('\u00ad', '').trim())
    .join(' · '),
];

/** What stands for a drawn card that the author has since taken out. */
const lostCard = ([title, text]: Card) =>
  element(
    'div',
    { className: 'card card-lost' },
    element('div', { className: 'card-head' }, element('p', { className: 'card-title' }, title)),
    element('div', { className: 'card-text' }, text),
    element('small', {}, word('cardLost')),
  );

/** Cards to draw one by one. The latest lies next to the pile. */
class Deck extends SavedBlank {
  #undo?: HTMLElement;
  #showing?: string;

  get #faces() {
    return all('.card', one<HTMLTemplateElement>('template', this).content);
  }

  get #drawn(): Card[] {
    const cards = this.#faces.map(cardOf);
    return [...(this.value ?? [])].map((card) => {
      // Version 1 kept a card's place in the deck.
      return Array.isArray(card) ? card : (cards[Number(card)] ?? [`${Number(card) + 1}`, '']);
    });
  }

  override connectedCallback() {
    super.connectedCallback();
    if (typeof this.value?.[0] === 'number') this.value = this.#drawn;
    one('[name=draw]', this).onclick = one('.deck-pile', this).onclick = (event) => {
      this.#draw();
      guardAfter(event);
    };
    one('[name=shuffle]', this).onclick = (event) => {
      const before = this.#drawn;
      this.value = [];
      this.#undo = button(say('undo'), () => (this.value = before));
      notify(one('output', this).textContent, this.#undo);
      guardAfter(event);
    };
  }

  #draw() {
    const [cards, drawn] = [this.#faces.map(cardOf), this.#drawn];
    const taken = placesIn(cards, drawn);
    const left = cards.filter((_, place) => !taken.includes(place));
    const next = left[Math.floor(Math.random() * left.length)];
    if (!next) return;
    this.value = [next, ...drawn];
    const text = one('.deck-pile + .card', this)
      .innerText.trim()
      .replace(/\s*\n\s*/g, ' · ');
    const { savedOn = thisPage, savedAs } = this.dataset;
    const title = (this.querySelector('.deck-title') ?? one('h1')).textContent;
    record({ title, text, link: `${savedOn}.html#${savedAs}` });
    announce(text);
  }

  protected show() {
    const [faces, drawn] = [this.#faces, this.#drawn];
    // A change elsewhere on the page must not take a card from under the reader's finger.
    if (this.#showing === (this.#showing = JSON.stringify(drawn))) return;
    // To undo a shuffle now would lose the cards drawn since.
    if (drawn.length > 0) withdraw(this.#undo);
    const places = placesIn(faces.map(cardOf), drawn);
    const pile = one('.deck-pile', this);
    const cards = drawn.map(
      (card, at) => faces[places[at] ?? -1]?.cloneNode(true) ?? lostCard(card),
    );
    pile.parentElement?.replaceChildren(pile, ...cards);
    const count = faces.length - places.filter((place) => place >= 0).length;
    const output = one('output', this);
    output.textContent = fill(output.dataset.wording ?? '', { count });
    pile.toggleAttribute('data-empty', count === 0);
    one<HTMLButtonElement>('[name=draw]', this).disabled = count === 0;
    one<HTMLButtonElement>('[name=shuffle]', this).disabled = drawn.length === 0;
  }
}

customElements.define('rollfold-deck', Deck);
