import * as fc from 'fast-check';

export const seeded = (numRuns) => ({ seed: 20_261_225, numRuns });

/** Small enough that every way for its dice to fall can be listed. */
const pool = fc
  .record({
    count: fc.integer({ min: 1, max: 3 }),
    sides: fc.constantFrom('2', '3', '4', '6', 'F'),
    rule: fc.constantFrom('', 'kh', 'kl', 'dh', 'dl'),
    amount: fc.integer({ min: 1, max: 2 }),
  })
  .map(({ count, sides, rule, amount }) =>
    rule && amount < count ? `${count}d${sides}${rule}${amount}` : `${count}d${sides}`,
  );

const number = fc.integer({ min: 1, max: 12 });
const operator = fc.constantFrom('+', ' - ', 'x', ' × ', '*');

export const smallDice = fc.oneof(
  pool,
  fc.constantFrom('d66', 'd666', '2d66kh1', 'd%', '2 in 6', '1d4 x 5%'),
  fc.tuple(pool, operator, fc.oneof(pool, number)).map((parts) => parts.join('')),
  fc.tuple(pool, operator, number, number).map(([a, op, b, c]) => `(${a}${op}${b})/${c}`),
);

/** Calls `roll` once for every way that its dice can fall, and gives each total's chance. */
export function bruteForce(roll) {
  const chances = new Map();
  const explore = (script, chance) => {
    let thrown = 0;
    let wanted;
    const total = roll((sides) => script[thrown++] ?? ((wanted ??= sides), 1));
    if (!wanted) return chances.set(total, (chances.get(total) ?? 0) + chance);
    for (let face = 1; face <= wanted; face++) explore([...script, face], chance / wanted);
  };
  explore([], 1);
  return chances;
}
