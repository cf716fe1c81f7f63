import { record } from '../../../browser/log.ts';
import { announce } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { agreeing } from '../../../engine/english.ts';
import { DiceError } from '../../../engine/error.ts';
import type { Part, Table } from '../../../engine/model.ts';
import { rollTable } from '../../../engine/table.ts';
import { find } from '../tables.ts';

/** A link in running text that gives way to a roll on its table. A click rolls it again. */
class Call extends HTMLElement {
  readonly #name = this.textContent;
  readonly #call = JSON.parse(this.dataset.call ?? '') as { parts: Part[]; article: boolean };

  constructor() {
    super();
    // Not a `button`, whose words can't run on from line to line.
    const title = say('rerollPart', { part: this.#name });
    Object.assign(this, { role: 'button', tabIndex: 0, title });
    this.onclick = () => {
      this.#roll();
      record({ title: this.#name, text: this.textContent });
      announce(`${this.#name}: ${this.textContent}`);
    };
    this.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.click();
    };
    this.#roll();
  }

  #roll() {
    const { parts, article } = this.#call;
    const table: Table = {
      ...{ id: '', title: this.#name, dice: 'd1', columns: [''], mode: 'row', modifier: false },
      // Something comes first, so that the result is not taken for the start of a sentence.
      rows: [{ keys: [{ min: 1, max: 1 }], cells: [[{ type: 'text', text: '…' }, ...parts]] }],
    };
    try {
      this.textContent = rollTable(table, { find })[0]?.text.slice(1) || '—';
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      this.textContent = error.message;
    }
    const before = this.previousSibling;
    if (article && before instanceof Text) before.data = agreeing(before.data, this.textContent);
  }
}

customElements.define('rollfold-call', Call);
