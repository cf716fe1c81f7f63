import { all, one } from '../../../browser/dom.ts';

/** A list in which only so many boxes may be ticked. */
class Pick extends HTMLElement {
  connectedCallback() {
    this.addEventListener('shown', () => this.#limit());
    this.#limit();
  }

  #limit() {
    const most = Number(this.dataset.count);
    // A move may have a track of its own, and a choice another within it.
    const boxes = all<HTMLInputElement>('.blank-item input', this).filter(
      (box) => box.closest('rollfold-pick') === this,
    );
    const ticked = boxes.filter(({ checked }) => checked).length;
    for (const box of boxes) box.disabled = !box.checked && ticked >= most;
    one('output', this).textContent = `(${ticked}/${most})`;
  }
}

customElements.define('rollfold-pick', Pick);
