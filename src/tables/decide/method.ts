import type { Candidate } from '../candidates.ts';
import { fitOf, tidyDice } from '../dice/fit.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import { sentencesOf, wordsOf } from '../text.ts';

const COUNTS = ['one', 'two', 'three', 'four'];
const count = String.raw`(?:(${COUNTS.join('|')}|\d) )?`;

/** Follows the dice: “and use the lowest”, “twice, keep the higher”, “(drop lowest)”. */
const rule = new RegExp(
  String.raw`^(?: dice| (twice))?[ ,;(]*(?:and |then )?(?:(?:(us|tak|keep|read|pick|choos)|(drop|discard))\w* (?:only )?)?(?:the )?${count}(lowe|highe)(?:st|r)\b ?${count}`,
  'i',
);

/** The dice of a table that its header, or the order just above it, says to keep only some of. */
export function keptDice(
  lookup: Lookup,
  { lead, caption, section }: Candidate,
): string | undefined {
  // “In winter, roll 2d6 and use the lowest” is one way to roll among others.
  const rolls = sentencesOf(lead).filter((sentence) => diceIn(sentence).length > 0);
  const orders =
    rolls.length === 1 ? rolls.filter((each) => /^(roll|throw) (an? )?\S*\d/i.test(each)) : [];
  for (const words of [lookup.label, caption, ...orders, wordsOf(section.heading)]) {
    const [die] = diceIn(words);
    const said = die && rule.exec(words.slice(die.end));
    const [, number, sides] = /^(\d*)d(\d+)$/.exec(tidyDice(die?.dice ?? '')) ?? [];
    if (!said || !sides || /\b(if|when|unless|while)\b/i.test(words)) continue;

    const [, twice, , drop, before, end = '', after] = said;
    const thrown = Number(number || 1) * (twice ? 2 : 1);
    const written = (before ?? after ?? 'one').toLowerCase();
    const named = Number(written) || COUNTS.indexOf(written) + 1;
    const lowest = /^l/i.test(end) !== Boolean(drop);
    const keep = drop ? thrown - named : named;
    const dice = `${thrown}d${sides}k${lowest ? 'l' : 'h'}${keep}`;
    if (keep < thrown && !(twice && thrown > 2) && fitOf(dice, runsOf(lookup)).ends) return dice;
  }
  return undefined;
}
