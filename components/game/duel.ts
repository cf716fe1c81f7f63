import { action, type Content, defineTool, field, fields, html, verdict } from 'rollfold/kit';
import { asDuellist, laden } from '../../src/game/character.ts';
import * as rules from '../../src/game/duel.ts';
import { loadPenalty } from '../../src/game/pack.ts';
import { monsterDuellist } from '../../src/game/perils.ts';
import { entry, times } from '../../src/game/rolls.ts';
import { odds } from './duel-odds.ts';
import { BLOWS, isQuarrel, type Quarrel } from './duel-shape.ts';
import { commentary, standings, upperHand } from './duel-text.ts';
import { heroNow, keepHero } from './hero.ts';

const SIDES = ['you', 'foe'] as const;

/** A first-level fighter in mail, with a shield. */
const ANYONE: rules.Duellist = { attack: 1, armour: 5, hide: 0, fortitude: 12, reflex: 14, attacks: 1, ambidextrous: false, blow: 'killed' }; // prettier-ignore

/** The ranges leave room for a hero who can hardly stir under the load. */
const NUMBERS = [
  ['attack', 'Attack bonus', -30, 30],
  ['armour', 'Armour, shield', 0, 15],
  ['hide', 'Hide', 0, 15],
  ['fortitude', 'Fortitude on', 1, 40],
  ['reflex', 'Reflex on', 1, 40],
  ['attacks', 'Attacks', 1, 4],
] as const;

const BLOW_NAMES = [['killed', 'kills'], ['stunned', 'stuns'], ['floored', 'floors and disarms']] as const; // prettier-ignore
const UNFOUGHT = { duel: undefined, rounds: [], target: 1 };

function outcome(ended: rules.Duel) {
  const { fate } = entry(ended.combatants, 0);
  const loss = fate === 'yielded' ? 'You yield' : `You are ${fate}`;
  return `${fate ? loss : 'You win'} in round ${Math.max(1, ended.round)}`;
}

defineTool('duel', (tool) => {
  const saved = tool.saved('duel', isQuarrel);
  let forecast: { of: string; drawn: Content } | undefined;

  function current() {
    const hero = heroNow(tool);
    const last = saved.get() ?? { ...UNFOUGHT, monster: '', count: 1, you: {}, foe: {} };
    const quarrel: Quarrel =
      saved.get()?.owner === hero?.id ? last : { ...last, ...UNFOUGHT, you: {}, owner: hero?.id };
    const { monster, count } = quarrel;
    const [name = 'Rival', hitDice, , hide] = monster ? tool.row('monsters', +monster) : [];
    const rested = hero ? asDuellist(hero, hero.pack.items) : ANYONE;
    const you = { ...laden(rested, hero ? loadPenalty(hero.pack) : 0), ...quarrel.you };
    const foe = { ...(hitDice ? monsterDuellist(+hitDice, Number(hide)) : rested), ...quarrel.foe };
    const foes = times(count, () => foe);
    const opening = rules.beginDuel(you, foes);
    const duel = rules.withFigures(quarrel.duel ?? opening, you, foe);
    const names = [
      hero?.name ?? 'You',
      ...times(count, (n) => (count > 1 ? `${name} ${n + 1}` : name)),
    ];
    return { quarrel, you, foe, opening, duel, names };
  }

  const amend = (edit: Partial<Quarrel>) => saved.set({ ...current().quarrel, ...edit });

  function beginAnew(edit: Partial<Quarrel>) {
    const { quarrel } = current();
    const next = { ...quarrel, ...UNFOUGHT, ...edit };
    if (quarrel.duel) saved.replace(next, 'A new duel begins.');
    else saved.set(next);
  }

  function fight(toTheEnd: boolean) {
    // Reading them stops the round at any that is wrong.
    for (const side of SIDES) for (const [name] of NUMBERS) tool.number(`${side}-${name}`);
    const now = current();
    const rounds = [...now.quarrel.rounds];
    let { duel } = now;
    do {
      const fought = rules.fightRound(duel, tool.random, now.quarrel.target);
      duel = fought.duel;
      rounds.push(fought.exchanges);
    } while (toTheEnd && !rules.victor(duel));
    amend({ duel, rounds });
    keepHero(tool);
    return rules.victor(duel) && outcome(duel);
  }

  tool.on('foe', () => beginAnew({ monster: tool.text('foe'), foe: {} }));
  tool.on('foes', () => beginAnew({ count: tool.number('foes') }));
  tool.on('again', () => beginAnew({}));
  tool.on('target', () => amend({ target: tool.number('target') }));
  tool.on('round', () => fight(false));
  tool.on('finish', () => fight(true));
  tool.on('yield', () => amend({ duel: rules.surrender(current().duel, 0) }));
  tool.on('spare', () => {
    const { duel, quarrel } = current();
    const foes = rules.standing(duel);
    amend({
      duel: rules.surrender(duel, foes.find((who) => who === quarrel.target) ?? entry(foes, 0)),
    });
  });

  for (const side of SIDES) {
    const editable = (name: keyof rules.Duellist, read: (field: string) => unknown) =>
      tool.on(`${side}-${name}`, () =>
        amend({ [side]: { ...current().quarrel[side], [name]: read(`${side}-${name}`) } }),
      );
    for (const [name] of NUMBERS) editable(name, (from) => tool.number(from));
    editable('blow', (from) => tool.choice(from, BLOWS));
    editable('ambidextrous', (from) => tool.ticked(from));
    tool.on(`${side}-reset`, () => amend({ [side]: {} }));

    tool.draw(() => {
      const { quarrel, [side]: figures } = current();
      const edited = Object.keys(quarrel[side]).length > 0;
      return [
        fields(
          NUMBERS.map(([name, label, min, max]) =>
            field({ name: `${side}-${name}`, label, value: figures[name], min, max }),
          ),
          field({
            name: `${side}-blow`,
            label: 'A telling blow',
            value: figures.blow,
            options: BLOW_NAMES,
          }),
          field({
            name: `${side}-ambidextrous`,
            label: 'Ambidextrous',
            value: figures.ambidextrous,
          }),
        ),
        edited && fields(action({ name: `${side}-reset`, label: 'Put these figures back' })),
      ];
    }, side);
  }

  tool.draw(() => {
    const { quarrel, duel, names } = current();
    tool.fill({ foe: quarrel.monster, foes: quarrel.count });
    const foes = rules.standing(duel).map((who) => [who, entry(names, who)] as const);
    const last = quarrel.rounds.at(-1);
    const [latest, ...earlier] = quarrel.rounds
      .map((exchanges, index) => commentary(exchanges, index + 1, names, tool))
      .reverse();
    const story = [
      standings(duel.combatants, names),
      latest,
      earlier.length > 0 &&
        html`<details>
          <summary>Earlier rounds</summary>
          ${earlier}
        </details>`,
    ];
    if (rules.victor(duel)) {
      const again = action({ name: 'again', label: 'Demand a rematch', primary: true });
      return [verdict(outcome(duel)), story, fields(again)];
    }
    return [
      fields(
        action({ name: 'round', label: 'Fight a round', primary: true }),
        action({ name: 'finish', label: 'To the end' }),
        foes.length > 1 &&
          field({ name: 'target', label: 'Strike at', value: quarrel.target, options: foes }),
      ),
      last && verdict(upperHand(last, duel.round)),
      story,
      last &&
        fields(
          action({ name: 'yield', label: 'You yield' }),
          action({ name: 'spare', label: 'Your foe yields' }),
        ),
    ];
  });

  tool.draw(() => {
    const { opening } = current();
    const of = JSON.stringify(opening);
    if (forecast?.of !== of) forecast = { of, drawn: odds(opening) };
    return forecast.drawn;
  }, 'odds');
});
