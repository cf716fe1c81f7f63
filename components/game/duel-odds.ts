import { createRandom } from 'rollfold/engine';
import { bill, chart } from 'rollfold/kit';
import { type Duel, forecast } from '../../src/game/duel.ts';
import { sum, times } from '../../src/game/rolls.ts';
import { number } from './wording.ts';

const ROUNDS_CHARTED = 8;

export function odds(start: Duel) {
  // A mob takes longer to simulate, and is seldom a close thing.
  const fights = start.combatants.length > 2 ? 2000 : 10_000;
  // One seed, so that the figures move only when the duellists do.
  const { rounds } = forecast(start, fights, createRandom('odds'));
  const share = (count: number) => `${number((100 * count) / fights)}%`;
  const bars = times(Math.min(rounds.length, ROUNDS_CHARTED), (index) => {
    const onwards = index === ROUNDS_CHARTED - 1;
    const ended = rounds.slice(index, onwards ? undefined : index + 1);
    const size = [sum(ended.map(({ won }) => won)), sum(ended.map(({ lost }) => lost))] as const;
    return { label: `Round ${index + 1}${onwards ? '+' : ''}`, size, value: share(sum(size)) };
  });
  const wins = sum(rounds.map(({ won }) => won));
  return [
    bill([], { label: 'Your chance at the outset', value: `about ${share(wins)}` }),
    chart(bars, `When ${number(fights)} such duels ended. Solid, you won; hatched, you lost.`),
  ];
}
