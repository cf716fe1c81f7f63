import { rollDice } from '../../engine/dice.ts';
import type { DiceRoll } from '../../engine/model.ts';
import { createRandom } from '../../engine/random.ts';
import { record } from '../../browser/log.ts';
import { announce } from '../../browser/notice.ts';
import { say } from '../../browser/say.ts';

/** A total, or in the book's words whether a chance such as `2 in 6` came up. */
export const outcome = ({ text }: DiceRoll): string =>
  text === 'yes' || text === 'no' ? say(text) : text;

/** Rolls dice that belong to no table, logs them and speaks the result. */
export function rollLoose(dice: string, title = dice): DiceRoll {
  const roll = rollDice(dice, createRandom());
  const faces = roll.faces.map(({ value, kept }) => (kept ? value : `(${value})`)).join(' ');
  const text = faces && faces !== roll.text ? `${outcome(roll)} [${faces}]` : outcome(roll);
  record({ title, text });
  announce(`${title}: ${outcome(roll)}`);
  return roll;
}
