import { cropped, isOwn, type KeyLine, type Plan } from './plan.ts';
import { hiddenIn } from './reach.ts';

/**
 * The plan as if its secrets had never been typed. A letter whose line of the `key` was secret, and
 * has been cut, is floor.
 */
export function playersPlan(plan: Plan, key: KeyLine[]): Plan {
  const isHidden = hiddenIn(plan);
  const told = new Set(
    key.filter(({ words, icon, secret }) => !secret && (words || icon)).map(({ sign }) => sign),
  );
  const isCovered = (sign: string) => sign === '^' || (isOwn(sign) && !told.has(sign));
  return cropped(
    plan.map((row, y) =>
      row.map((sign, x) => (isHidden([x, y]) ? ' ' : isCovered(sign) ? '.' : sign)),
    ),
  );
}
