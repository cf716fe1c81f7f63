import { action, defineTool, field, fields, html, is } from 'rollfold/kit';
import { rollCharacter } from '../../src/game/character.ts';
import { CALLINGS } from '../../src/game/classes.ts';
import { entry } from '../../src/game/rolls.ts';
import { isQuarrel, type Quarrel } from './duel-shape.ts';
import { sheet, style } from './hero-sheet.ts';
import { editHero, type Hero, heroNow, isHero, savedHero, TOP_HERO_LEVEL } from './hero.ts';
import { type Belongings, isBelongings, savedPack } from './pack-shape.ts';
import { isPlan, type Plan, savedPlan } from './practice-shape.ts';

/** A hero with all that is theirs, or a pack and a plan made before there was a hero. */
interface Career {
  hero?: Hero;
  pack?: Belongings;
  plan?: Plan;
  duel?: Quarrel;
}

const isCareer = is.record<Career>({
  hero: is.optional(isHero),
  pack: is.optional(isBelongings),
  plan: is.optional(isPlan),
  duel: is.optional(isQuarrel),
});

/** Heroes who were only rolled are kept this far back. Those who were named or played are kept for good. */
const MOST_PASSED_OVER = 10;

const played = ({ hero, pack, plan, duel }: Career) =>
  Boolean(pack ?? plan ?? duel?.duel ?? (hero && !hero.untouched));
const nameOf = ({ hero }: Career) => hero?.name ?? 'the nameless one';
const goBack = (career: Career, index: number) =>
  action({ name: `back:${index}`, label: `Go back to ${nameOf(career)}` });

defineTool('character', (tool) => {
  const [heroes, packs, plans] = [savedHero(tool), savedPack(tool), savedPlan(tool)];
  const duels = tool.saved('duel', isQuarrel);
  const earlier = tool.saved('earlier heroes', is.list(isCareer));
  const careers = () => earlier.get() ?? [];

  function takeUp(next: Career, others: Career[]) {
    const [hero, duel] = [heroes.get(), duels.get()];
    const last = {
      hero,
      pack: packs.get(),
      plan: plans.get(),
      duel: duel?.owner === hero?.id ? duel : undefined,
    };
    const all = last.hero || played(last) ? [last, ...others] : others;
    earlier.set(all.filter((career, index) => index < MOST_PASSED_OVER || played(career)));
    heroes.set(next.hero);
    packs.set(next.pack);
    plans.set(next.plan);
    if (next.duel) duels.set(next.duel);
  }

  tool.on('roll', () => {
    const calling = CALLINGS.find((choice) => choice === tool.text('calling'));
    const hero = {
      ...rollCharacter(tool.random, calling),
      id: tool.random.die(2 ** 32),
      name: tool.text('name') || tool.roll('names').join(' '),
      untouched: !tool.text('name'),
    };
    takeUp({ hero }, careers());
    return `${hero.name}, ${style(hero)}`;
  });

  tool.on('rename', () => editHero(tool, { name: tool.text('rename') }));
  tool.on('level', () => editHero(tool, { level: tool.number('level') }));
  tool.on('back', (key) => takeUp(entry(careers(), +key), careers().toSpliced(+key, 1)));
  tool.on('drop', (key) => {
    earlier.replace(careers().toSpliced(+key, 1), `Forgotten: ${nameOf(entry(careers(), +key))}.`);
  });

  tool.draw(() => {
    const hero = heroNow(tool);
    if (!hero) return undefined;
    return [
      sheet(hero, plans.get()),
      fields(
        field({ name: 'rename', label: 'Name', value: hero.name }),
        field({ name: 'level', label: 'Level', value: hero.level, min: 1, max: TOP_HERO_LEVEL }),
      ),
      html`<p class="note centred">
        Now <a href="pack.html#tool">repack</a>, <a href="duels.html#tool">pick a fight</a> or
        <a href="taxes.html#tool">try the gate</a>. Your hero comes too.
      </p>`,
    ];
  });

  tool.draw(() => {
    const all = careers();
    const lines = all.map((career, index) => {
      const name = nameOf(career);
      return html`<div class="line">
        <p>${name} <span class="note">${career.hero && style(career.hero)}</span></p>
        ${action({ name: `back:${index}`, label: 'Resume', description: `Resume ${name}` })}
        ${action({ name: `drop:${index}`, label: '×', description: `Forget ${name}` })}
      </div>`;
    });
    return (
      all[0] && [
        fields(goBack(all[0], 0)),
        html`<details>
          <summary>Earlier heroes</summary>
          ${lines}
        </details>`,
      ]
    );
  }, 'earlier');
});
