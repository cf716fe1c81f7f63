import { expect, onTestFinished } from 'vitest';

/** Dice that fall as written, such as `d20=15 d6=3`. Any other die, or one left over, fails. */
export function loaded(script = '') {
  const throws = script.split(/\s+/).filter(Boolean);
  onTestFinished(() => expect(throws, 'dice never rolled').toEqual([]));
  return {
    die(sides) {
      const [die, face] = throws.shift()?.split('=') ?? [];
      if (die !== `d${sides}`) throw new Error(`Rolled d${sides} in place of ${die}: ${script}`);
      return Number(face);
    },
  };
}
