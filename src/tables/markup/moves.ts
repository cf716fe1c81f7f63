import type { Element, ElementContent, Parents, Root } from 'hast';
import { findAll, isWords } from '../../blocks/parts/elements.ts';
import { runLabel } from '../../engine/bars.ts';
import type { Run } from '../../engine/model.ts';
import { namesIn } from '../../engine/named.ts';
import { isNamed } from '../../model/elements.ts';
import { eachElement, isSpace, SKIP, walk } from '../../model/walk.ts';
import type { Candidate } from '../candidates.ts';
import type { MentionFinder } from '../dice/mentions.ts';
import { childrenNamed, element, text, wordsOf } from '../text.ts';

/** `10+`, `7–9`, `6-`, `6 or less` or `3`, perhaps after “On a” or its like in another language. */
const KEY =
  /^(?:\p{L}{1,5} ){0,2}(?:(?<upTo>≤|<=) ?)?(?<first>\d+)(?: ?(?:[-–—−]|to) ?(?<last>\d+)|(?<more> ?\+| or (?:more|higher|better))|(?<less>[-–−]| or (?:less|lower|under)))?(?![\p{L}\d])/iu;

/** Where an outcome begins within a sentence. */
const OPENING = /(?=\bon an? (?:\d|miss\b|$))/i;

/** Games with this outcome roll 2d6, so they write only “roll+Grip”, and call 6 or less a miss. */
const MIXED_RESULT = /\b7 ?(?:[-–—−]|to) ?9\b/;
const SHORT_ROLL = /\broll ?(?=\+)/i;
const MISS = /^(?:on a miss\b|miss[:.])/i;

function runOf(node: ElementContent): Run | undefined {
  if (MISS.test(wordsOf(node))) return { min: null, max: 6 };
  const { upTo, first, last = first, more, less } = KEY.exec(wordsOf(node))?.groups ?? {};
  if (first === undefined) return undefined;
  return { min: (upTo ?? less) ? null : Number(first), max: more ? null : Number(last) };
}

/** True of two or more that each begin with a key, one of which is open, as `10+` is. */
function areOutcomes(nodes: ElementContent[]): boolean {
  const runs = nodes.map(runOf);
  const isOpen = (run?: Run) => run?.min === null || run?.max === null;
  const says = (words: RegExp) => nodes.some((node) => words.test(wordsOf(node)));
  if (says(MISS) && !says(MIXED_RESULT)) return false;
  return runs.length > 1 && runs.every(Boolean) && runs.some(isOpen);
}

/** A list of outcomes under `2d6+Grip` is lit by those dice, and needs no roller of its own. */
export const isMoveList = ({ node, roller, lead }: Candidate, findDice: MentionFinder): boolean =>
  node.tagName === 'ul' &&
  !roller &&
  findDice(lead.replace(SHORT_ROLL, '2d6')).some(({ dice }) => namesIn(dice).length > 0) &&
  areOutcomes(childrenNamed(node, /^li$/));

/** Ties the dice of each move to its outcomes: the rest of its paragraph, or what follows that. */
export function markMoves(tree: Root, findDice: MentionFinder): void {
  eachElement(tree, (node, index, parent) => {
    if ('dataOutcome' in node.properties || node.tagName === 'Generator') return SKIP;
    if (!/^(p|li|dd|td|span|div)$/.test(node.tagName)) return undefined;
    if (SHORT_ROLL.test(wordsOf(node))) {
      const near = parent.children.slice(index).filter((each) => each.type === 'element');
      if (near.slice(0, 3).some((each) => MIXED_RESULT.test(wordsOf(each))))
        markShortRolls(node, findDice);
    }
    if (diceAmong(node.children.filter(isWords)).length === 0) return undefined;
    if (!markWithin(node)) markFollowing(node, index, parent);
    return undefined;
  });
}

function markShortRolls(line: Element, findDice: MentionFinder): void {
  walk(line, (node, index, parent) => {
    if (node.type === 'element' && !/^(p|strong|b|em|i)$/.test(node.tagName)) return SKIP;
    if (node.type !== 'text') return undefined;
    const word = SHORT_ROLL.exec(node.value);
    if (!word) return undefined;
    const rest = node.value.slice(word.index + word[0].length);
    const [mention] = findDice(`2d6${rest}`);
    if (mention?.start !== 0 || namesIn(mention.dice).length === 0) return undefined;
    const bonus = rest.slice(0, mention.end - '2d6'.length);
    const dice = element('Dice', [text(word[0] + bonus)]);
    dice.properties.roll = mention.dice;
    const [before, after] = [node.value.slice(0, word.index), rest.slice(bonus.length)];
    parent.children.splice(index, 1, text(before), dice, text(after));
    return index + 2;
  });
}

const diceAmong = (nodes: ElementContent[]) => findAll(nodes, /^Dice$/);

const addsName = (dice: Element) =>
  namesIn(String(dice.properties.roll ?? wordsOf(dice))).length > 0;

function mark(lead: ElementContent[], outcomes: Element[]): boolean {
  if (!areOutcomes(outcomes)) return false;
  const all = diceAmong(lead);
  const named = all.filter(addsName);
  // With a bonus that no sheet has, as in “2d6 + your level”, the dice alone would light the wrong one.
  const isPartial = /\d ?\+ ?\p{L}/u.test(wordsOf(element('p', lead)));
  const rolled = named.length > 0 || isPartial ? named : all.slice(-1);
  if (rolled.length === 0) return false;
  for (const dice of rolled) dice.properties.outcomes = outcomes.length;
  for (const outcome of outcomes) {
    const { min = null, max = null } = runOf(outcome) ?? {};
    Object.assign(outcome.properties, {
      dataOutcome: runLabel(min, max),
      dataMin: min ?? undefined,
      dataMax: max ?? undefined,
    });
  }
  return true;
}

/** “On a 10+, … On a 7–9, …”, or the same with bold keys. */
function markWithin(line: Element): boolean {
  const end = line.children.findIndex((child) => !isWords(child));
  const words = end < 0 ? line.children : line.children.slice(0, end);
  const pieces = words.flatMap((child): ElementContent[] =>
    child.type === 'text' ? child.value.split(OPENING).map(text) : [child],
  );
  const groups: ElementContent[][] = [[]];
  pieces.forEach((piece, at) => {
    const isSaid = (node?: ElementContent) =>
      node?.type === 'text' && node.value.search(OPENING) === 0;
    const before = pieces[at - 1];
    const goesOn = before?.type === 'text' && /^on an? $/i.test(before.value);
    const isBoldKey = isNamed(piece, /^(strong|b)$/) && runOf(piece) && !goesOn;
    if (isSaid(piece) || isBoldKey) groups.push([]);
    groups.at(-1)?.push(piece);
  });
  const [lead = [], ...rest] = groups;
  const outcomes = rest.map((group) => element('span', group));
  if (!mark(lead, outcomes)) return false;
  line.children.splice(0, words.length, ...lead, ...outcomes);
  return true;
}

/** A list within the item or after the paragraph, or else a paragraph for each outcome. */
function markFollowing(line: Element, index: number, parent: Parents): void {
  const inner = line.children.filter((child) => !isWords(child));
  const later = parent.children.slice(index + 1).filter((node) => !isSpace(node));
  const following = (inner.length > 0 || line.tagName === 'li' ? inner : later) as ElementContent[];
  const [next] = following;
  const end = following.findIndex((node) => !isNamed(node, /^p$/) || !runOf(node));
  const outcomes = isNamed(next, /^ul$/)
    ? childrenNamed(next, /^li$/)
    : (following.slice(0, end < 0 ? undefined : end) as Element[]);
  mark(line.children.filter(isWords), outcomes);
}
