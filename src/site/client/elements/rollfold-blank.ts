import { all } from '../../../browser/dom.ts';
import { filledIn, type Entry } from '../filled-in.ts';

const STEPS = new Map([
  ['ArrowUp', 1],
  ['ArrowRight', 1],
  ['ArrowDown', -1],
  ['ArrowLeft', -1],
]);

/** A field, a row of boxes or a clock, which keeps what the reader puts in it. */
class Blank extends HTMLElement {
  #entry = filledIn(this.dataset.savedAs ?? '', () => this.#show());

  connectedCallback() {
    this.#show();
    this.oninput = ({ target }) => {
      const boxes = all<HTMLInputElement>('[type=checkbox]', this);
      const ticked = boxes.flatMap(({ checked }, index) => (checked ? index : []));
      this.#entry.set(boxes.length > 0 ? ticked : (target as HTMLInputElement).value);
    };
    const segments = all<SVGElement>('.blank-clock > path', this);
    const wind = (to: number) => this.#entry.set([Math.max(0, Math.min(segments.length, to))]);
    // A tap fills the clock up to that segment, or empties the last one filled.
    segments.forEach((segment, index) => {
      segment.onclick = () => wind(this.#filled() === index + 1 ? index : index + 1);
    });
    this.onkeydown = (event) => {
      const step = segments.length > 0 && STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      wind(this.#filled() + step);
    };
  }

  #filled(): number {
    return Number(this.#entry.get()?.[0]) || 0;
  }

  #show() {
    const value: Entry | undefined = this.#entry.get();
    const text = typeof value === 'string' ? value : '';
    for (const field of all<HTMLInputElement>('.blank-lines', this)) {
      if (field.value !== text) field.value = text;
      // Lines beyond those that the sheet allows for would be out of sight.
      if (field.matches('textarea') && field.scrollHeight > field.clientHeight) {
        field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
      }
    }
    all<HTMLInputElement>('[type=checkbox]', this).forEach((box, index) => {
      box.checked = Array.isArray(value) && value.includes(index);
    });
    this.querySelector('.blank-clock')?.setAttribute('aria-valuenow', String(this.#filled()));
    all('.blank-clock > path', this).forEach((segment, index) => {
      segment.toggleAttribute('data-filled', index < this.#filled());
    });
  }
}

customElements.define('rollfold-blank', Blank);
