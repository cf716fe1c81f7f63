import { chart, defineTool, facts, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/census.ts';
import { sum, times } from '../../src/game/rolls.ts';
import { number, plural } from './wording.ts';

const PLACES = ['realm', 'garrison'] as const;

const figure = (count: number) =>
  count > 0 && count < 0.01 ? 'under 0.01' : number(count, count < 1000 ? 2 : 0);

defineTool('census', (tool) => {
  let rolled: { counts: number[]; strongholds: number; towers: number } | undefined;

  for (const name of ['people', 'place']) tool.on(name, () => (rolled = undefined));

  tool.on('count', () => {
    const people = tool.number('people');
    const counts = rules.rollCensus(people, tool.choice('place', PLACES), tool.random);
    const quarter = (level: number) =>
      rules.rollFraction(sum(counts.slice(level)) / 4, tool.random);
    rolled = { counts, strongholds: quarter(rules.NAME_LEVEL), towers: quarter(rules.TOWER_LEVEL) };
    const greatest =
      counts.length > 1 ? `the greatest is level ${counts.length - 1}` : 'none has a level';
    return `Of ${plural(people, 'person', 'people')}, ${greatest}`;
  });

  tool.draw(() => {
    const [people, level] = [tool.number('people'), tool.number('level')];
    const place = tool.choice('place', PLACES);
    const highest = rolled ? rolled.counts.length - 1 : rules.highestLevel(people, place);
    const bars = times(Math.max(1, rolled ? highest : highest + 1) + 1, (step) => {
      const count = rolled ? (rolled.counts[step] ?? 0) : rules.expectedAt(people, step, place);
      const label = step === 0 ? 'Men-at-arms' : `Level ${step}`;
      return { label, size: Math.log2(1 + count), value: figure(count), marked: step === level };
    });
    const oneIn = rules.oneIn(level, place);
    const peers = rolled ? sum(rolled.counts.slice(level)) : people / oneIn;
    const seats = [
      { label: 'Strongholds', value: figure(rolled?.strongholds ?? rules.strongholds(people)) },
      { label: 'Towers', value: figure(rolled?.towers ?? rules.towers(people)) },
    ];
    return [
      verdict(
        `You are one in ${number(oneIn)}`,
        `Of level ${level} or higher, ${rolled ? 'this place has' : 'expect'} ${figure(peers)}.`,
      ),
      facts([
        ...(place === 'realm' ? seats : []),
        { label: 'Highest level', value: highest > 0 ? highest : 'none' },
      ]),
      chart(
        bars,
        `${rolled ? 'Counted' : 'Expected'} among ${number(people)}, on a scale of doublings`,
      ),
    ];
  });
});
