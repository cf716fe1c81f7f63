/** Words after a sign, as in `2d6+Grip`: but not the `dF` of `d6+dF`, nor the `L` of `4d6-L`. The `in` of `1-in-6` is none. */
const NAME =
  /(?!-in\b[\s-]*\d)([-+−])\s*(?!df(?!\p{L})|(?<=[-−])[hl](?!\p{L}))(\p{L}[\p{L}\p{M}]*(?: (?!x(?!\p{L}))[\p{L}\p{M}]+)*)(?![\p{L}\p{M}\d%])/giu;

/** The names in some notation that stand for a character's numbers. */
export const namesIn = (dice: string): string[] => [
  ...new Set(Array.from(dice.matchAll(NAME), ([, , name = '']) => name)),
];

/** Notation that can be rolled: `2d6-1`, from `2d6+Grip` and a Grip of −1. */
export const withValues = (dice: string, valueOf: (name: string) => number): string =>
  dice.replace(NAME, (_, sign: string, name: string) => {
    const value = valueOf(name) * (sign === '+' ? 1 : -1);
    return `${value < 0 ? '-' : '+'}${Math.abs(value)}`;
  });
