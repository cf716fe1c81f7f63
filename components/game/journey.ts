import { die, html, type Tool } from 'rollfold/kit';
import type { Story } from '../../src/game/story.ts';
import { capital, names } from './wording.ts';

const LONGINGS = ['escape', 'regain', 'cause', 'prevent'];

/** An item's story in order, one sentence and one die to a stage. */
export function journey({ origin, longing, stops }: Story, tool: Tool) {
  const places = names(tool, 'town-names', stops.length - 1);
  let [began = ''] = tool.row('origins', origin);
  // The row lists every longing, of which the die has picked one.
  if (longing) began = began.replace(/escape.*/, LONGINGS[longing - 1] ?? '');
  const stages = [
    { face: origin, where: 'In the beginning', what: began },
    ...stops.map((face, index) => {
      const [how = ''] = tool.row('arrivals', face);
      const where = places[index] ? `At ${places[index]}` : index > 0 ? 'Here, at last' : 'Here';
      // The stage has named the place, which may be here.
      return { face, where, what: how.replace(/ \(.*\)/, '').replace(/ there$/, ' on the spot') };
    }),
  ];
  const entries = stages.map(
    ({ face, where, what }) =>
      html`<li>
        ${die(10, face)}<span><span class="note">${where}</span> ${capital(what)}.</span>
      </li>`,
  );
  return {
    text: stages.map(({ where, what }) => `${where}: ${what}.`).join(' '),
    told: html`<ol class="entries">
      ${entries}
    </ol>`,
  };
}
