import { rollDice } from '../../engine/dice.ts';
import type { DiceRoll } from '../../engine/model.ts';
import { createRandom } from '../../engine/random.ts';
import { record } from '../../browser/log.ts';
import { announce } from '../../browser/notice.ts';
import { say } from '../../browser/say.ts';

/** A total, or in the book's words whether a chance such as `2 in 6` came up. */
export const outcome = ({ text }: DiceRoll): string =>
  text === 'yes' || text === 'no' ? say(text) : text;

/** Rolls dice that belong to no table, logs them and speaks the result, with its `meaning`. */
export function rollLoose(
  dice: string,
  title = dice,
  meaning?: (total: number) => string,
): DiceRoll {
  const roll = rollDice(dice, createRandom());
  const faces = roll.faces.map(({ value, kept }) => (kept ? value : `(${value})`)).join(' ');
  const text = faces && faces !== roll.text ? `${outcome(roll)} [${faces}]` : outcome(roll);
  const meant = meaning?.(roll.total);
  record({ title, text: meant ? `${text}\n${meant}` : text });
  announce(`${title}: ${outcome(roll)}${meant ? `. ${meant}` : ''}`);
  return roll;
}
