import {
  action,
  type Content,
  defineTool,
  die,
  facts,
  field,
  fields,
  html,
  verdict,
} from 'rollfold/kit';
import { score, THIEF_SKILL_LEVEL } from '../../src/game/character.ts';
import { loadPenalty } from '../../src/game/pack.ts';
import * as rules from '../../src/game/practice.ts';
import { entry, sum } from '../../src/game/rolls.ts';
import { type Hero, heroNow } from './hero.ts';
import { loadText } from './pack-figures.ts';
import { pips } from './pips.ts';
import { LIMITS, type Plan, savedPlan, WAKING_HOURS } from './practice-shape.ts';
import { capital, listed, number, over, plural } from './wording.ts';

const MOST_SKILLS = 30;

function firstPlan(hero?: Hero): Plan {
  const trade = hero?.skills.map((name) => ({ name, level: THIEF_SKILL_LEVEL, hours: 15 })) ?? [];
  const pastimes = [{ name: 'bagpipes', level: 0, hours: 35 }];
  if (!hero) pastimes.push({ name: 'riding', level: 2, hours: 15 });
  return {
    owner: hero?.id,
    intelligence: hero ? score(hero, 'Intelligence') : 10,
    budget: 56,
    fee: 0,
    paid: 0,
    week: 0,
    skills: trade.length > 0 ? trade : pastimes,
  };
}

function outlook(skill: rules.Skill, free: number) {
  const { chances, die, neglected } = rules.prospect(skill, free);
  if (neglected) return 'neglected: will lose a level';
  if (chances > 0) return `${chances} in ${die} to gain a level`;
  if (skill.level === rules.TOP_LEVEL) return 'nothing left to learn';
  return free > 0 ? `needs ${rules.hoursOwed(skill) + 7} hours to improve` : 'no point free';
}

function skillLine(skill: rules.Skill, index: number, free: number, last?: rules.Progress) {
  const { name, level, hours } = skill;
  const owed = skill.kept ? 'kept up by working' : `upkeep ${plural(rules.upkeep(level), 'hour')}`;
  const upkeep = `${capital(rules.rank(level).name)}: ${owed}`;
  const rolled =
    last?.face !== undefined &&
    html`<span class="note"
      >Last week ${die(last.die, last.face)} needing ${last.chances} or less</span
    >`;
  return html`<div class="card line" data-name="${name}">
    <p>
      <b>${capital(name)} ${level}</b> ${pips((pip) => pip <= level && 'solid')}
      ${capital(outlook(skill, free))}
      <span class="note">${level > 0 && upkeep}</span>
      ${rolled}
    </p>
    ${field({ name: `hours:${index}`, label: 'Hours', description: `Hours of ${name}`, value: hours, max: WAKING_HOURS })}
    ${action({ name: `drop:${index}`, label: '×', description: `Give up ${name}` })}
  </div>`;
}

function news(week: rules.Progress[]) {
  const changes = week
    .filter(({ change }) => change !== 0)
    .map(({ skill, change }) => `${skill.name} ${change > 0 ? 'up' : 'down'} to ${skill.level}`);
  return capital(listed(changes) || 'nothing to show for it');
}

defineTool('practice', (tool) => {
  const saved = savedPlan(tool);
  const planned = (plan: Plan) => sum(plan.skills.map(({ hours }) => hours));
  const free = (plan: Plan) => rules.freePoints(plan.intelligence, plan.skills);
  /** The last week practised on this page. An undo or an import can leave it behind. */
  let last: { number: number; progress: rules.Progress[] } | undefined;
  let task: Content;

  function ownerOf(plan: Plan) {
    const hero = heroNow(tool);
    return hero?.id === plan.owner ? hero : undefined;
  }

  function current(): Plan {
    const plan = saved.get() ?? firstPlan(heroNow(tool));
    const trade = plan.idle ? [] : (ownerOf(plan)?.skills ?? []);
    for (const skill of plan.skills) skill.kept = trade.includes(skill.name.toLowerCase());
    return plan;
  }

  function change(name: string, edit: (plan: Plan, key: string) => unknown) {
    tool.on(name, (key) => {
      const plan = current();
      const line = edit(plan, key);
      saved.set(plan);
      return line;
    });
  }

  for (const name of ['intelligence', 'budget', 'fee'] as const) {
    change(name, (plan) => (plan[name] = tool.number(name)));
  }
  change('hours', (plan, key) => (entry(plan.skills, +key).hours = tool.number(`hours:${key}`)));

  change('add', (plan) => {
    const [name, level] = [tool.text('skill'), tool.number('level')];
    const room = Math.max(0, free(plan));
    const twin = plan.skills.find((skill) => skill.name.toLowerCase() === name.toLowerCase());
    if (twin) tool.reject('skill', `You have taken up ${twin.name} already.`);
    if (level > room) tool.reject('level', `You have ${plural(room, 'point')} free.`);
    if (plan.skills.length >= MOST_SKILLS) tool.reject('skill', 'Give something up first.');
    const spare = Math.min(plan.budget - planned(plan), rules.upkeep(level) + 7);
    plan.skills.push({ name, level, hours: Math.max(0, spare) });
    tool.fill({ skill: '' });
  });

  tool.on('drop', (key) => {
    const plan = current();
    saved.replace(
      { ...plan, skills: plan.skills.toSpliced(+key, 1) },
      `Given up: ${entry(plan.skills, +key).name}.`,
    );
  });

  tool.on('restart', () => {
    saved.replace(firstPlan(heroNow(tool)), 'The plan begins again.');
  });

  change('inherit', (plan) => {
    const hero = heroNow(tool);
    if (hero) Object.assign(plan, { owner: hero.id, intelligence: score(hero, 'Intelligence') });
  });
  change('working', (plan) => (plan.idle = !tool.ticked('working')));

  tool.on('week', () => {
    const plan = current();
    // Reading them stops the week at any that is wrong.
    for (const name of Object.keys(LIMITS)) tool.number(name);
    const hours = sum(plan.skills.map((_, index) => tool.number(`hours:${index}`)));
    if (hours > plan.budget) tool.reject('budget', `Too few for the ${hours} planned.`);
    const progress = rules.practise(plan.intelligence, plan.skills, tool.random);
    plan.skills = progress.map(({ skill }) => skill);
    plan.paid += plan.fee;
    last = { number: ++plan.week, progress };
    saved.replace(plan, 'A week went by.');
    return `Week ${plan.week}. ${news(progress)}`;
  });

  change('try', (plan, key) => {
    const skill = entry(plan.skills, +key);
    const pack = ownerOf(plan)?.pack;
    const penalty = pack ? loadPenalty(pack) : 0;
    const [difficulty, modifier] = [tool.number('difficulty'), tool.number('modifier') - penalty];
    const asked = { difficulty, modifier, strict: tool.ticked('strict') };
    const target = rules.taskTarget(skill.level, difficulty);
    const { trial, lesson, gained } = rules.attempt(skill.level, free(plan), asked, tool.random);
    if (gained) skill.level++;
    const answer = trial.passed ? 'Success' : 'Failure';
    const roll = target <= 1 ? 'Certain' : target > 20 ? 'Hopeless' : over(trial);
    const learning = lesson ? html`To learn, ${die(lesson.die, lesson.face)} needing 1.` : '';
    task = [
      verdict(answer, gained ? `${capital(skill.name)} up to ${skill.level}.` : 'Nothing learnt.'),
      html`<p class="note centred">
        ${roll}. ${pack && penalty > 0 && loadText(pack)} ${learning}
      </p>`,
    ];
    return `${answer} at ${skill.name}`;
  });

  tool.draw(() => {
    const [plan, hero] = [current(), heroNow(tool)];
    const week = last?.number === plan.week ? last.progress : undefined;
    const lastWeek = ({ name }: rules.Skill) => week?.find(({ skill }) => skill.name === name);
    const setting = (name: keyof typeof LIMITS, label: string, min = 0) =>
      field({ name, label, value: plan[name], min, max: LIMITS[name] });
    const newcomer = hero && hero.id !== plan.owner;
    return [
      newcomer
        ? fields(
            action({ name: 'restart', label: `Plan for ${hero.name} instead` }),
            action({ name: 'inherit', label: `Give these skills to ${hero.name}` }),
          )
        : hero && html`<p class="rubric centred">${hero.name}</p>`,
      fields(action({ name: 'week', label: 'Practise a week', primary: true })),
      verdict(week ? news(week) : 'The week ahead', `Week ${plan.week + (week ? 0 : 1)}`),
      html`<div>
        ${plan.skills.map((skill, index) => skillLine(skill, index, free(plan), lastWeek(skill)))}
      </div>`,
      facts([
        {
          label: 'Points free',
          value: Math.max(0, free(plan)),
          note: `of ${plan.intelligence * 10}`,
        },
        { label: 'Hours planned', value: planned(plan), note: `of ${plan.budget}` },
        { label: 'Weeks', value: plan.week, note: plan.paid > 0 && `${number(plan.paid)} gp paid` },
      ]),
      fields(
        setting('intelligence', 'Intelligence', 1),
        setting('budget', 'Hours a week'),
        setting('fee', 'Tuition, gp'),
        ownerOf(plan)?.calling === 'Thief' &&
          field({ name: 'working', label: 'Working for a living', value: !plan.idle }),
      ),
      !newcomer && plan.week > 0 && fields(action({ name: 'restart', label: 'Start again' })),
    ];
  });

  tool.draw(() => {
    const tries = current().skills.map(({ name }, index) =>
      action({ name: `try:${index}`, label: `Try ${name}` }),
    );
    return [fields(tries), task];
  }, 'task');
});
