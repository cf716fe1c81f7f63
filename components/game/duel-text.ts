import { die, html, type Tool } from 'rollfold/kit';
import type { Combatant, Exchange, Swing, Upshot } from '../../src/game/duel.ts';
import { sum } from '../../src/game/rolls.ts';
import { pips } from './pips.ts';
import { capital, over, signed } from './wording.ts';

const range = (from: number, to: number) => (from < to ? `${from}–${to}` : `${to}`);

/** How a combatant stands: their ranges, and what ails them. */
function condition({ threat, fumble, fatigued, hampered, exposed }: Combatant): string {
  const ranges = `Fumble\u00a0${range(1, fumble)}, threat\u00a0${range(threat, 20)}`;
  return `${ranges}${fatigued ? ', tired' : ''}${hampered || exposed ? ', at bay' : ''}`;
}

/** Each combatant's d20, with fumbles creeping up from one end and threats down from the other. */
export function standings(combatants: Combatant[], called: string[]) {
  const sides = combatants.map((one, who) => {
    const shade = (face: number) =>
      face >= one.threat ? 'solid' : face <= one.fumble && 'hatched';
    return html`<p>
      ${one.fate ? html`<s>${called[who]}</s>` : called[who]} ${pips(shade)}
      <span class="note">${one.fate ? capital(one.fate) : condition(one)}</span>
    </p>`;
  });
  return html`<div class="sides">${sides}</div>`;
}

function upshot(result: Upshot, tool: Tool) {
  switch (result.kind) {
    case 'down':
      return html`<b>${capital(result.fate)}</b> by a threat`;
    case 'threat':
      return `Threat now ${range(result.from, 20)}`;
    case 'save':
      return html`${over(result.save)}: ${result.save.passed ? 'holds' : 'tires'}`;
    case 'catastrophe': {
      const { face, reflex, harmless } = result;
      const grip = reflex && html` ${over(reflex)}: ${reflex.passed ? 'kept' : 'dropped'}.`;
      const [words] = tool.row('catastrophes', face);
      return html`A fumble. ${die(6, face)} ${words}${grip}${harmless && ' No harm done.'}`;
    }
  }
}

/** One round's exchanges, roll by roll. */
export function commentary(exchanges: Exchange[], round: number, called: string[], tool: Tool) {
  const told = exchanges.map(({ swings, winner, upshots }) => {
    const side = ({ who, face, bonus, total, strikes }: Swing) => {
      const score = who === winner ? html`<b>${total}, wins</b>` : total;
      const notes = upshots
        .filter((result) => result.who === who)
        .map((result) => html`<span class="note">${upshot(result, tool)}</span>`);
      return html`<p>
        <span class="note">${called[who]}${!strikes && ', parrying'}</span>
        ${die(20, face)} ${signed(bonus)} = ${score}${winner === undefined && ', tied'} ${notes}
      </p>`;
    };
    return html`<div class="sides">${swings.map(side)}</div>`;
  });
  return html`<div class="card">
    <p class="centred"><b>Round ${round}</b></p>
    ${told}
  </div>`;
}

export function upperHand(exchanges: Exchange[], round: number) {
  const lead = sum(exchanges.map(({ winner }) => (winner === undefined ? 0 : winner > 0 ? -1 : 1)));
  return lead === 0 ? `Round ${round} is even` : `You ${lead > 0 ? 'take' : 'lose'} round ${round}`;
}
