import type { Stretch } from './cell-text.ts';
import { isCount } from './quantities.ts';

const counts: Record<string, number | undefined> = {
  ...{ again: 1, once: 1, twice: 2, thrice: 3 },
  ...{ one: 1, two: 2, three: 3, four: 4, five: 5, six: 6 },
};

const times = String.raw`(once|twice|thrice|(?:two|three|four|five|six|[1-9]\d?)(?=(?: more)? times|x))(?:(?: more)? times|x)?`;
const here = String.raw` (?:on|from|using) (?:this|the same|the) (?:table|list|chart)(?! (?:of|for|in|on|below|above))`;

/** How far to either side of an order its conditions are looked for. */
const REACH = 200;

/** An order, so it opens a clause: “you may roll twice” is a rule of play. */
const roll = String.raw`(?<=^|[.;:,!(–—+&-] ?|\b(?:and|then|plus) )(?:re-?)?roll`;
const ending = String.raw` ?$| ?[.;:,!()–—&+-]| (?:and|but|then|ignor|re-?roll|disregard|combin|using both|with both)`;
/** Says what the further roll is to tell: “for what the culprit did”, “to see who”. */
const purpose = String.raw` (?:here\b|for (?:wh\w+|how|its|their|his|her|the|an?|another)\b|to (?:see|find|learn|determine|discover)\b)`;

const order = new RegExp(
  String.raw`${roll}(?:${here})?(?: again)?(?: ${times})?(?: more| again)?(?:${here})?(?: again)?` +
    String.raw`(?=${ending}|(${purpose}))`,
  'gi',
);
/** “Roll 1d4 more times”: the order is what follows the dice. */
const countedOrder = new RegExp(
  String.raw`(${roll} (\d?d\d+(?:\+\d)?) )(?:more )?times(?: more)?(?:${here})?(?=${ending})`,
  'i',
);
/** A roll that is made on something other than this table. */
const elsewhere =
  /^[^.]*\b(?:damage|initiative|attacks?|saves?|checks?|tests?|hits?|hp|morale|table|chart|list|page|\d*d\d+)\b/i;
const forTheBetter =
  /^\W*(?:and |then )?(?:tak|keep|us|choos|pick)\w* (?:the )?(?:high|low|bett|best|wors)/i;
const ignoring = /^[^.]*\.?[^.]*\b(?:ignor|re-?roll|disregard|except)/i;

interface Reroll extends Stretch {
  times: number;
  ignoreThis: boolean;
  counted?: true;
}

/** Finds “roll again”, “roll twice more, ignoring this result” and their like. */
export function rerollsIn(text: string, links: Stretch[]): Reroll[] {
  const isConditional = (index: number) =>
    /\b(?:if|when|whenever|unless|on an?)\b[^.]*$/i.test(
      text.slice(Math.max(0, index - REACH), index),
    );
  const reroll = (start: number, end: number, times: number): Reroll => ({
    ...{ start, end, times },
    ignoreThis: ignoring.test(text.slice(end, end + REACH)),
  });

  for (const { 0: words, 1: count, 2: why, index } of text.matchAll(order)) {
    const end = index + words.length;
    const rest = text.slice(end, index + REACH);
    const bare = !count && !/again|this|same/i.test(words);
    if (isConditional(index) || forTheBetter.test(rest)) continue;
    if (bare && (index > 0 || !/^re/i.test(words) || /\w/.test(rest))) continue;
    const linksOn = links.some(({ start }) => start > end && !text.slice(end, start).includes('.'));
    if (why && (linksOn || elsewhere.test(rest))) continue;
    const said = count?.toLowerCase() ?? 'again';
    return [reroll(index, end, counts[said] ?? Number(said))];
  }

  const found = countedOrder.exec(text);
  const [words = '', opening = '', dice = ''] = found ?? [];
  if (!found || isConditional(found.index) || !isCount(dice, ' ')) return [];
  const { index } = found;
  return [{ ...reroll(index + opening.length, index + words.length, 1), counted: true }];
}

const beforeLink = new RegExp(
  String.raw`\broll ${times}(?: more)? (?:on|for|from)(?: the)?(?: table)? ?$`,
  'i',
);
const afterLink = new RegExp(String.raw`^(?: table)?(?: ${times}\b| ?\(?[×x] ?([1-9]\d?)\b)`, 'i');

/** How often the words round a link ask for its table: “roll twice on …”, or “… ×3”. */
export function timesAround(before: string, after: string): number {
  const [, word, figure] = beforeLink.exec(before.slice(-60)) ?? afterLink.exec(after) ?? [];
  const count = word ?? figure ?? 'once';
  return counts[count.toLowerCase()] ?? Number(count);
}
