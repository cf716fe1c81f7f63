import { is } from 'rollfold/kit';
import type { Matter, Settlement } from '../../src/game/chronicle.ts';
import type { Draw } from '../../src/game/events.ts';

/** One event, as it is remembered. */
export interface Entry {
  day: number;
  place: string;
  total: number;
  /** What the dice made of it. */
  detail: string;
}

export interface Chronicle {
  day: number;
  /** The first is home. */
  places: Settlement[];
  annals: Entry[];
}

const isTotal = is.integer(1, 100);
const isDraw = (value: unknown): value is Draw =>
  is.record<Draw>({ total: isTotal, further: is.list(isDraw) })(value);

const isSettlement = is.record<Settlement>({
  name: is.text,
  population: is.integer(1),
  stores: is.integer(),
  temple: is.flag,
  moods: is.list(is.record({ change: is.integer(-2, 2), until: is.integer() })),
  matters: is.list(
    is.record<Matter>({
      total: isTotal,
      until: is.optional(is.integer()),
      people: is.optional(is.integer()),
      gold: is.optional(is.integer(-100, 0)),
      plot: is.optional(is.list(isDraw)),
    }),
  ),
});

export const isChronicle = is.record<Chronicle>({
  day: is.integer(),
  places: (value): value is Settlement[] => is.list(isSettlement)(value) && value.length > 0,
  annals: is.list(
    is.record({ day: is.integer(), place: is.text, total: isTotal, detail: is.text }),
  ),
});
