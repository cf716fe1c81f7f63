import { die, html, is } from 'rollfold/kit';
import type { Collector, Parley } from '../../src/game/collector.ts';
import { money } from '../../src/game/money.ts';
import { type Levy, TAXES } from '../../src/game/taxes.ts';
import { plural } from './wording.ts';

/** What is rolled once for a town, and kept. */
export interface Gate {
  town: string;
  collector: Collector;
  levies: Levy[];
}

const d6 = is.integer(1, 6);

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

export function rank({ rank, level }: Collector) {
  if (rank === 'commoner') return 'a commoner';
  if (rank === 'fighter' || rank === 'thief') return `a ${rank} of level ${level}`;
  return `${rank === 'captain' ? 'a' : 'an'} ${rank} of ${level} HD`;
}

export function sequel({ sequel }: Parley, total: number) {
  if (!sequel) return 'You hear no more of it.';
  if (sequel.kind === 'bill') return `He will be back for the whole ${money(total)}.`;
  return sequel.kind === 'escort'
    ? `He will be back with ${sequel.count} men-at-arms.`
    : `He hires ${plural(sequel.count, 'assassin')}.`;
}

export function account(kind: string, { check, worked }: Parley) {
  const attempt = kind === 'bribe' ? 'Your bribe' : 'Your threat';
  const roll = check
    ? html`${die(20, check.face)} needing ${check.target} or less`
    : 'he is Lawful';
  return html`<p class="note centred">${attempt} ${worked ? 'works' : 'fails'}: ${roll}.</p>`;
}
