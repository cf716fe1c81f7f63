import type { Stretch } from './cell-text.ts';
import { totalsOf } from '../dice/fit.ts';
import { vocabulary } from '../vocabulary.ts';

/** More than this many are a crowd, or a heap, of one kind: “3d6 × 10 [gems]”. */
const MOST_COUNTED = 20;

/** False of dice that describe a thing, such as a weapon's `(d6)`, and are rolled when it is used. */
export function isQuantity(text: string, { start, end }: Stretch, column: string): boolean {
  const [before, dice, after] = [
    text.slice(Math.max(0, start - 200), start),
    text.slice(start, end),
    text.slice(end, end + 40),
  ];
  if (/\d[ -]in[ -]\d/.test(dice)) return true;
  if (vocabulary.damage.test(column) && text.length - dice.length < 16) return false;
  if (!/[([][^)\]]*$/.test(before)) return true;
  const afterAverage = /\d \($/.test(before);
  const ofDamage = vocabulary.damage.test(`${before.slice(-12)} ${after.replace(/[,;)\]].*/, '')}`);
  const counts = /^\d/.test(dice) || /[×x*]/.test(dice) || /^ \p{Ll}/u.test(after);
  return counts && !afterAverage && !ofDamage;
}

/** “1 in 6 towns” is a share of many things, which no “yes” or “no” can stand for. */
export const isShare = (text: string, { start, end }: Stretch): boolean =>
  /\d[ -]in[ -]\d/.test(text.slice(start, end)) &&
  /^ (?!chances|odds|times|\w{1,2}s\b|\w+ss\b)(?:\p{Ll}+s|people|folk|men|women|children|of (?:all|the|them|these))\b/u.test(
    text.slice(end, end + 40),
  );

/** Whether dice say how many of what follows to roll: “1d4 rumours”, “1d3 more times”. */
export function isCount(dice: string, gap: string): boolean {
  const joins =
    /^ (?:(?:more|random|different|further) )?(?:(?:times|rolls) (?:on|from|for) (?:the )?)?$/;
  if (!joins.test(gap) || /in|%/.test(dice)) return false;
  return (totalsOf(dice).at(-1) ?? Infinity) <= MOST_COUNTED;
}
