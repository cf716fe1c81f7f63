import { is } from 'rollfold/kit';
import type { Collector, Parley } from '../../src/game/collector.ts';
import { type Levy, TAXES } from '../../src/game/taxes.ts';
import { isTrial } from './trial-shape.ts';

/** A bribe or a threat, with the bill and the bribe as they stood when it was made. */
export interface Attempt extends Parley {
  kind: 'bribe' | 'threaten';
  total: number;
  bribe: number;
}

/** What is rolled once for a town, and how the present visit stands. */
export interface Gate {
  town: string;
  collector: Collector;
  levies: Levy[];
  /** The taxes that the party will serve or forfeit for, and not pay. */
  declined?: number[];
  attempts?: Attempt[];
}

const d6 = is.integer(1, 6);

const isSequel = (value: unknown): value is Parley['sequel'] =>
  is.record({ kind: is.oneOf(['bill']) })(value) ||
  is.record({ kind: is.oneOf(['escort', 'assassins']), count: is.integer() })(value);

const isAttempt = is.record<Attempt>({
  kind: is.oneOf(['bribe', 'threaten']),
  total: is.integer(),
  bribe: is.integer(),
  worked: is.flag,
  check: is.optional(isTrial),
  sequel: is.optional(isSequel),
});

export const isGate = is.record<Gate>({
  town: is.text,
  collector: is.record({
    faces: is.record({ rank: is.integer(1, 100), alignment: d6, morals: d6 }),
    rank: is.oneOf(['commoner', 'captain', 'aristocrat', 'fighter', 'thief']),
    level: is.integer(0, 7),
    escort: is.integer(5, 10),
  }),
  levies: is.list(
    is.record<Levy>({
      tax: is.integer(1, TAXES.length),
      rate: is.integer(1, 10),
      days: is.optional(d6),
      bows: is.optional(d6),
    }),
  ),
  declined: is.optional(is.list(is.integer(1, TAXES.length))),
  attempts: is.optional(is.list(isAttempt)),
});

/** The town of the chapter's example. */
export const MUCH_OWING: Gate = {
  town: 'Much Owing',
  collector: {
    faces: { rank: 42, alignment: 3, morals: 4 },
    rank: 'commoner',
    level: 0,
    escort: 7,
  },
  levies: [14, 16, 20].map((tax) => ({ tax, rate: 1 })),
};
