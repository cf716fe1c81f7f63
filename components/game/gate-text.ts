import { die, html } from 'rollfold/kit';
import type { Collector } from '../../src/game/collector.ts';
import { money } from '../../src/game/money.ts';
import type { Attempt } from './gate-shape.ts';
import { plural } from './wording.ts';

export function rank({ rank, level }: Collector) {
  if (rank === 'commoner') return 'a commoner';
  if (rank === 'fighter' || rank === 'thief') return `a ${rank} of level ${level}`;
  return `${rank === 'captain' ? 'a' : 'an'} ${rank} of ${level} HD`;
}

export function sequel({ sequel, total }: Attempt) {
  if (!sequel) return 'You hear no more of it.';
  if (sequel.kind === 'bill') return `He will be back for the whole ${money(total)}.`;
  return sequel.kind === 'escort'
    ? `He will be back with ${sequel.count} men-at-arms.`
    : `He hires ${plural(sequel.count, 'assassin')}.`;
}

export function account({ kind, check, worked }: Attempt) {
  const attempt = kind === 'bribe' ? 'Your bribe' : 'Your threat';
  const roll = check
    ? html`${die(20, check.face)} needing ${Math.max(0, check.target)} or less`
    : 'he is Lawful';
  return html`<p class="note centred">${attempt} ${worked ? 'works' : 'fails'}: ${roll}.</p>`;
}
