import { action, die, facts, field, fields, html, type Tool } from 'rollfold/kit';
import { type Matter, morale, type Settlement } from '../../src/game/chronicle.ts';
import { eventAt } from '../../src/game/events.ts';
import type { Entry } from './chronicle-shape.ts';
import { eventWords, people } from './event-text.ts';
import { listed, number, signed } from './wording.ts';

/** What the heroes can do about a matter: put it right, or let it go. */
const REMEDIES: Partial<Record<string, { mend?: string; close?: string }>> = {
  betrayal: { mend: 'Foil it' },
  shortfall: { mend: 'Found', close: 'Lost' },
  splinter: { mend: 'They stay', close: 'They go' },
  road: { mend: 'Mended' },
};

function matterLine(matter: Matter, key: string, tool: Tool) {
  const { total, until, plot, gold } = matter;
  const { name } = eventWords(total, tool);
  const remedies = REMEDIES[eventAt(total)] ?? (until ? {} : { close: 'Over' });
  const aims = plot && listed(plot.map((draw) => eventWords(draw.total, tool).name.toLowerCase()));
  const notes = [
    until && (plot ? `strikes on day ${until}: ${aims}` : `until day ${until}`),
    matter.people && people(matter.people),
    gold && `${-gold} gp`,
  ];
  const buttons = Object.entries(remedies).map(([remedy, label]) =>
    action({ name: `${remedy}:${key}`, label, description: `${name}: ${label}` }),
  );
  return html`<div class="line">
    <p>${name} <span class="note">${notes.filter(Boolean).join(', ')}</span></p>
    ${buttons}
  </div>`;
}

export const placeCard = (place: Settlement, at: number, tool: Tool) =>
  html`<div class="card">
    <p class="rubric centred">${place.name}</p>
    ${facts([
      { label: 'People', value: number(place.population) },
      { label: 'Morale', value: morale(place) && signed(morale(place)) },
      { label: 'Stores, gp', value: number(place.stores) },
    ])}
    ${place.matters.map((matter, index) => matterLine(matter, `${at}:${index}`, tool))}
  </div>`;

export function entryLine({ day, place, total, detail }: Entry, placed: boolean, tool: Tool) {
  const { name, text } = eventWords(total, tool);
  return html`<li>
    ${die(100, total)}
    <div>
      <span class="note">Day ${number(day)}${placed && `, ${place}`}</span>
      <b>${name}.</b> ${text} <span class="note">${detail}</span>
    </div>
  </li>`;
}

/** A place's figures, for the referee to correct. Any but home can be dropped. */
export function figureFields({ name, population, stores }: Settlement, at: number) {
  const figure = (key: string, label: string, value: number, min: number) =>
    field({
      name: `amend-${key}:${at}`,
      label,
      description: `${name}: ${label}`,
      value,
      min,
      max: 1e9,
    });
  return html`<p class="rubric">${name}</p>
    ${fields(
      figure('population', 'People', population, 1),
      figure('stores', 'Stores, gp', stores, 0),
      at > 0 && action({ name: `drop:${at}`, label: 'Drop', description: `Drop ${name}` }),
    )}`;
}
