import { all } from '../../../browser/dom.ts';
import { SavedBlank } from '../sheets/store.ts';

const STEPS = new Map([
  ['ArrowUp', 1],
  ['ArrowRight', 1],
  ['ArrowDown', -1],
  ['ArrowLeft', -1],
]);

/** A field, a row of boxes or a clock, which keeps what the reader puts in it. */
class Blank extends SavedBlank {
  get #boxes() {
    return all<HTMLInputElement>('[type=checkbox]', this);
  }

  get #segments() {
    return all<SVGElement>('.blank-clock > path', this);
  }

  /** The boxes ticked, or a clock's one number. Until the reader changes them, they are as printed. */
  get #numbers(): number[] {
    const printed = this.#boxes.flatMap(({ defaultChecked }, index) =>
      defaultChecked ? index : [],
    );
    const { value = printed } = this;
    return [...value].filter((each) => typeof each === 'number');
  }

  get #wound(): number {
    return this.#numbers[0] ?? 0;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.oninput = (event) => {
      const target = event.target as HTMLInputElement;
      const box = this.#boxes.indexOf(target);
      const others = this.#numbers.filter((index) => index !== box);
      if (box < 0) this.value = target.value;
      else this.value = target.checked ? [...others, box].sort((a, b) => a - b) : others;
    };
    this.onclick = ({ target }) => this.#tap(target as Element);
    this.onkeydown = (event) => {
      const step = this.#segments.length > 0 && STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      this.#wind(this.#wound + step);
    };
    const item = this.matches('.blank-item') && this.closest('li');
    if (!item) return;
    item.onclick = ({ target }) => {
      const isWords =
        (target as Element).closest('a, button, summary, [role], .blank, li') === item;
      if (isWords && getSelection()?.isCollapsed) this.#boxes[0]?.click();
    };
  }

  #tap(target: Element) {
    const segment = this.#segments.indexOf(target as SVGElement) + 1;
    const step = target.closest('button')?.value;
    // A tap fills the clock up to that segment, or empties the last one filled.
    if (segment) this.#wind(this.#wound === segment ? segment - 1 : segment);
    else if (step) this.#wind(this.#wound + Number(step));
    else if (target.closest('.blank-label') && !target.closest('a, [role]')) {
      // Of a track, the label ticks the next box.
      const [only, ...more] = this.#boxes;
      (more.length > 0 ? this.#boxes.find(({ checked }) => !checked) : only)?.click();
      this.querySelector<HTMLElement>('.blank-lines')?.focus();
    }
  }

  #wind(to: number) {
    this.value = [Math.max(0, Math.min(this.#segments.length, to))];
  }

  protected show() {
    const { value } = this;
    const text = typeof value === 'string' ? value : '';
    for (const field of all<HTMLInputElement>('.blank-lines', this)) {
      const isArea = field.matches('textarea');
      // An `input` would run the lines together.
      const shown = isArea ? text : text.replaceAll('\n', ' ');
      if (field.value !== shown) field.value = shown;
      // Lines beyond those that the sheet allows for would be out of sight.
      if (isArea && field.scrollHeight > field.clientHeight) {
        field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
      }
    }
    const numbers = this.#numbers;
    this.#boxes.forEach((box, index) => (box.checked = numbers.includes(index)));
    this.querySelector('.blank-clock')?.setAttribute('aria-valuenow', String(this.#wound));
    this.#segments.forEach((segment, index) =>
      segment.toggleAttribute('data-filled', index < this.#wound),
    );
    this.dispatchEvent(new Event('shown', { bubbles: true }));
  }
}

customElements.define('rollfold-blank', Blank);
