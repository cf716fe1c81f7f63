import { countOf, type Expression, type Faces, parseDice, type Pool } from '../engine/notation.ts';

/** Our notation in Foundry's, giving the same odds. */
export function foundryFormula(dice: string): string {
  const { expression, target } = parseDice(dice);
  return `${write(expression)}${target === undefined ? '' : `cs<=${target}`}`;
}

function write(node: Expression): string {
  if (node.type === 'number') return String(node.value);
  if (node.type === 'pool') return pool(node);
  const [left, right] = [node.left, node.right].map((side) => bracket(write(side)));
  // Foundry keeps fractions, and Rollfold rounds down.
  return node.operator === '/' ? `floor(${left}/${right})` : `${left}${node.operator}${right}`;
}

const bracket = (formula: string) => (/[-+*]/.test(formula) ? `(${formula})` : formula);

/** No die shows 0. */
const comparison = (faces: Faces, { min, max } = faces) =>
  countOf(faces) === 0 ? '=0' : min === max ? `=${min}` : min === 1 ? `<=${max}` : `>=${min}`;

function pool({ count, sides, digits, explode, keep, lowest, reroll, hits }: Pool): string {
  const again = reroll ? `${reroll.once ? 'r' : 'rr'}${comparison(reroll)}` : '';
  const die = `d${sides}${again}${explode ? 'x' : ''}`;
  const kept = keep < count ? `k${lowest ? 'l' : 'h'}${keep}` : '';
  if (digits === 1 && !(explode && kept))
    return `${count}${die}${kept}${hits ? `cs${comparison(hits)}` : ''}`;
  // Foundry has no d66, and would keep an explosion's extra dice one by one, so each die is spelt out.
  const one = Array.from({ length: digits }, (_, place) => 10 ** (digits - 1 - place))
    .map((worth) => `1${die}${worth > 1 ? `*${worth}` : ''}`)
    .join('+');
  const all = Array.from({ length: count }, () => one);
  return kept ? `{${all.join(',')}}${kept}` : all.join('+');
}
