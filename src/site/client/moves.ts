import { all, element } from '../../browser/dom.ts';
import { say } from '../../browser/say.ts';
import { DiceError } from '../../engine/error.ts';
import type { Row } from '../../engine/model.ts';
import { namesIn, withValues } from '../../engine/named.ts';
import { rowChances } from '../../engine/odds.ts';
import { rowFor } from '../../engine/rows.ts';
import { showBubble } from './bubble.ts';
import { characterValue } from './sheets/character-value.ts';

const LARGEST = 9999;

/** What the reader last gave for each name, to offer again. */
const given = new Map<string, number>();

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

/**
 * Dice such as `2d6+Grip` with the current character's numbers, and what those were. The reader is
 * asked for any that are missing; it never settles if they turn away.
 */
export async function addValues(written: string, source: HTMLElement) {
  const known = new Map(namesIn(written).map((name) => [name, characterValue(name)]));
  const missing = [...known.keys()].filter((name) => known.get(name) === undefined);
  if (missing.length > 0) await ask(missing, source);
  const valueOf = (name: string) => known.get(name) ?? given.get(name) ?? 0;
  return {
    dice: withValues(written, valueOf),
    added: [...known.keys()].map((name) => `${name} ${signed(valueOf(name))}`).join(', '),
  };
}

function ask(names: string[], source: HTMLElement): Promise<void> {
  const inputs = names.map((name) =>
    element('input', {
      ...{ name, type: 'number', step: '1', min: `${-LARGEST}`, max: `${LARGEST}` },
      ...{ value: `${given.get(name) ?? ''}`, placeholder: '+0' },
    }),
  );
  const form = element(
    'form',
    { className: 'asked' },
    ...inputs.map((input) => element('label', {}, input.name, input)),
    element('button', { className: 'button primary' }, say('roll')),
  );
  showBubble(source, form);
  inputs[0]?.focus();
  inputs[0]?.select();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      for (const { name, value } of inputs) given.set(name, Number(value));
      form.closest<HTMLElement>('[popover]')?.hidePopover();
      source.focus({ preventScroll: true });
      resolve();
    };
  });
}

const percent = new Intl.NumberFormat(document.documentElement.lang, { style: 'percent' });

/** The outcomes that follow a move's dice: their chances, and a way to light the one that is rolled. */
export function outcomesAfter(source: HTMLElement, dice: string) {
  const outcomes = all('[data-outcome]')
    .filter((each) => source.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING)
    .slice(0, Number(source.dataset.outcomes ?? 0));
  if (outcomes.length === 0) return undefined;

  const end = (written?: string) => (written === undefined ? null : Number(written));
  // `12+` comes before `10+`, and `2-` before `6-`.
  const width = ({ dataset }: HTMLElement) =>
    (end(dataset.max) ?? 1e9) - (end(dataset.min) ?? -1e9);
  const ranked = outcomes.toSorted((a, b) => width(a) - width(b));
  const rows = ranked.map(({ dataset }): Row => ({
    keys: [{ min: end(dataset.min), max: end(dataset.max) }],
    cells: [],
  }));
  const odds = chancesOf(dice, rows);
  const figures = outcomes.map((outcome) => {
    const chance = odds[ranked.indexOf(outcome)];
    const figure = chance === undefined ? '' : ` ${percent.format(chance)}`;
    return element('span', {}, element('b', {}, outcome.dataset.outcome), figure);
  });

  function light(total: number): string {
    for (const old of all('[data-outcome].lit')) old.classList.remove('lit');
    const outcome = ranked[rowFor({ rows }, total) ?? -1];
    if (!outcome) return '';
    outcome.classList.add('lit');
    figures[outcomes.indexOf(outcome)]?.classList.add('rolled');
    return outcome.textContent.replace(/\s+/g, ' ').trim();
  }
  return { light, chances: element('small', { className: 'outcomes' }, ...figures) };
}

/** None for dice with too many totals, which can still be rolled. */
function chancesOf(dice: string, rows: Row[]): number[] {
  try {
    return rowChances({ dice, rows });
  } catch (error) {
    if (error instanceof DiceError) return [];
    throw error;
  }
}
