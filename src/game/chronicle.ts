import type { Random } from '../engine/index.ts';
import { type Draw, drawEvent, type Effect, effectOf, eventAt, isGood } from './events.ts';
import { sum } from './rolls.ts';

/** Something that outlasts the day on which it happened. */
export interface Matter {
  /** The event's d100 roll. */
  total: number;
  /** Its last day or, for a plot, the day on which it strikes. Absent if it waits to be seen to. */
  until?: number;
  people?: number;
  gold?: number;
  plot?: Draw[];
}

export interface Settlement {
  name: string;
  population: number;
  /** In gold pieces. */
  stores: number;
  temple: boolean;
  moods: { change: number; until: number }[];
  matters: Matter[];
}

export interface Report extends Effect {
  total: number;
  cause?: 'betrayal' | 'crime';
  /** Good news that came to nothing. */
  spoiled?: boolean;
}

export const found = (name: string, population: number, stores: number, temple = false) =>
  ({ name, population, stores, temple, moods: [], matters: [] }) as Settlement;

export const morale = ({ moods }: Settlement): number => sum(moods.map(({ change }) => change));

const OPPOSITES: Partial<Record<string, string>> = { bounty: 'blight', blight: 'bounty' };

/** One settlement's `day`: plots ripen, and then there may be an event. */
export function passDay(before: Settlement, day: number, factions: number, random: Random) {
  const place: Settlement = {
    ...before,
    moods: before.moods.filter(({ until }) => until >= day),
    matters: before.matters.filter(({ until = Infinity, plot }) => until >= day + (plot ? 1 : 0)),
  };
  const reports: Report[] = [];

  function happen({ total, further }: Draw, cause?: Report['cause']) {
    if (cause && isGood(total)) return void reports.push({ total, cause, spoiled: true });
    const event = eventAt(total);
    const effect = effectOf(event, { ...place, factions }, random);
    const { morale: change, gold, people, count = 0, lasts } = effect;
    reports.push({ total, cause, ...effect });
    if (change) place.moods.push({ change, until: day + 1 });
    place.stores += gold ?? 0;
    const opposite = OPPOSITES[event];
    if (opposite) {
      // The land is in one state at a time.
      place.matters = place.matters.filter(
        (old) => ![event, opposite].includes(eventAt(old.total)),
      );
    }
    if (lasts) {
      place.matters.push({
        total,
        people,
        gold,
        ...(lasts < Infinity && { until: day + lasts - 1 }),
      });
    }
    if (event === 'betrayal') place.matters.push({ total, until: day + count, plot: further });
    else for (const draw of further) happen(draw, event === 'crime' ? event : cause);
  }

  for (const { plot = [], until } of before.matters) {
    if (until === day) for (const draw of plot) happen(draw, 'betrayal');
  }
  const face = random.die(6);
  if (face <= 2) happen(drawEvent(random));
  return { place, face, reports };
}

/**
 * Closes a matter. `mended` says that the heroes put it right: stores are found, or a splinter
 * is talked round. Otherwise the gold stays lost, and the splinter leaves.
 */
export function close(place: Settlement, index: number, mended: boolean): Settlement {
  const matter = place.matters[index];
  if (!matter) return place;
  const leaving = !mended && eventAt(matter.total) === 'splinter' ? (matter.people ?? 0) : 0;
  return {
    ...place,
    population: Math.max(1, place.population - leaving),
    stores: place.stores - (mended ? (matter.gold ?? 0) : 0),
    matters: place.matters.toSpliced(index, 1),
  };
}
