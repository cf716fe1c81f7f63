import escapeStringRegexp from 'escape-string-regexp';
import { withValues } from '../../engine/named.ts';
import { COMPARISON, DIE_LETTER, faultIn, inAscii, REROLL } from '../../engine/notation.ts';

/** Dice notation within running text. */
export interface Mention {
  start: number;
  end: number;
  dice: string;
}

export type MentionFinder = (text: string) => Mention[];

/**
 * Finds dice written with a letter that this pattern matches, and chances such as `2 in 6`. They may
 * add any of the `labels` of a character's numbers.
 */
export function mentionFinder(letter: string, labels: string[] = []): MentionFinder {
  const thrown = String.raw`\d*${letter}(?:\d+|%|(?<=\d.)f)(?:!(?=[-+]\d|k|r[o\d<>]|cs|[<>≤≥]))?(?:${REROLL})?(?:(?:k[hl]?|d[hl]?)\d+|k[hl]|[-−–][hl](?![\p{L}'’]))?`;
  const pool = String.raw`${thrown}(?:${REROLL})?(?:(?:cs)?(?:${COMPARISON})\d+)?`;
  const names = labels
    .toSorted((a, b) => b.length - a.length)
    .map((each) => escapeStringRegexp(each));
  // A dash with spaces round it is only a dash.
  const named = names.length > 0 ? String.raw`|(?: ?\+ ?|[-−])(?:${names.join('|')})` : '';
  const number = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?!\d|[.,]\d|${letter}\d|[-–]\d)`;
  // Only a factor may group its thousands with a space or a stop: `d6 × 1 000`.
  const thousands = String.raw` ?[×x*⋅·] ?\d{1,3}(?:[ .'’]\d00)+(?!\d)`;
  // Between two dice, a dash or a stroke offers a choice: `d4-d12`, `1d6/1d8`.
  // A raised dot also parts the items of a stat line, so it multiplies only by 10, 100 and so on.
  const term = String.raw`(?:${thousands}| ?[+×x*⋅] ?(?:${pool}|${number})| ?· ?(?=1,?0)(?!1,?0+[1-9])${number}| ?[-−÷] ?${number}|[–/]${number}${named})`;
  const sum = `${pool}${term}*`;
  const dice = String.raw`(?:\(${pool}${term}+\) ?[×x*] ?${number}|(?:\d+ ?[+×] ?)?${sum})%?`;
  const chance = String.raw`\d{1,2}[ -]in[ -](?:4|6|8|10|12|20|100)(?![.,]\d)`;
  // Scripts without spaces set dice hard against their words.
  const word = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}_]`;
  const pattern = new RegExp(
    String.raw`(?<!${word}|[#@=])(?:${dice}|${chance})(?=(?:[gsc]p|hp|ft)?(?!${word}))`,
    'giu',
  );
  return (text) =>
    /\p{Nd}|%/u.test(text)
      ? [...inAscii(text).replace(/\s/g, ' ').matchAll(pattern)]
          .map(({ 0: written, index }) => ({ written: withoutTarget(written), index }))
          .filter(({ written }) => !faultIn(withValues(written, () => 0)))
          .map(({ written, index }) => ({
            start: index,
            end: index + written.length,
            dice: text.slice(index, index + written.length).replace(/\s/g, ' '),
          }))
      : [];
}

/** `d20>=15` and `2d6>=8` set a target for the total, which is no part of the dice. */
function withoutTarget(written: string): string {
  const at = written.search(/(?<!cs|ro?|[<>])[<>=≤≥]/i);
  const isOfTotal = at >= 0 && (/^1?\D/.test(written) || faultIn(withValues(written, () => 0)));
  return isOfTotal ? written.slice(0, at) : written;
}

/**
 * The Latin letters that are widely used for a die, or a lone letter of any other alphabet. In
 * Chinese, Japanese and Korean one character is a word, as in 表6 for “table 6”.
 */
const anyLetter = mentionFinder(
  String.raw`(?:[dwkt]|(?<![\p{L}\p{M}])(?![\p{sc=Latin}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}])${DIE_LETTER})`,
);

/** A header that is only a die, with any letter at all. Its keys must bear that out. */
export const LETTERED_DIE = new RegExp(String.raw`^\d?(?![X\p{scx=Han}])${DIE_LETTER}\d+$`, 'u');

/** The dice that a text names, in any language. A chance is no die. */
export const diceIn: MentionFinder = (text) =>
  anyLetter(text).filter(({ dice }) => !/in/i.test(dice));
