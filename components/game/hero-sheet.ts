import { createRandom } from 'rollfold/engine';
import { bill, die, facts, html, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/character.ts';
import { ABILITIES, CLASSES } from '../../src/game/classes.ts';
import { purseOf } from '../../src/game/gear.ts';
import { capacity, HELPLESS, loadPenalty, slotsUsed } from '../../src/game/pack.ts';
import { sum, times } from '../../src/game/rolls.ts';
import { knows, SPELLS } from '../../src/game/spells.ts';
import type { Hero, HeroNow } from './hero.ts';
import { loadText, slotGrid } from './pack-figures.ts';
import type { Plan } from './practice-shape.ts';
import { number, signed } from './wording.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth']; // prettier-ignore

const modifier = (bonus: number) => bonus !== 0 && html`<small>(${signed(bonus)})</small>`;
export const style = ({ side, calling }: Hero): string => `${side} ${calling.toLowerCase()}`;

function abilities(hero: Hero) {
  return ABILITIES.map((ability) => {
    const [score, faces] = [rules.score(hero, ability), hero.abilities[ability]];
    return {
      label: ability,
      value: html`${score} ${modifier(rules.bonus(hero, ability))}`,
      note: score === sum(faces) ? faces.map((face) => die(6, face)) : `was ${sum(faces)}`,
    };
  });
}

function combat(hero: HeroNow) {
  const sides = CLASSES[hero.calling].hitDie;
  // Seeded by the hero, so that a level taken back and given again brings the same die.
  const random = createRandom(String(hero.id));
  const hitDice = [hero.hitDie, ...times(hero.level - 1, () => random.die(sides))];
  const each = `${signed(rules.bonus(hero, 'Constitution'))}${hero.level > 1 ? ' each' : ''}`;
  const penalty = loadPenalty(hero.pack);
  const able = (figure: string) => (penalty === HELPLESS ? 'fails' : figure);
  const attack = (by: 'Strength' | 'Dexterity') => able(signed(rules.attack(hero, by) - penalty));
  return [
    {
      label: 'Hit points',
      value: rules.hitPoints(hero, hitDice),
      note: html`${hitDice.map((face) => die(sides, face))} ${each}`,
    },
    {
      label: 'Armour class',
      value: rules.armourClass(hero, hero.pack.items),
      note: rules.overdressed(hero, hero.pack.items) && 'in forbidden armour',
    },
    { label: 'Attack', value: attack('Strength'), note: `missiles ${attack('Dexterity')}` },
    ...(['Fortitude', 'Reflex', 'Will'] as const).map((save) => ({
      label: save,
      value: able(`${rules.save(hero, save) + penalty}+`),
    })),
  ];
}

export function sheet(hero: HeroNow, plan?: Plan) {
  const { pack } = hero;
  const small = pack.items.filter(({ kind }) => kind === 'trinket' || kind === 'd4');
  const coins = Object.entries(purseOf(pack.items)).filter(([, count]) => count > 0);
  const spells = SPELLS.filter((spell) => knows(hero, spell) && hero.level >= 2 * spell.level - 1);
  const skills =
    plan?.owner === hero.id
      ? plan.skills.filter(({ level }) => level > 0)
      : hero.skills.map((name) => ({ name, level: rules.THIEF_SKILL_LEVEL }));
  const reversed = hero.calling === 'Cleric' && hero.side === 'Chaotic';
  const lines = [
    {
      label: 'Slots',
      value: `${slotsUsed(pack.items)} of ${capacity(pack)}`,
      note: loadPenalty(pack) > 0 && `${loadText(pack)} The figures above allow for it.`,
    },
    { label: 'Trinkets', value: small.map(({ name }) => name.toLowerCase()).join(', ') },
    {
      label: 'Purse',
      value: coins.map(([coin, count]) => `${number(count)} ${coin}`).join(', ') || 'empty',
    },
    {
      label: reversed ? 'Spells, reversed' : 'Spells',
      value: spells.map(({ name }) => name).join(', '),
    },
    { label: 'Skills', value: skills.map(({ name, level }) => `${name} ${level}`).join(', ') },
  ];
  return [
    verdict(hero.name, `${style(hero)} of the ${ORDINALS[hero.level - 1]} level`),
    facts(abilities(hero)),
    facts(combat(hero)),
    slotGrid(pack),
    bill(lines.filter(({ value }) => value)),
  ];
}
