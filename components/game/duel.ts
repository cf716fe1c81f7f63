import { createRandom } from 'rollfold/engine';
import {
  action,
  bill,
  chart,
  type Content,
  defineTool,
  field,
  fields,
  html,
  verdict,
} from 'rollfold/kit';
import { asDuellist } from '../../src/game/character.ts';
import * as rules from '../../src/game/duel.ts';
import { monsterDuellist } from '../../src/game/perils.ts';
import { entry, sum, times } from '../../src/game/rolls.ts';
import { belongingsOf } from './pack-shape.ts';
import { commentary, standings } from './duel-text.ts';
import { savedHero } from './hero.ts';
import { number } from './wording.ts';

const ROUNDS_CHARTED = 8;

function odds(start: rules.Duel) {
  // A mob takes longer to simulate, and is seldom a close thing.
  const fights = start.combatants.length > 2 ? 2000 : 10_000;
  // One seed, so that the figures move only when the duellists do.
  const { rounds } = rules.forecast(start, fights, createRandom('odds'));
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

function upperHand(exchanges: rules.Exchange[], round: number) {
  const lead = sum(exchanges.map(({ winner }) => (winner === undefined ? 0 : winner > 0 ? -1 : 1)));
  return lead === 0 ? `Round ${round} is even` : `You ${lead > 0 ? 'take' : 'lose'} round ${round}`;
}

defineTool('duel', (tool) => {
  const hero = savedHero(tool).get();
  let duel: rules.Duel | undefined;
  let rounds: Content[] = [];
  let forecast: { of: string; drawn: Content } | undefined;
  let fought = '';
  let taken = '';
  let chosen = 1;

  function read(side: 'you' | 'foe'): rules.Duellist {
    const figure = (name: string) => tool.number(`${side}-${name}`);
    return {
      attack: figure('attack'),
      armour: figure('armour'),
      hide: figure('hide'),
      fortitude: figure('fortitude'),
      reflex: figure('reflex'),
      attacks: figure('attacks'),
      ambidextrous: tool.ticked(`${side}-ambidextrous`),
      blow: tool.choice(`${side}-blow`, ['killed', 'stunned', 'floored']),
    };
  }

  function write(side: 'you' | 'foe', duellist: rules.Duellist) {
    for (const [name, value] of Object.entries(duellist)) {
      tool.fill({ [`${side}-${name}`]: value as number | string | boolean });
    }
  }

  const monster = () => (tool.text('foe') ? tool.row('monsters', tool.number('foe')) : undefined);
  const opening = () =>
    rules.beginDuel(
      read('you'),
      times(tool.number('foes'), () => read('foe')),
    );

  function called() {
    const [count, name] = [tool.number('foes'), monster()?.[0] ?? 'Rival'];
    return [hero?.name ?? 'You', ...times(count, (n) => (count > 1 ? `${name} ${n + 1}` : name))];
  }

  /** The duel in hand. Any change to the duellists makes it a new one. */
  function current(): rules.Duel {
    const start = opening();
    const terms = JSON.stringify([start, called()]);
    if (!duel || terms !== fought) [duel, fought, rounds] = [start, terms, []];
    return duel;
  }

  function outcome(ended: rules.Duel) {
    const { fate } = entry(ended.combatants, 0);
    const loss = fate === 'yielded' ? 'You yield' : `You are ${fate}`;
    return `${fate ? loss : 'You win'} in round ${Math.max(1, ended.round)}`;
  }

  function fight(toTheEnd: boolean) {
    let now = current();
    do {
      const { duel: next, exchanges } = rules.fightRound(now, tool.random, chosen);
      now = next;
      taken = upperHand(exchanges, now.round);
      rounds.unshift(commentary(exchanges, now.round, called(), tool));
    } while (toTheEnd && !rules.victor(now));
    duel = now;
    return rules.victor(now) && outcome(now);
  }

  if (hero) {
    write('you', asDuellist(hero, belongingsOf(hero, tool).items));
    write('foe', read('you'));
  }

  tool.on('foe', () => {
    const [, hitDice, , hide] = monster() ?? [];
    write('foe', hitDice ? monsterDuellist(Number(hitDice), Number(hide)) : read('you'));
  });
  tool.on('target', () => (chosen = tool.number('target')));
  tool.on('round', () => fight(false));
  tool.on('finish', () => fight(true));
  tool.on('yield', () => (duel = rules.surrender(current(), 0)));
  tool.on('spare', () => {
    const foes = rules.standing(current());
    duel = rules.surrender(current(), foes.includes(chosen) ? chosen : entry(foes, 0));
  });
  tool.on('again', () => (duel = undefined));

  tool.draw(() => {
    const [now, names] = [current(), called()];
    const foes = rules.standing(now).map((who) => [who, entry(names, who)] as const);
    const begun = now.round > 0;
    const [latest, ...earlier] = rounds;
    const story = [
      standings(now.combatants, names),
      latest,
      earlier.length > 0 &&
        html`<details>
          <summary>Earlier rounds</summary>
          ${earlier}
        </details>`,
    ];
    if (rules.victor(now)) {
      const again = action({ name: 'again', label: 'Demand a rematch', primary: true });
      // Not where the last button was, or one press too many would wipe out the ending.
      return [verdict(outcome(now)), story, fields(again)];
    }
    return [
      fields(
        action({ name: 'round', label: 'Fight a round', primary: true }),
        action({ name: 'finish', label: 'To the end' }),
        foes.length > 1 &&
          field({ name: 'target', label: 'Strike at', value: chosen, options: foes }),
      ),
      begun && verdict(taken),
      story,
      begun &&
        fields(
          action({ name: 'yield', label: 'You yield' }),
          action({ name: 'spare', label: 'Your foe yields' }),
        ),
    ];
  });

  tool.draw(() => {
    const start = opening();
    const of = JSON.stringify(start);
    if (forecast?.of !== of) forecast = { of, drawn: odds(start) };
    return forecast.drawn;
  }, 'odds');
});
