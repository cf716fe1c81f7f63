import { bill, defineTool, html, verdict } from 'rollfold/kit';
import { score } from '../../src/game/character.ts';
import { CALLINGS, CLASSES } from '../../src/game/classes.ts';
import * as rules from '../../src/game/unarmoured.ts';
import { type Hero, heroNow } from './hero.ts';
import { number } from './wording.ts';

function options(hero: Hero) {
  const [strength, charisma] = [score(hero, 'Strength'), score(hero, 'Charisma')];
  const sway = rules.reactionScore({ fighter: true, strength, charisma }, 'naked');
  return html`<p class="note centred">
    Stripped, ${hero.name} could sway reactions with ${sway}; sworn off armour, add
    ${rules.classicalBonus(hero.level ?? 1)} to armour class.
  </p>`;
}

defineTool('unarmoured', (tool) => {
  tool.draw(() => {
    const hero = heroNow(tool);
    const { armour } = CLASSES[tool.choice('calling', CALLINGS)];
    const [xp, plus] = [tool.number('xp'), tool.number('plus')];
    const dress = tool.choice('dress', rules.DRESS);
    const { base, rate, bonus, total } = rules.awardExperience(xp, armour, dress, plus);
    const magic = base > rate && `${base}%, less ${base - rate} for magic`;
    return [
      verdict(
        `${number(total)} XP`,
        rate === 0 && (armour === 'none' ? 'You gave nothing up.' : 'No song in that.'),
      ),
      bill([
        { label: 'Earned', value: number(xp) },
        { label: `For daring, ${rate}%`, value: number(bonus), note: magic },
      ]),
      hero?.calling === 'Fighter' && options(hero),
    ];
  });
});
