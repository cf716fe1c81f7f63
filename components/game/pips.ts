import { html } from 'rollfold/kit';
import { times } from '../../src/game/rolls.ts';

/** A strip of squares from 1 to 20, to illustrate a figure that is also given in words. */
export function pips(shade: (pip: number) => 'solid' | 'hatched' | false) {
  const squares = times(20, (index) => html`<i class="${shade(index + 1)}"></i>`);
  return html`<span class="pips">${squares}</span>`;
}
