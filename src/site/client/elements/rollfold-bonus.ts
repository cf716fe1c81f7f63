import { one } from '../../../browser/dom.ts';
import { characterValue } from '../sheets/character-value.ts';

/** The modifier of a table rolled with `2d6+Grip`. It follows the character until the reader types in it. */
class Bonus extends HTMLElement {
  connectedCallback() {
    const input = one<HTMLInputElement>('input', this);
    let isTyped = false;
    const follow = () => {
      if (!isTyped) input.value = `${characterValue(this.dataset.adds ?? '') ?? ''}`;
    };
    input.oninput = () => (isTyped = true);
    // Before any click that may roll it, “Roll all” among them.
    document.addEventListener('click', follow, { capture: true });
    follow();
  }
}

customElements.define('rollfold-bonus', Bonus);
