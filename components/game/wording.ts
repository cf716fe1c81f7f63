import { die, html, type Tool } from 'rollfold/kit';
import type { Trial } from '../../src/game/rolls.ts';

export const number = (value: number, decimals = 0): string =>
  value.toLocaleString('en', { maximumFractionDigits: decimals });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count, 2)} ${count === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** A saving throw or an attack, and what it needed. */
export const over = ({ face, target }: Trial) => html`${die(20, face)} needing ${target}`;

/** `count` names from a table of two columns, in which no word comes twice while others are left. */
export function names(tool: Tool, table: string, count: number, joint = ' '): string[] {
  const drawn: string[][] = [];
  for (let tries = 0; drawn.length < count; tries++) {
    const words = tool.roll(table);
    if (tries > 200 || !words.some((word) => drawn.flat().includes(word))) drawn.push(words);
  }
  return drawn.map((words) => words.join(joint));
}
