import {
  action,
  bill,
  type Content,
  defineTool,
  die,
  fields,
  html,
  is,
  track,
  verdict,
} from 'rollfold/kit';
import * as rules from '../../src/game/afflictions.ts';
import { save, score } from '../../src/game/character.ts';
import { rollOver, times, type Trial } from '../../src/game/rolls.ts';
import { heroNow } from './hero.ts';
import { isTrial } from './trial-shape.ts';
import { capital, over, plural } from './wording.ts';

const KINDS = ['day', 'hour', 'disease'] as const;

interface Affliction {
  kind: (typeof KINDS)[number];
  score: number;
  fortitude: number;
  suspicion: number;
  /** The one save against a doom, if it was allowed. */
  onset?: Trial;
  elapsed: number;
  cured: boolean;
  days: rules.SickDay[];
}

const isAffliction = is.record<Affliction>({
  kind: is.oneOf(KINDS),
  score: is.integer(3, 30),
  fortitude: is.integer(1, 25),
  suspicion: is.integer(2, 3),
  onset: is.optional(isTrial),
  elapsed: is.integer(0, 30),
  cured: is.flag,
  days: is.list(is.record({ save: isTrial, lost: is.integer(0, 3) })),
});

const STAGE_NAMES: Record<rules.Stage, string> = {
  unseen: 'Unseen',
  suspicion: 'Suspicion',
  concern: 'Grave concern',
  confirmation: 'Confirmation',
  transformed: 'Transformed',
};

const again = action({ name: 'again', label: 'Begin again' });
const back = action({ name: 'back', label: 'Step back' });

/** Once it is over the buttons go below, where one press too many cannot wipe out the ending. */
function withControls(unit: string, running: boolean, shown: Content[]) {
  if (!running) return [shown, fields(again, back)];
  const pass = action({ name: 'pass', label: `${unit} passes`, primary: true });
  return [fields(pass, action({ name: 'cure', label: 'Cure' }), back), shown];
}

function countdown({ kind, score, suspicion, elapsed, onset, cured }: Affliction) {
  const saving = onset && html`<p class="note centred">The one save: ${over(onset)}.</p>`;
  if (onset?.passed)
    return [verdict('Shaken off', 'The doom does not take.'), saving, fields(again)];
  const starts = rules.stageStarts(score, suspicion);
  const stage = STAGE_NAMES[rules.doomStage(score, elapsed, suspicion)];
  const { near, far } = rules.cureDistance(score);
  const span = (from: number, to: number) => `${from < to ? `${from}–` : ''}${plural(to, kind)}`;
  const running = !cured && elapsed < score;
  const cure =
    elapsed < far
      ? `${span(Math.max(0, near - elapsed), far - elapsed)} off`
      : 'in reach, if they hurried';
  return withControls(kind === 'day' ? 'A day' : 'An hour', running, [
    verdict(
      cured ? 'Cured' : stage,
      `${capital(kind)} ${elapsed}, with ${score - elapsed} of ${score} points left.` +
        (running ? ` The cure is ${cure}.` : ''),
    ),
    track(
      rules.STAGES.map((name) => ({ label: STAGE_NAMES[name], from: starts[name] })),
      { last: score, at: elapsed, marks: times(far - near + 1, (step) => near + step) },
    ),
    html`<p class="note centred">Ringed: the cure, ${span(near, far)} from the onset.</p>`,
    saving,
  ]);
}

function sickbed({ score, days, cured }: Affliction) {
  const { score: left, outcome } = rules.course(score, days);
  const state = cured ? 'Cured' : { sick: 'Sick', recovered: 'Recovered', gone: 'Dead' }[outcome];
  const lines = days.map(({ save, lost }, index) => ({
    label: html`<span>Day ${index + 1}: ${over(save)}</span>`,
    value: lost ? html`${save.passed && 'still '}loses ${die(3, lost)}` : 'the fever breaks',
  }));
  return withControls('A day', !cured && outcome === 'sick', [
    verdict(state, `Day ${days.length}, with ${left} of ${score} points left.`),
    bill(lines.reverse()),
  ]);
}

defineTool('doom', (tool) => {
  const saved = tool.saved('doom', isAffliction);
  const hero = heroNow(tool);
  const victim = hero
    ? { score: score(hero, 'Constitution'), fortitude: save(hero, 'Fortitude') }
    : { score: 10, fortitude: 14 };
  const fresh = { elapsed: 0, cured: false, days: [] };
  const current = (): Affliction =>
    saved.get() ?? { ...structuredClone(fresh), ...victim, kind: 'day', suspicion: 2 };
  const { kind, score: points, fortitude, suspicion } = current();
  tool.fill({ kind, score: points, fortitude, suspicion, ...(hero && victim) });

  function begin(terms: Omit<Affliction, keyof typeof fresh>, resists: boolean) {
    const onset = resists ? rollOver(terms.fortitude, tool.random) : undefined;
    const next = { ...terms, ...fresh, onset };
    if (saved.get()) saved.replace(next, 'A new affliction begins.');
    else saved.set(next);
  }

  tool.on('begin', () => {
    const terms = {
      kind: tool.choice('kind', KINDS),
      score: tool.number('score'),
      fortitude: tool.number('fortitude'),
      suspicion: tool.number('suspicion'),
    };
    begin(terms, terms.kind !== 'disease' && tool.ticked('resist'));
  });

  tool.on('again', () => begin(current(), current().onset !== undefined));

  tool.on('pass', () => {
    const now = current();
    if (now.kind === 'disease') now.days.push(rules.sickDay(now.days, now.fortitude, tool.random));
    else now.elapsed++;
    saved.set(now);
  });

  tool.on('cure', () => saved.set({ ...current(), cured: true }));

  tool.on('back', () => {
    const now = current();
    const earlier = { elapsed: Math.max(0, now.elapsed - 1), days: now.days.slice(0, -1) };
    saved.set({ ...now, ...(now.cured ? { cured: false } : earlier) });
  });

  tool.draw(() => {
    const now = current();
    return now.kind === 'disease' ? sickbed(now) : countdown(now);
  });
});
