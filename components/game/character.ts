import { action, bill, defineTool, die, facts, fields, html, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/character.ts';
import { ABILITIES, CALLINGS, CLASSES } from '../../src/game/classes.ts';
import { capacity, load, slotsUsed } from '../../src/game/pack.ts';
import { sum } from '../../src/game/rolls.ts';
import { firstBelongings, slotGrid } from './pack-shape.ts';
import { type Hero, savedHero } from './hero.ts';
import { signed } from './wording.ts';

const d6s = (faces: number[]) => faces.map((face) => die(6, face));
const modifier = (bonus: number) => bonus !== 0 && html`<small>(${signed(bonus)})</small>`;
const style = ({ side, calling }: Hero) => `${side} ${calling.toLowerCase()}`;

function sheet(hero: Hero) {
  const pack = firstBelongings(hero);
  const small = pack.items.filter(({ kind }) => kind === 'trinket' || kind === 'd4');
  const abilities = ABILITIES.map((ability) => ({
    label: ability,
    value: html`${rules.score(hero, ability)} ${modifier(rules.bonus(hero, ability))}`,
    note: d6s(hero.abilities[ability]),
  }));
  const hitDie = die(CLASSES[hero.calling].hitDie, hero.hitDie);
  const combat = [
    {
      label: 'Hit points',
      value: rules.hitPoints(hero),
      note: html`${hitDie} ${signed(rules.bonus(hero, 'Constitution'))}`,
    },
    { label: 'Armour class', value: rules.armourClass(hero, pack.items) },
    {
      label: 'Attack',
      value: signed(rules.attack(hero, 'Strength')),
      note: `missiles ${signed(rules.attack(hero, 'Dexterity'))}`,
    },
    ...(['Fortitude', 'Reflex', 'Will'] as const).map((save) => ({
      label: save,
      value: `${rules.save(hero, save)}+`,
    })),
  ];
  const burden = load(pack)?.name ?? 'unable to stir';
  const reversed = hero.calling === 'Cleric' && hero.side === 'Chaotic';
  const lines = [
    { label: 'Slots', value: `${slotsUsed(pack.items)} of ${capacity(pack)}, ${burden}` },
    { label: 'Trinkets', value: small.map(({ name }) => name.toLowerCase()).join(', ') },
    { label: 'Purse', value: html`${d6s(hero.gold)} ${sum(hero.gold)} gp` },
    { label: reversed ? 'Spells, reversed' : 'Spells', value: hero.spells.join(', ') },
    { label: `Skills, level ${rules.THIEF_SKILL_LEVEL}`, value: hero.skills.join(', ') },
  ];
  return [
    verdict(hero.name, `${style(hero)} of the first level`),
    facts(abilities),
    facts(combat),
    slotGrid(pack),
    bill(lines.filter(({ value }) => value)),
    html`<p class="note centred">
      Now <a href="pack.html#tool">repack</a>, <a href="duels.html#tool">pick a fight</a> or
      <a href="taxes.html#tool">try the gate</a>. Your hero comes too.
    </p>`,
  ];
}

defineTool('character', (tool) => {
  const saved = savedHero(tool);
  const passedOver: Hero[] = [];

  tool.on('roll', () => {
    const calling = CALLINGS.find((choice) => choice === tool.text('calling'));
    const hero = {
      ...rules.rollCharacter(tool.random, calling),
      id: tool.random.die(2 ** 32),
      name: tool.text('name') || tool.roll('names').join(' '),
    };
    const last = saved.get();
    if (last) passedOver.push(last);
    saved.set(hero);
    return `${hero.name}, ${style(hero)}`;
  });

  tool.on('back', () => {
    const last = passedOver.pop();
    if (last) saved.set(last);
  });

  tool.draw(() => {
    const [hero, last] = [saved.get(), passedOver.at(-1)];
    return [
      hero && sheet(hero),
      last && fields(action({ name: 'back', label: `Go back to ${last.name}` })),
    ];
  });
});
