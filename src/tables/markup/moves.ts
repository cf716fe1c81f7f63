import type { Element, ElementContent, Parents, Root } from 'hast';
import { findAll, isNamed, isWords } from '../../blocks/parts/elements.ts';
import { runLabel } from '../../engine/bars.ts';
import type { Run } from '../../engine/model.ts';
import { namesIn } from '../../engine/named.ts';
import { eachElement, isSpace, SKIP } from '../../model/walk.ts';
import type { Candidate } from '../candidates.ts';
import type { MentionFinder } from '../dice/mentions.ts';
import { childrenNamed, element, text, wordsOf } from '../text.ts';

/** `10+`, `7–9`, `6-`, `6 or less` or `3`, perhaps after “On a” or its like in another language. */
const KEY =
  /^(?:\p{L}{1,5} ){0,2}(?:(?<upTo>≤|<=) ?)?(?<first>\d+)(?: ?(?:[-–—−]|to) ?(?<last>\d+)|(?<more> ?\+| or (?:more|higher|better))|(?<less>[-–−]| or (?:less|lower|under)))?(?![\p{L}\d])/iu;

/** Where an outcome begins within a sentence. */
const OPENING = /(?=\bon an? (?:\d|$))/i;

function runOf(node: ElementContent): Run | undefined {
  const { upTo, first, last = first, more, less } = KEY.exec(wordsOf(node))?.groups ?? {};
  if (first === undefined) return undefined;
  return { min: (upTo ?? less) ? null : Number(first), max: more ? null : Number(last) };
}

/** True of two or more that each begin with a key, one of which is open, as `10+` is. */
function areOutcomes(nodes: ElementContent[]): boolean {
  const runs = nodes.map(runOf);
  const isOpen = (run?: Run) => run?.min === null || run?.max === null;
  return runs.length > 1 && runs.every(Boolean) && runs.some(isOpen);
}

/** A list of outcomes under `2d6+Grip` is lit by those dice, and needs no roller of its own. */
export const isMoveList = ({ node, roller, lead }: Candidate, findDice: MentionFinder): boolean =>
  node.tagName === 'ul' &&
  !roller &&
  findDice(lead).some(({ dice }) => namesIn(dice).length > 0) &&
  areOutcomes(childrenNamed(node, /^li$/));

/** Ties the dice of each move to its outcomes: the rest of its paragraph, or what follows that. */
export function markMoves(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    if ('dataOutcome' in node.properties || node.tagName === 'Generator') return SKIP;
    const isLine = /^(p|li|dd|td|span|div)$/.test(node.tagName);
    if (!isLine || diceAmong(node.children.filter(isWords)).length === 0) return undefined;
    if (!markWithin(node)) markFollowing(node, index, parent);
    return undefined;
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
