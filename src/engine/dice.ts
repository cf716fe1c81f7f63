import { calculate } from './arithmetic.ts';
import { limits } from './limits.ts';
import type { DiceRoll } from './model.ts';
import { countOf, isAmong, parseDice, type Expression, type Pool } from './notation.ts';
import type { Random } from './random.ts';

type Face = DiceRoll['faces'][number];

/** Rolls notation such as `4d6kh3`. A chance such as `2 in 6` totals 1 on a success, else 0. */
export function rollDice(dice: string, random: Random): DiceRoll {
  const { expression, percent, target } = parseDice(dice);
  const faces: Face[] = [];

  const evaluate = (node: Expression): number => {
    if (node.type === 'number') return node.value;
    if (node.type === 'operation') {
      return calculate(node.operator, evaluate(node.left), evaluate(node.right));
    }
    const thrown = Array.from({ length: node.count }, () => throwDie(node, random));
    const ranked = [...thrown].sort((a, b) => (a.value - b.value) * (node.lowest ? 1 : -1));
    for (const die of ranked.slice(node.keep)) for (const face of die.faces) face.kept = false;
    for (const die of thrown) faces.push(...die.faces);
    const kept = ranked.slice(0, node.keep);
    const { hits } = node;
    if (!hits) return kept.reduce((sum, die) => sum + die.value, 0);
    const successes = kept
      .flatMap((die) => die.faces)
      .filter((face) => face.kept && isAmong(face.value, hits));
    for (const face of successes) face.hit = true;
    return successes.length;
  };

  const total = evaluate(expression);
  if (target === undefined) return { dice, total, faces, text: `${total}${percent ? '%' : ''}` };
  return { dice, total: Number(total <= target), faces, text: total <= target ? 'yes' : 'no' };
}

/** One die of a pool. It shows several faces if it explodes, is rerolled or is read as digits. */
function throwDie(pool: Pool, random: Random) {
  const { sides, digits, explode } = pool;
  const faces: Face[] = [];
  let [value, throws] = [0, 0];
  let face;
  do {
    const shown = throwsOf(pool, random);
    face = shown.at(-1) ?? 0;
    faces.push(...shown.map((each, at) => ({ sides, value: each, kept: at === shown.length - 1 })));
    value = value * (digits > 1 ? 10 : 1) + face;
    throws++;
  } while (explode ? face === sides && throws <= limits.explosions : throws < digits);
  return { value, faces };
}

/** Rerolls of one die that are thrown singly. `d1000r<1000` could go on for long. */
const MOST_REROLLS = 10;

/** A die's faces, down to the one that stands. */
function throwsOf({ sides, reroll }: Pool, random: Random): number[] {
  if (sides === 'F') return [random.die(3) - 2];
  let face = random.die(sides);
  const shown = [face];
  while (reroll && isAmong(face, reroll) && !(reroll.once && shown.length > 1)) {
    if (shown.length <= MOST_REROLLS) face = random.die(sides);
    else {
      // One of the faces that can stand, each as likely as it would be in the end.
      face = random.die(sides - countOf(reroll));
      if (face >= reroll.min) face += countOf(reroll);
    }
    shown.push(face);
  }
  return shown;
}
