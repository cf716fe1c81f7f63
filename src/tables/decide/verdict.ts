import type { Run } from '../../engine/model.ts';
import { cluesFor, type Clue } from './clues.ts';
import { centredDie, impliedDie, sidesOf, totalsOf, usualDie } from '../dice/fit.ts';
import { keptDice } from './method.ts';
import { highest, isOpen, isUnbroken, lowest, readKeys, shared } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import type { Candidate } from '../candidates.ts';
import { sentencesOf, wordsOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';

export type Verdict =
  /** `modified`: the author says that something is added to the roll. */
  | { rolls: true; dice: string; modified: boolean }
  /** `doubt`: the die that the table may have been meant for. */
  | { rolls: false; doubt?: string };

const plain: Verdict = { rolls: false };

const doubting = (doubt: string | undefined): Verdict => ({ rolls: false, doubt });

/** Rolls on a die, if there is one. */
function on(die: Clue | string | undefined): Verdict | undefined {
  if (typeof die === 'string') return { rolls: true, dice: die, modified: false };
  return die && { rolls: true, dice: die.dice, modified: die.modified };
}

const isNear = ({ place }: Clue) => place === 'title' || place === 'lead';
const textsOf = ({ entries }: Lookup) =>
  entries.flatMap(({ cells }) => cells.flat().map(({ text }) => text));

/**
 * Whether a lookup rolls, and on what. A wrong roller is worse than a missing one, so the further
 * away the die and the less telling the label, the better the keys must fit.
 */
export function judge(lookup: Lookup, candidate: Candidate, pointedAt: boolean): Verdict {
  const least = /^1?d1$/i.test(lookup.label) ? 1 : 2;
  if (lookup.entries.length < least || !textsOf(lookup).some(Boolean)) return plain;
  if (lookup.doubtful) return isFigures(lookup) && lookup.faces ? plain : doubting(lookup.dice);
  if (lookup.dice) return on(lookup.dice) ?? plain;
  if (isAboutDice(lookup)) return plain;
  const verdict = judgeKeys(lookup, candidate, pointedAt);
  const isRolled = verdict.rolls || (!lookup.counted && !vocabulary.measure.test(lookup.label));
  return on(isRolled ? keptDice(lookup, candidate) : undefined) ?? verdict;
}

function judgeKeys(lookup: Lookup, candidate: Candidate, pointedAt: boolean): Verdict {
  const clues = cluesFor(lookup, candidate);
  if (lookup.counted) return judgeCounted(lookup, candidate, clues);
  const labelled = clues.filter(({ place }) => place === 'label');
  // `5+`, `10+` and `15+` are marks to beat, of which one roll can beat several.
  if (runsOf(lookup).filter(isOpen).length > 2) {
    return doubting(labelled.find(({ fit }) => fit.exact && !lookup.labelInBody)?.dice);
  }

  if (labelled.length > 0) return judgeLabelled(lookup, labelled);

  const starts = new Set(lookup.entries.map(({ runs }) => lowest(runs)));
  if (starts.size < lookup.entries.length * 0.8) return plain;
  const implied = impliedDie(lookup.entries);
  const saysRoll = vocabulary.rollLabel.test(lookup.label) && !vocabulary.damage.test(lookup.label);
  if (saysRoll) return judgeRolls(lookup, clues, implied);
  if (
    vocabulary.measure.test(lookup.label) ||
    vocabulary.notRandom.test(sentencesOf(candidate.lead).at(-1) ?? '')
  ) {
    // Ages and skills may start at 01 too, but only a die ends on 00.
    const wraps = lookup.entries.some(({ written }) => /(?<!\d)00/.test(written));
    return on(implied === 'd100' && wraps ? implied : undefined) ?? plain;
  }

  // Ability scores are rolled on 3d6, and their table is still only looked up.
  const sure = clues.filter(
    ({ dice, place }) => place === 'title' || totalsOf(dice).join() !== totalsOf('3d6').join(),
  );
  if (!/\p{L}/u.test(lookup.label) || vocabulary.numberLabel.test(lookup.label)) {
    return judgeUnlabelled(lookup, candidate, sure, implied, pointedAt);
  }
  // An unknown label may be “Level” in another language.
  const fitting = isFigures(lookup) ? [] : sure.filter(({ fit }) => fit.exact);
  return on(fitting.find(isNear)) ?? on(implied) ?? doubting(fitting[0]?.dice);
}

/** The die is over the keys, so they may be far from right: that is for `check` to say. */
function judgeLabelled(lookup: Lookup, clues: Clue[]): Verdict {
  const words = lookup.label.replace(/[-+±].*/, '');
  if (vocabulary.damage.test(words) && isFigures(lookup)) return plain;
  if (lookup.labelInBody && isTangled(lookup)) return plain;
  const exact = on(clues.find(({ fit }) => fit.exact));
  // `Level (d6)` may be either; `d6 Level` is a die.
  if (exact || (vocabulary.measure.test(words) && diceIn(words)[0]?.start !== 0))
    return exact ?? plain;

  const runs = runsOf(lookup);
  const plausible = ({ dice, fit }: Clue) => {
    if (fit.covered >= 0.9 || lookup.labelInBody) return fit.covered >= 0.9;
    const within = runs.filter((run) => lowest([run]) <= (totalsOf(dice).at(-1) ?? 0));
    return (
      fit.covered > 0 &&
      (isUnbroken(runs) ||
        ((fit.starts || fit.covered >= 0.5) && within.length >= runs.length * 0.75))
    );
  };
  const isHeader = !lookup.labelInBody && !isFigures(lookup) && diceIn(words)[0]?.start === 0;
  return on(clues.find(plausible)) ?? doubting(isHeader ? usualDie(runs) : undefined);
}

/** The label says “Roll”, so all that is wanting is the die. */
function judgeRolls(lookup: Lookup, clues: Clue[], implied: string | undefined): Verdict {
  const runs = runsOf(lookup);
  const modified = /\+/.test(lookup.label) || runs.some(isOpen);
  const usual = usualDie(runs);
  return (
    on(clues.find(({ fit }) => fit.exact)) ??
    on(implied) ??
    on(
      clues.find(
        (clue) =>
          clue.fit.covered === 1 &&
          (isNear(clue) || !usual) &&
          (modified || clue.modified || !usual),
      ),
    ) ??
    on(usual) ??
    on(clues.find((clue) => isNear(clue) && clue.fit.covered >= 0.5)) ??
    doubting(isFigures(lookup) ? undefined : (countingDie(runs) ?? centredDie(runs)))
  );
}

function judgeUnlabelled(
  lookup: Lookup,
  candidate: Candidate,
  clues: Clue[],
  implied: string | undefined,
  pointedAt: boolean,
): Verdict {
  const runs = runsOf(lookup);
  const near = clues.filter(isNear);
  const figures = isFigures(lookup);
  const clue =
    (figures ? near : clues).find(({ fit }) => fit.exact) ??
    near.find(({ fit, modified }) =>
      fit.beyond
        ? fit.covered === 1 && (modified || runs.some(isOpen))
        : fit.covered >= (fit.ends ? 0.6 : 0.9),
    );

  const usual = usualDie(runs);
  const isTable = candidate.node.tagName === 'table';
  const invited =
    pointedAt ||
    vocabulary.invitation.test(
      `${candidate.caption || wordsOf(candidate.section.heading)}. ${candidate.lead}`,
    ) ||
    (usual === 'd100' && isTable && !figures);
  // Steps and rooms get a list's own numbers. Numbers typed after bullets are likelier to be keys.
  const likely =
    candidate.node.tagName !== 'ol' &&
    !figures &&
    lookup.entries.length >= 4 &&
    !/\p{L}|#/u.test(lookup.label);
  return (
    on(clue) ??
    on(implied) ??
    on(invited && near.length === 0 ? usual : undefined) ?? {
      rolls: false,
      doubt: near.find(({ fit }) => fit.covered >= 0.5)?.dice ?? (likely ? usual : undefined),
    }
  );
}

/** A list's numbers are no sign of dice, so its die must be close, and of just its size. */
function judgeCounted(lookup: Lookup, candidate: Candidate, clues: Clue[]): Verdict {
  const exact = clues.filter(({ fit }) => fit.exact);
  if (candidate.node.tagName === 'table')
    return on(exact.find(({ place }) => place === 'label')) ?? doubting(wordedDie(lookup));

  const items = textsOf(lookup);
  const orders = items.filter((item) => vocabulary.step.test(item)).length / items.length;
  // Further off, only length tells a table from steps that happen to be as many as a die's faces.
  const clue = exact.find(
    (each) =>
      isNear(each) ||
      (each.place === 'parent' && candidate.after <= 1) ||
      (orders === 0 && items.length >= 10),
  );
  const areSteps =
    vocabulary.notRandom.test(
      `${wordsOf(candidate.section.heading)}. ${sentencesOf(candidate.lead).at(-1)}`,
    ) ||
    (clue?.place === 'title'
      ? orders >= 0.5
      : orders >= 0.3 || vocabulary.step.test(items[0] ?? ''));
  if (areSteps) return plain;
  // Bullets give a reader nothing to find a total by. A few, or counts of things, are a kit.
  if (candidate.node.tagName === 'ul') {
    const isKit = items.length < 4 || items.every((item) => /^\d/.test(item));
    return doubting(isKit ? undefined : exact.find(isNear)?.dice);
  }
  return (
    on(clue) ??
    doubting(clues.find(({ place, fit }) => place === 'title' && fit.covered >= 0.5)?.dice)
  );
}

/** The die with a face for each row, where the rows are a coin's sides or stand under a die's name. */
function wordedDie({ columns: [label = '', ...others], entries }: Lookup): string | undefined {
  const keys = entries.map(({ cells }) => cells[0]?.[0]?.text ?? '');
  const isUnderDie =
    diceIn(label)[0]?.dice === label &&
    diceIn([...others, ...keys].join(', ')).length === 0 &&
    readKeys(keys).filter(Boolean).length < keys.length * 0.75;
  const isTossed =
    keys.every((key) => vocabulary.coin.test(key)) &&
    new Set(keys).size === keys.length &&
    [2, 4, 8].includes(keys.length);
  return others.length > 0 && (isUnderDie || isTossed) ? `d${keys.length}` : undefined;
}

/** Keys that count dice, or results that are only the odds of their keys. */
function isAboutDice(lookup: Lookup): boolean {
  const areOdds =
    lookup.columns.some((column) => vocabulary.odds.test(column)) &&
    textsOf(lookup).every((text) => !/\p{L}{3}/u.test(text));
  return areOdds || vocabulary.diceCount.test(lookup.label);
}

/** Figures that describe dice, such as their range and mean, overlap as keys never do. */
function isTangled({ entries }: Lookup): boolean {
  const clashes = entries.filter(({ runs }, row) =>
    runs.some((run) => entries[row - 1]?.runs.some((above) => shared(run, above))),
  );
  return clashes.length * 2 >= entries.length;
}

/** Results that are mostly numbers suggest a scale, such as scores and their modifiers. */
function isFigures(lookup: Lookup): boolean {
  const texts = textsOf(lookup);
  return readKeys(texts).filter(Boolean).length > texts.length * 0.6;
}

/** The die with a face for each number from 1 to the last key. */
function countingDie(runs: Run[]): string | undefined {
  const dice = `d${highest(runs)}`;
  return lowest(runs) === 1 && sidesOf(dice) ? dice : undefined;
}

/** The verdict on a table that the author has turned on. */
export function judgeForced(
  lookup: Lookup,
  candidate: Candidate,
  given: string | undefined,
): Verdict {
  const runs = runsOf(lookup);
  const clues = cluesFor(lookup, candidate);
  return (
    on(given ?? lookup.dice) ??
    on(clues.find(({ place }) => place === 'label') ?? clues.find(({ fit }) => fit.exact)) ??
    on(usualDie(runs)) ??
    on(countingDie(runs)) ??
    plain
  );
}
