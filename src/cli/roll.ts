import { rollDice } from '../engine/dice.ts';
import { DiceError } from '../engine/error.ts';
import type { DiceRoll } from '../engine/model.ts';
import { parseDice } from '../engine/notation.ts';
import { createRandom, freshSeed } from '../engine/random.ts';
import { print, printJson } from './report.ts';
import { UsageError } from './usage.ts';
import type { Options } from './roll-options.ts';

const MOST_TIMES = 100_000;
/** Dice thrown by one command, so that a large pool can't be rolled for minutes. */
const MOST_FACES = 2_000_000;

export default async function roll(subject: string, options: Options): Promise<void> {
  const { seed = freshSeed(), times = 1 } = options;
  if (times < 1 || times > MOST_TIMES) {
    throw new UsageError(`--times takes a number from 1 to ${MOST_TIMES}.`);
  }
  const settled = { ...options, seed, times };
  const notDice = faultOf(subject);
  if (notDice || (options.value ?? options.column ?? options.dice) !== undefined) {
    // Plain dice shouldn't wait for the Markdown parser to load.
    const { rollOnTable } = await import('./roll-table.ts');
    return rollOnTable(subject, settled, notDice);
  }

  const rolls = throwDice(subject, settled);
  if (options.json) printJson(rolls.map((each) => ({ ...each, seed })));
  else print(rolls.map(describe));
}

function faultOf(dice: string): DiceError | undefined {
  // A book's own letter makes `n6` a die there, but here it is likelier to be a table's id.
  if (/^(?![dwkt])[a-z]\d+$/i.test(dice)) return new DiceError(`“${dice}” is not dice`);
  try {
    parseDice(dice);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

function throwDice(dice: string, options: Options & { seed: string; times: number }): DiceRoll[] {
  const { seed, times, unique, modifier } = options;
  const notation = modifier ? `${dice}${modifier > 0 ? '+' : ''}${modifier}` : dice;
  const random = createRandom(seed);
  const rolls: DiceRoll[] = [];
  const seen = new Set<number>();
  for (let faces = 0; rolls.length < times;) {
    const thrown = rollDice(notation, random);
    if ((faces += thrown.faces.length || 1) > MOST_FACES) {
      throw new UsageError(
        unique
          ? `${dice} gave only ${seen.size} different totals, and --times asks for ${times}.`
          : `One command throws at most ${MOST_FACES} dice: lower --times.`,
      );
    }
    if (!(unique && seen.has(thrown.total))) rolls.push(thrown);
    seen.add(thrown.total);
  }
  return rolls;
}

function describe({ text, faces }: DiceRoll): string {
  const thrown = faces.map(({ value, kept }) => (kept ? value : `(${value})`)).join(' ');
  return thrown && thrown !== text ? `${text}  [${thrown}]` : text;
}
