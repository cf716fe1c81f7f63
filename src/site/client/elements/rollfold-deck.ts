import { all, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { record } from '../../../browser/log.ts';
import { announce, button, notify, withdraw } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { fill } from '../../../words/fill.ts';
import { filledIn } from '../filled-in.ts';

/** Cards to draw one by one. The latest lies next to the pile. */
class Deck extends HTMLElement {
  #saved = filledIn(this.id, () => this.#show());
  #undo?: HTMLElement;

  get #faces() {
    return all('.card', one<HTMLTemplateElement>('template', this).content);
  }

  /** The deck may have lost cards since the reader drew them. */
  get #drawn(): number[] {
    const saved = this.#saved.get();
    const { length } = this.#faces;
    return Array.isArray(saved) ? saved.filter((index) => index < length) : [];
  }

  connectedCallback() {
    one('[name=draw]', this).onclick = one('.deck-pile', this).onclick = () => this.#draw();
    const shuffle = one('[name=shuffle]', this);
    shuffle.onclick = (event) => {
      const before = this.#drawn;
      this.#saved.set([]);
      this.#undo = button(say('undo'), () => this.#saved.set(before));
      notify(one('output', this).textContent, this.#undo);
      guardAfter(event);
    };
    this.#show();
  }

  #draw() {
    const drawn = this.#drawn;
    const left = [...this.#faces.keys()].filter((index) => !drawn.includes(index));
    const next = left[Math.floor(Math.random() * left.length)];
    if (next === undefined) return;
    this.#saved.set([next, ...drawn]);
    const text = one('.deck-pile + .card', this)
      .innerText.trim()
      .replace(/\s*\n\s*/g, ' · ');
    record({ title: (this.querySelector('.deck-title') ?? one('h1')).textContent, text });
    announce(text);
  }

  #show() {
    const [faces, drawn] = [this.#faces, this.#drawn];
    // To undo a shuffle now would lose the cards drawn since.
    if (drawn.length > 0) withdraw(this.#undo);
    const pile = one('.deck-pile', this);
    const cards = drawn.flatMap((index) => faces[index]?.cloneNode(true) ?? []);
    pile.parentElement?.replaceChildren(pile, ...cards);
    const count = faces.length - drawn.length;
    const output = one('output', this);
    output.textContent = fill(output.dataset.wording ?? '', { count });
    pile.toggleAttribute('data-empty', count === 0);
    one<HTMLButtonElement>('[name=draw]', this).disabled = count === 0;
    one<HTMLButtonElement>('[name=shuffle]', this).disabled = drawn.length === 0;
  }
}

customElements.define('rollfold-deck', Deck);
