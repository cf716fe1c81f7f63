import { DiceError } from '../../../engine/error.ts';
import { showBubble } from '../bubble.ts';
import { element } from '../../../browser/dom.ts';
import { showFaces, tumble } from '../faces.ts';
import { outcome, rollLoose } from '../loose-dice.ts';
import { say } from '../../../browser/say.ts';

/** Dice in running text. Unlike a `button`, it is plain text without scripts and can wrap. */
class Dice extends HTMLElement {
  connectedCallback() {
    // A link or a button already has a job.
    if (this.parentElement?.closest('a, button, summary')) return;
    const label = this.textContent.trim();
    const dice = this.dataset.roll ?? label;
    this.role = 'button';
    this.tabIndex = 0;
    this.title = say('rollDice', { dice });
    this.onclick = () => this.#roll(dice, label === dice ? dice : `${label} (${dice})`);
    this.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.click();
    };
  }

  #roll(dice: string, title: string) {
    try {
      const roll = rollLoose(dice, title);
      const total = element('b', { className: 'total' }, outcome(roll));
      showBubble(this, total, ' ', showFaces(roll) ?? '');
      tumble(total);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      showBubble(this, error.message);
    }
  }
}

customElements.define('rollfold-dice', Dice);
