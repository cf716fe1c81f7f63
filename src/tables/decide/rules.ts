import {
  centredDie,
  countingDie,
  fitOf,
  impliedDie,
  tidyDice,
  totalsOf,
  usualDie,
} from '../dice/fit.ts';
import { isOpen, isUnbroken, lowest, readKeys, shared } from '../dice/keys.ts';
import { diceIn, LETTERED_DIE } from '../dice/mentions.ts';
import { sentencesOf, wordsOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Clue } from './clues.ts';
import type { Evidence, Header } from './evidence.ts';

export interface Verdict {
  /** Absent where the table stays plain. */
  dice?: string;
  /** All the dice that the reader may choose from, if there are several. */
  diceChoices?: string[];
  /** The author says that something is added to the roll. */
  modified?: boolean;
  /** The die that a plain table may have been meant for. */
  doubt?: string;
  /** The author's words for a way of rolling that can't be followed. */
  unfollowed?: string;
  /** It is named after the others in its section, whose ids are older. */
  namedLast?: true;
  /** Why, in a clause. */
  reason: string;
}

/** The die to roll; or that the table is plain, with the die that it may have been meant for. */
export type Finding = Clue | string | { doubt?: string };

interface Rule {
  name: string;
  /** Shown by `rollfold tables`, and in hints. */
  reason: string;
  /** The headers that it applies to; absent for all. */
  under?: Header[];
  /** Nothing that the text says about how to roll can change its finding. */
  final?: true;
  namedLast?: true;
  find: (evidence: Evidence) => Finding | false | undefined;
}

const PLAIN = {};
const doubt = (dice: string | false | undefined) => (dice ? { doubt: dice } : undefined);

const isNear = ({ place }: Clue) => place === 'title' || place === 'lead';
const isExact = ({ fit }: Clue) => fit.exact;
/** A header, less what it adds to the die. */
const labelOf = ({ lookup }: Evidence) => lookup.label.replace(/[-+±].*/, '');
const opensWithDie = (evidence: Evidence) => diceIn(labelOf(evidence))[0]?.start === 0;

/**
 * In order. A wrong roller is worse than a missing one, so the further away the die and the less
 * telling the header, the better the keys must fit.
 */
// prettier-ignore
export const RULES: Rule[] = [
  { name: 'empty', reason: 'it has too few results', final: true,
    find: ({ lookup: { entries, label }, results }) =>
      (entries.length < (/^1?d1$/i.test(label) ? 1 : 2) || !results.some(Boolean)) && PLAIN },
  { name: 'doubtful-shape', reason: 'nothing says that it is rolled', final: true,
    find: (e) => e.lookup.doubtful && (e.lookup.faces && e.figures ? PLAIN : doubt(e.lookup.dice)) },
  { name: 'shape', reason: 'its layout settles the dice', final: true,
    find: ({ lookup }) => lookup.dice },
  { name: 'about-dice', reason: 'it counts dice, or gives their odds', final: true,
    find: (e) => isAboutDice(e) && PLAIN },

  { name: 'one-column', reason: 'its header names a die with a face for each row', under: ['keyless'],
    find: ({ clues }) => clues.find((clue) => isExact(clue) && clue.place === 'label') },
  { name: 'worded-keys', reason: 'its rows have no numbers', under: ['keyless'],
    find: (e) => doubt(wordedDie(e)) },
  { name: 'steps', reason: 'its items are steps', under: ['list'], final: true,
    find: (e) => areSteps(e) && PLAIN },
  { name: 'bullets', reason: 'its items have no numbers', under: ['list'],
    find: (e) => e.candidate.node.tagName === 'ul' &&
      (doubt(!isKit(e) && e.clues.filter(isExact).find(isNear)?.dice) ?? PLAIN) },
  { name: 'list', reason: 'the die named above has a face for each item', under: ['list'],
    find: listDie },
  { name: 'list-misfit', reason: 'the die in its title is of another size', under: ['list'],
    find: ({ clues }) => doubt(clues.find(({ place, fit }) => place === 'title' && fit.covered >= 0.5)?.dice) },

  { name: 'thresholds', reason: 'its open keys cover the die, and the narrowest wins', under: ['die', 'roll'],
    find: ({ runs, clues, lookup }) => runs.filter(isOpen).length > 2 && !lookup.labelInBody &&
      runs.some(({ max }) => max !== null) && runs.some(({ min }) => min !== null) &&
      clues.find((clue) => isExact(clue) && (clue.place === 'label' || isNear(clue))) },
  { name: 'targets', reason: 'one roll can beat several of its keys',
    find: ({ runs, clues, header, lookup }) => runs.filter(isOpen).length > 2 &&
      (doubt(header === 'die' && !lookup.labelInBody && clues.find(isExact)?.dice) ?? PLAIN) },

  { name: 'damage', reason: 'the die in its header is damage', under: ['die'],
    find: (e) => vocabulary.damage.test(labelOf(e)) && e.figures && PLAIN },
  { name: 'statistics', reason: 'its figures describe dice', under: ['die'],
    find: (e) => e.lookup.labelInBody && keysOverlap(e) && PLAIN },
  { name: 'header', reason: 'its header names the die', under: ['die'],
    find: ({ clues }) => clues.find(isExact) },
  // `Level (d6)` may be either; `d6 Level` is a die.
  { name: 'measured-die', reason: 'its header names a measure', under: ['die'],
    find: (e) => vocabulary.measure.test(labelOf(e)) && !opensWithDie(e) && PLAIN },
  { name: 'header-loose', reason: 'its header names the die, which its keys roughly fit', under: ['die'],
    find: (e) => e.clues.find((clue) => fitsRoughly(clue, e)) },
  { name: 'header-misfit', reason: 'its keys do not fit the die in its header', under: ['die'],
    find: (e) => doubt(!e.lookup.labelInBody && !e.figures && opensWithDie(e) && usualDie(e.runs)) ?? PLAIN },

  { name: 'repeated-keys', reason: 'its keys repeat',
    find: ({ lookup: { entries } }) =>
      new Set(entries.map(({ runs }) => lowest(runs))).size < entries.length * 0.8 && PLAIN },
  // Ages and skills may start at 01 too, but only a die ends on 00.
  { name: 'measure', reason: 'its keys run from 01 to 00', under: ['measure'],
    find: ({ lookup: { entries } }) =>
      entries.some(({ written }) => /(?<!\d)00/.test(written)) && impliedDie(entries) === 'd100' && 'd100' },
  { name: 'lettered-die', reason: 'its header is a letter and the size of its die', under: ['unknown', 'nothing'],
    find: letteredDie },

  { name: 'named', reason: 'its keys fit a die named above it', under: ['roll', 'nothing'],
    find: (e) => e.clues.find((clue) => isExact(clue) && (e.header === 'roll' || isNear(clue) || !e.figures)) },
  // An unknown header may be “Level” in another language.
  { name: 'named-close', reason: 'its keys fit the die named just above it', under: ['unknown'],
    find: (e) => !e.figures && e.clues.filter(isExact).find(isNear) },
  { name: 'named-loose', reason: 'its keys roughly fit the die named just above it', under: ['nothing'],
    find: ({ clues, runs }) => clues.filter(isNear).find(({ fit, modified }) => fit.beyond
      ? fit.covered === 1 && (modified || runs.some(isOpen))
      : fit.covered >= (fit.ends ? 0.6 : 0.9)) },
  { name: 'implied', reason: 'only a die is numbered as its keys are', under: ['roll', 'nothing', 'unknown'],
    find: ({ lookup }) => impliedDie(lookup.entries) },

  { name: 'roll-modified', reason: 'its keys cover a die named above it', under: ['roll'],
    find: coveredDie },
  { name: 'dice-count', reason: 'its keys may count dice', under: ['roll'],
    find: ({ lookup: { label, entries }, runs }) =>
      doubt(/^dice$/i.test(label) && entries.length < 6 && countingDie(runs) === `d${entries.length}` && countingDie(runs)) },
  { name: 'roll-usual', reason: 'its header says to roll, and its keys fit one usual die', under: ['roll'],
    find: ({ runs }) => usualDie(runs) },
  { name: 'roll-loose', reason: 'its header says to roll, and a die is named just above it', under: ['roll'],
    find: ({ clues }) => clues.find((clue) => isNear(clue) && clue.fit.covered >= 0.5) },
  { name: 'roll-no-die', reason: 'no die is named', under: ['roll'],
    find: (e) => doubt(!e.figures && (countingDie(e.runs) ?? centredDie(e.runs))) },

  { name: 'invited', reason: 'its keys fit one usual die, and it is offered for rolling', under: ['nothing'],
    find: (e) => !e.clues.some(isNear) && isInvited(e) && usualDie(e.runs) },
  { name: 'sent', reason: 'its keys fit one usual die, and the sentence above says to roll on it', under: ['nothing', 'list'], namedLast: true,
    find: (e) => says(e, vocabulary.toTable) && offeredDie(e) },
  { name: 'ordered', reason: 'no die is named', under: ['list'],
    find: (e) => doubt(says(e, vocabulary.endsOnRoll) && offeredDie(e)) },
  { name: 'near-misfit', reason: 'its keys do not fit the die named above it', under: ['nothing'],
    find: ({ clues }) => doubt(clues.find((clue) => isNear(clue) && clue.fit.covered >= 0.5)?.dice) },
  // Steps and rooms get a list's own numbers. Numbers typed after bullets are likelier to be keys.
  { name: 'bare-keys', reason: 'no die is named', under: ['nothing'],
    find: (e) => doubt(e.candidate.node.tagName !== 'ol' && !e.figures &&
      e.lookup.entries.length >= 4 && !/\p{L}|#/u.test(e.lookup.label) && usualDie(e.runs)) },
  { name: 'named-far', reason: 'its die is named too far above it', under: ['unknown'],
    find: (e) => doubt(!e.figures && e.clues.find(isExact)?.dice) },
];

/** Keys that count dice, or results that are only the odds of their keys. */
function isAboutDice({ lookup, results }: Evidence): boolean {
  const areOdds =
    lookup.columns.some((column) => vocabulary.odds.test(column)) &&
    results.every((text) => !/\p{L}{3}/u.test(text));
  return areOdds || vocabulary.diceCount.test(lookup.label);
}

/** The die with a face for each row, where the rows are a coin's sides or stand under a die's name. */
function wordedDie({ lookup }: Evidence): string | undefined {
  const [label = '', ...others] = lookup.columns;
  const keys = lookup.entries.map(({ cells }) => cells[0]?.[0]?.text ?? '');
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

const shareOfOrders = ({ results }: Evidence) =>
  results.filter((item) => vocabulary.step.test(item)).length / results.length;

/** A list's numbers are no sign of dice, so its die must be of just its size, and close unless it is long. */
function listDie(evidence: Evidence): Clue | undefined {
  const { clues, candidate, results } = evidence;
  return clues
    .filter(isExact)
    .find(
      (clue) =>
        isNear(clue) ||
        (clue.place === 'parent' && candidate.after <= 1) ||
        (results.length >= 10 && shareOfOrders(evidence) === 0),
    );
}

function areSteps(evidence: Evidence): boolean {
  const { section, lead } = evidence.candidate;
  if (vocabulary.notRandom.test(`${wordsOf(section.heading)}. ${sentencesOf(lead).at(-1)}`))
    return true;
  return listDie(evidence)?.place === 'title'
    ? shareOfOrders(evidence) >= 0.5
    : shareOfOrders(evidence) >= 0.3 || vocabulary.step.test(evidence.results[0] ?? '');
}

/** A few bullets, or counts of things, list equipment. */
const isKit = ({ results }: Evidence) =>
  results.length < 4 || results.every((item) => /^\d/.test(item));

/** Figures that describe dice, such as their range and mean, overlap as keys never do. */
function keysOverlap({ lookup: { entries } }: Evidence): boolean {
  const clashes = entries.filter(({ runs }, row) =>
    runs.some((run) => entries[row - 1]?.runs.some((above) => shared(run, above))),
  );
  return clashes.length * 2 >= entries.length;
}

/** Under a die, keys may be far from right: `check` then says how. */
function fitsRoughly({ dice, fit }: Clue, { lookup, runs }: Evidence): boolean {
  if (fit.covered >= 0.9 || lookup.labelInBody) return fit.covered >= 0.9;
  const within = runs.filter((run) => lowest([run]) <= (totalsOf(dice).at(-1) ?? 0));
  const mostlyWithin = (fit.starts || fit.covered >= 0.5) && within.length >= runs.length * 0.75;
  return fit.covered > 0 && (isUnbroken(runs) || mostlyWithin);
}

/** `n6` or `2Z6` over keys that fit it. A bare capital, as in `B6`, may as well name a room. */
function letteredDie({ lookup: { label }, runs }: Evidence): Finding | undefined {
  const dice = LETTERED_DIE.test(label) && tidyDice(label);
  if (!dice || !fitOf(dice, runs).exact) return undefined;
  return /^\p{Lu}/u.test(label) ? { doubt: dice } : dice;
}

/** A die whose every total has a row, where a modifier or the lack of a better die explains the rest. */
function coveredDie({ lookup, runs, clues }: Evidence): Clue | undefined {
  const modified = /\+/.test(lookup.label) || runs.some(isOpen);
  const usual = usualDie(runs);
  return clues.find(
    (clue) => clue.fit.covered === 1 && (!usual || (isNear(clue) && (modified || clue.modified))),
  );
}

const says = ({ candidate }: Evidence, words: RegExp) =>
  words.test(sentencesOf(candidate.lead).at(-1)?.slice(-200) ?? '');

/** Where no die is named. A list's own numbers may count steps or outcomes, and start at 1 whatever is rolled. */
function offeredDie(evidence: Evidence): string | undefined {
  const { clues, figures, runs } = evidence;
  const mayRoll = !clues.some(isNear) && !figures && shareOfOrders(evidence) === 0;
  return mayRoll && runs.length >= 4 ? usualDie(runs) : undefined;
}

function isInvited(evidence: Evidence): boolean {
  const { caption, section, lead, node } = evidence.candidate;
  return (
    evidence.requested ||
    vocabulary.invitation.test(`${caption || wordsOf(section.heading)}. ${lead}`) ||
    (node.tagName === 'table' && usualDie(evidence.runs) === 'd100' && !evidence.figures)
  );
}
