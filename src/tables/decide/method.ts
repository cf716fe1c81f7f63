import type { Table } from '../../engine/model.ts';
import type { Candidate } from '../candidates.ts';
import { fitOf, tidyDice } from '../dice/fit.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import { sentencesOf, wordsOf } from '../text.ts';
import { methodWords, vocabulary } from '../vocabulary.ts';
import type { Verdict } from './rules.ts';

/** The sizes offered for a pool whose size the reader gives. */
const LARGEST_POOL = 12;
/** How many paragraphs above a table are read, and how many characters of each. */
const [PARAGRAPHS, CHARACTERS] = [3, 600];

/** Whether its reader says how many dice to throw. */
export const isPool = ({ diceChoices }: Table): boolean =>
  diceChoices?.at(-1)?.startsWith(`${LARGEST_POOL}d`) ?? false;

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER = `(?:${NUMBERS.join('|')}|\\d+)`;
const THROWS_SEVERAL = new RegExp(`^(?:throw|toss|cast|shake) ${NUMBER} `, 'i');
const numberOf = (word = 'one') => Number(word) || NUMBERS.indexOf(word.toLowerCase()) + 1;

/** “Two d6s”, “three six-siders” and “a pair of dice”, as notation. */
const inNotation = (text: string, sides = 0) =>
  text
    .replace(/\ba (?:pair|couple) of /gi, 'two ')
    .replace(/\btwenty(?=[- ]side)/gi, '20')
    .replace(
      new RegExp(`\\b(${NUMBER})[- ]side(?:d dic?e|rs?)\\b`, 'gi'),
      (_, n: string) => `d${numberOf(n)}`,
    )
    .replace(/\b(\d*d\d+)['’]?s\b/gi, '$1')
    .replace(
      new RegExp(`\\b(${NUMBER}) (?:d(\\d+)|dice\\b)`, 'gi'),
      (whole, count: string, own = sides) => (own ? `${numberOf(count)}d${own}` : whole),
    );

/** “The best of 3d6” and `3d6kh1`, with the dice first and then what is kept. */
const inOrder = (text: string) =>
  text
    .replace(
      /(?:the )?\b(best|better|wors[te]|(?:high|low)e(?:st|r)) of (\d+d\d+)\b/gi,
      '$2, take the $1',
    )
    .replace(
      /\b(\d+d\d+)k([hl])1?\b(?! ?[-+×x*])/gi,
      (_, dice: string, end: string) =>
        `${dice}, take the ${/h/i.test(end) ? 'highest' : 'lowest'}`,
    );

/** A way of rolling that a passage names. */
interface Method {
  /** Several for a pool; none where it can't be followed. */
  dice: string[];
  sides: number;
  words: string;
  /** Its sentence says no more. */
  isAll: boolean;
  /** It is one way among others: “In winter, roll 2d6 and use the lowest”. */
  optional: boolean;
  /** It is a plain order, which makes a table roll by itself. */
  ordered: boolean;
}

/** Amends a verdict by what the words about a table say of how it is rolled. */
export function methodOf(lookup: Lookup, candidate: Candidate, verdict: Verdict): Verdict {
  const { caption, intro, lead, below = '', section } = candidate;
  if (!verdict.dice && lookup.counted) return ofList(lookup, candidate) ?? verdict;
  if (!verdict.dice && vocabulary.measure.test(lookup.label)) return verdict;
  const above = intro.slice(-PARAGRAPHS).toReversed();
  // A header such as “Highest die” finishes the order above it.
  const prose = [...above, `${lead} ${lookup.label}`];
  const passages = [lookup.label, caption, ...prose, wordsOf(section.heading)];
  const placeOf = (passage: string): Place =>
    passage === lead ? 'lead' : prose.includes(passage) ? 'prose' : 'title';
  // What follows a table may be about some other roll, so it only adds a choice unless it is a bare order.
  const after = methodsIn(below.slice(0, CHARACTERS), lookup, verdict.dice, 'prose').map(
    (each) => ({ ...each, optional: !(each.ordered && each.isAll) }),
  );
  const [method, ...others] = [
    ...[...new Set(passages)].flatMap((passage) =>
      methodsIn(passage.slice(-CHARACTERS), lookup, verdict.dice, placeOf(passage)),
    ),
    ...(verdict.dice ? after : []),
  ];
  if (!method)
    return (
      unexplained(lookup, lead, verdict) ??
      ofUnnamedDice(lead, verdict) ??
      withAlternatives(lookup, candidate, verdict)
    );
  if (!verdict.dice && !method.ordered) return verdict;

  const named = diceIn([lookup.label, ...above].join(', ')).map(({ dice }) => tidyDice(dice));
  // “When you act, roll 3d6 and take the best” is the only way, if the single die is never named.
  const isExtra =
    method.optional &&
    (after.includes(method) || named.length === 0 || named.includes(verdict.dice ?? ''));
  const reason = `the text says “${method.words}”`;
  if (!isExtra && method.dice.length === 0)
    return { doubt: verdict.dice ?? verdict.doubt, unfollowed: method.words, reason };
  const ways = [
    isExtra ? (verdict.dice ?? []) : [],
    ...[method, ...others].map(({ dice }) => dice),
  ];
  const [dice, ...more] = new Set(ways.flat());
  if (!dice || (isExtra && more.length === 0)) return verdict;
  const { modified } = verdict;
  return { dice, modified, reason, ...(more.length > 0 && { diceChoices: [dice, ...more] }) };
}

/** A numbered list has no keys to bear a method out, so that must be close, and its die of the list's size. */
function ofList(lookup: Lookup, { node, lead, section, after }: Candidate): Verdict | undefined {
  if (node.tagName !== 'ol') return undefined;
  const method = [
    ...methodsIn(lead.slice(-CHARACTERS), lookup, '', 'lead'),
    ...(after <= 1 ? methodsIn(wordsOf(section.heading), lookup, '', 'title') : []),
  ].find(({ sides }) => sides === lookup.entries.length);
  if (!method) return undefined;
  const { dice, sides, words } = method;
  const reason = `the text says “${words}”`;
  if (!dice[0]) return { doubt: `d${sides}`, unfollowed: words, reason };
  return { dice: dice[0], reason, ...(dice.length > 1 && { diceChoices: dice }) };
}

/** Where a passage stands. The `lead` is the paragraph just above. */
type Place = 'title' | 'lead' | 'prose';

/** “3d6, take the best” needs no verb, if it is short and its cue comes straight after its dice. */
function isCurt(order: string, sentence: string): boolean {
  const die = diceIn(order).at(-1);
  return (
    die !== undefined &&
    /^\W*(?:and |then )?$/.test(order.slice(die.end)) &&
    sentence.split(' ').length <= 8 &&
    !vocabulary.damage.test(sentence)
  );
}

function methodsIn(passage: string, lookup: Lookup, own = '', place: Place): Method[] {
  const isProse = place !== 'title';
  const ownSides = Number(/d(\d+)/.exec(own)?.[1]) || undefined;
  const notated = inNotation(passage, ownSides);
  const sentences = sentencesOf(/k/.test(own) ? notated : inOrder(notated));
  return sentences.flatMap((sentence, at) =>
    [...sentence.matchAll(methodWords.any)].flatMap((cue): Method | [] => {
      // “Roll 3d6. Take the highest.”
      const before = sentence.slice(0, cue.index);
      const isAsked = (words: string) => diceIn(words)[0] ?? vocabulary.rolling.test(words);
      const order = isAsked(before) ? before : `${sentences[at - 1] ?? ''} ${before}`;
      const curt = place === 'lead' && isCurt(order, sentence);
      if (isProse ? !curt && !vocabulary.rolling.test(order) : !isAsked(order)) return [];

      const written = diceIn(order).at(-1);
      const thrown = written ? tidyDice(written.dice) : own;
      const [, count = '', sides] = /^(\d*)d(\d+)(?:[-+]\d+)?$/.exec(thrown) ?? [];
      const [added = ''] = /[-+]\d+$/.exec(own || thrown) ?? [];
      if (!sides || (ownSides && ownSides !== Number(sides))) return [];
      // “Roll d6, and the wolves attack with advantage” is about something else.
      const between = written ? order.slice(written.end) : order;
      if (cue.groups?.advantage && !methodWords.beforeAdvantage.test(between)) return [];

      const ways = diceFor(cue, order, Number(count || 1), Boolean(written));
      const dice = ways.map((way) => `${way.replace('#', sides)}${added}`);
      const fits = dice.every((each) => fitOf(each, runsOf(lookup)).starts);
      const whole = `${order}${sentence.slice(cue.index)}`.trim();
      if (!own && !dice.every((each) => fitOf(each, runsOf(lookup)).ends)) return [];
      const optional =
        methodWords.condition.test(whole) ||
        (isProse && diceIn(sentences.slice(at + 1).join(' ')).length > 0);
      const ordered =
        dice.length > 0 && !optional && (!isProse || curt || vocabulary.step.test(whole));
      const isAll = /^(?: \p{L}+)?\P{L}*$/u.test(sentence.slice(cue.index + cue[0].length));
      const words = cue[0].trim();
      return { dice: fits ? dice : [], sides: Number(sides), words, isAll, optional, ordered };
    }),
  );
}

/** The notation for a cue, with `#` for the die's sides. */
function diceFor(cue: RegExpExecArray, order: string, count: number, isNamed: boolean): string[] {
  const { advantage, drop, end, low, first, last } = cue.groups ?? {};
  if (advantage) return count === 1 ? [`2d#k${/^dis/i.test(advantage) ? 'l' : 'h'}1`] : [];
  if (!end) return [];

  const named = numberOf(first ?? last);
  const rule = `k${Boolean(low) === Boolean(drop) ? 'h' : 'l'}`;
  const [repeated, times] = new RegExp(`\\btwice|\\b(${NUMBER}) times`, 'i').exec(order) ?? [];
  // The better of two totals is not the best of their dice.
  if (repeated && count > 1) return [];
  const thrown = repeated ? numberOf(times ?? 'two') : count;
  const isUnsized = methodWords.pool.test(order) || (!isNamed && !repeated);
  if (isUnsized && !drop) {
    return Array.from({ length: LARGEST_POOL - named + 1 }, (_, extra) =>
      extra === 0 ? `${named > 1 ? named : ''}d#` : `${named + extra}d#${rule}${named}`,
    );
  }
  const keep = drop ? thrown - named : named;
  return !isUnsized && keep > 0 && keep < thrown ? [`${thrown}d#${rule}${keep}`] : [];
}

/** In any language: the text throws only `3d6`, and the keys are those of one d6. */
function unexplained(
  { label, columns }: Lookup,
  lead: string,
  { dice }: Verdict,
): Verdict | undefined {
  const [only, ...more] = diceIn(lead);
  const isSeveral =
    only && dice?.startsWith('d') && /^\d+(d\d+)$/.exec(tidyDice(only.dice))?.[1] === dice;
  if (!isSeveral || more.length > 0 || columns.length > 1) return;
  const doesMore = vocabulary.rolling.test(lead) && methodWords.further.test(lead.slice(only.end));
  if (diceIn(label).length > 0 && !doesMore) return;
  if (methodWords.separately.test(lead) || vocabulary.unit.test(lead.slice(only.end))) return;
  return {
    doubt: dice,
    unfollowed: only.dice,
    reason: 'the text throws several dice, and its keys fit one',
  };
}

/** “Throw three bones and keep the best” is a method, though of dice that have no notation. */
function ofUnnamedDice(lead: string, { dice }: Verdict): Verdict | undefined {
  const order = sentencesOf(lead.slice(-CHARACTERS)).at(-1) ?? '';
  if (!dice || !THROWS_SEVERAL.test(order) || diceIn(inNotation(order)).length > 0) return;
  const words = [...order.matchAll(methodWords.any)][0]?.[0].trim();
  return words ? { doubt: dice, unfollowed: words, reason: `the text says “${words}”` } : undefined;
}

/** “d4, d6 or d6+2” in the header or, failing a die there, in the order just above. */
function withAlternatives(lookup: Lookup, { lead }: Candidate, verdict: Verdict): Verdict {
  const order = sentencesOf(lead).findLast((each) => vocabulary.rolling.test(each)) ?? '';
  const isHeader = diceIn(lookup.label).length > 0;
  const words = isHeader ? lookup.label : order;
  // “… or take d4 damage” offers no other die.
  const mentions = diceIn(words).filter(({ end }) => {
    const [, next = ''] = /^( \S+)/.exec(words.slice(end)) ?? [];
    return !vocabulary.unit.test(next) && !vocabulary.damage.test(words.slice(end, end + 20));
  });
  const joint = words.slice(mentions.at(-2)?.end, mentions.at(-1)?.start);
  const diceChoices = [...new Set(mentions.map(({ dice }) => tidyDice(dice)))];
  const areAlternatives =
    diceChoices.length > 1 &&
    (methodWords.alternative.test(joint) || (isHeader && /[,/]/.test(joint))) &&
    // Two d10s are how a d100 is thrown.
    !(diceChoices.includes('d100') && diceChoices.includes('2d10')) &&
    diceChoices.every((dice) => fitOf(dice, runsOf(lookup)).covered === 1);
  if (!areAlternatives || !(verdict.dice ?? (isHeader && verdict.doubt))) return verdict;
  const dice = diceChoices.find((each) => each === verdict.dice) ?? diceChoices[0];
  return { dice, diceChoices, reason: 'it offers a choice of dice' };
}
