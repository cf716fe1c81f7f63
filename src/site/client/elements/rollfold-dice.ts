import { DiceError } from '../../../engine/error.ts';
import { namesIn } from '../../../engine/named.ts';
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
    this.onclick = () => void this.#roll(dice, label === dice ? dice : `${label} (${dice})`);
    this.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.click();
    };
  }

  async #roll(written: string, title: string) {
    const isMove = this.dataset.outcomes !== undefined || namesIn(written).length > 0;
    const moves = isMove ? await import('../moves.ts') : undefined;
    const { dice, added } = moves
      ? await moves.addValues(written, this)
      : { dice: written, added: '' };
    try {
      const result = moves?.outcomesAfter(this, dice);
      const roll = rollLoose(dice, added ? `${title}, ${added}` : title, result?.light);
      const total = element('b', { className: 'total' }, outcome(roll));
      const values = added && element('small', { className: 'added' }, added);
      showBubble(this, total, ' ', showFaces(roll) ?? '', values, result?.chances ?? '');
      tumble(total);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      showBubble(this, error.message);
    }
  }
}

customElements.define('rollfold-dice', Dice);
