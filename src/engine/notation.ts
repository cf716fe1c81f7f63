import { DiceError } from './error.ts';
import { limits } from './limits.ts';

export type Operator = '+' | '-' | '*' | '/';

/** The faces from `min` to `max`. There are none if `max` is the lower. */
export interface Faces {
  min: number;
  max: number;
}

export const isAmong = (face: number, { min, max }: Faces): boolean => face >= min && face <= max;

export const countOf = ({ min, max }: Faces): number => Math.max(0, max - min + 1);

/** Several dice of one kind, added up or counted. */
export interface Pool {
  type: 'pool';
  count: number;
  sides: number | 'F';
  /** Dice read as the digits of one number: 2 for `d66`, and 1 for an ordinary die. */
  digits: number;
  explode: boolean;
  /** How many dice count towards the total, and from which end. */
  keep: number;
  lowest: boolean;
  /** Faces that are thrown again: once, or until they are gone. */
  reroll?: Faces & { once: boolean };
  /** The faces that succeed, where the pool counts those instead of adding up. */
  hits?: Faces;
}

export type Expression =
  | Pool
  | { type: 'number'; value: number }
  | { type: 'operation'; operator: Operator; left: Expression; right: Expression };

export interface Notation {
  expression: Expression;
  /** Written with a trailing `%`. */
  percent: boolean;
  /** The `2` of `2 in 6`: the highest roll that succeeds. */
  target?: number;
}

/** Each language has its own letter for a die: `W6`, `k6`, `д6`. Only those for “times” are ruled out. */
export const DIE_LETTER = String.raw`[^\P{L}xх]`;

/** Respells full-width characters and Arabic, Persian and Devanagari digits, one for one. */
export const inAscii = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[०-९]/g, (digit) => `${digit.charCodeAt(0) - 0x966}`);

export const COMPARISON = '[<>]=?|[=≤≥]';
export const REROLL = String.raw`ro?(?:${COMPARISON})?\d+`;
const POOL = new RegExp(
  [
    String.raw`^(?<count>\d*)${DIE_LETTER}(?<size>\d+|%|(?<=[dwkt]|[^a-z])f)`,
    `(?<before>!?)(?:(?<early>${REROLL})(?<between>!?))?`,
    String.raw`(?:(?<rule>k[hl]?|d[hl]|d(?=\d)|[-−–][hl](?![a-z]))(?<amount>\d*))?`,
    `(?<after>!?)(?<late>${REROLL})?`,
  ].join(''),
  'u',
);
const HITS = new RegExp(`^(cs)?\\s*(${COMPARISON})\\s*(\\d+)`);
const NUMBER = /^\d{1,3}(?:[,.'’\s]\d{3})+(?!\d)|^\d+/;

export function parseDice(notation: string): Notation {
  if (notation.length > limits.length) {
    throw new DiceError(`Dice notation can be at most ${limits.length} characters long`);
  }
  let rest = inAscii(notation).trim().toLowerCase();
  let dice = 0;

  const chance = /^(\d+)[\s-]*in[\s-]*(\d+)$/.exec(rest);
  if (chance) {
    const [target, sides] = [Number(chance[1]), Number(chance[2])];
    if (target > sides) refuse(`a chance can be at most ${sides} in ${sides}`);
    return { expression: plainPool(1, sides), percent: false, target };
  }

  const expression = sum(0);
  const percent = Boolean(take(/^%/));
  if (rest) expected('+, -, x or /');
  return { expression, percent };

  function refuse(reason: string): never {
    throw new DiceError(`Cannot roll “${notation}”: ${reason}`);
  }

  function expected(what: string): never {
    refuse(`expected ${what} ${rest ? `at “${rest}”` : 'at the end'}`);
  }

  function take(pattern: RegExp) {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }

  function sum(depth: number): Expression {
    let left = product(depth);
    for (let sign; (sign = take(/^[-+−–]/));) {
      left = operation(sign[0] === '+' ? '+' : '-', left, product(depth));
    }
    return left;
  }

  function product(depth: number): Expression {
    let left = factor(depth);
    for (let sign; (sign = take(/^[*x×·⋅/÷]/));) {
      left = operation('/÷'.includes(sign[0]) ? '/' : '*', left, factor(depth));
    }
    return left;
  }

  function factor(depth: number): Expression {
    if (take(/^[-−–]/)) return operation('-', { type: 'number', value: 0 }, factor(depth));
    if (take(/^\(/)) {
      if (depth >= limits.nesting) refuse(`brackets can nest at most ${limits.nesting} deep`);
      const inner = sum(depth + 1);
      return take(/^\)/) ? inner : expected('“)”');
    }
    const written = take(POOL);
    if (written) return counting(rerolling(pool(written), written));
    if (/^\d*d(?![a-z])/.test(rest)) refuse('a die needs its number of sides, as in 2d6');
    const digits = take(NUMBER) ?? expected('a number or dice such as 2d6');
    const value = Number(digits[0].replace(/\D/g, ''));
    if (!Number.isSafeInteger(value)) refuse(`${digits[0]} is too large`);
    return { type: 'number', value };
  }

  function plainPool(count: number, sides: number | 'F'): Pool {
    if (count < 1) refuse('there must be at least one die');
    if ((dice += count) > limits.dice) refuse(`the limit is ${limits.dice} dice`);
    if (sides !== 'F' && (sides < 1 || sides > limits.sides)) {
      refuse(`a die has from 1 to ${limits.sides} sides`);
    }
    return { type: 'pool', count, sides, digits: 1, explode: false, keep: count, lowest: false };
  }

  function pool({ groups = {} }: RegExpExecArray): Pool {
    const { count, size = '', before, between, rule, amount, after } = groups;
    const digits = /^6{2,4}$/.test(size) ? size.length : 1;
    const sides = size === 'f' ? 'F' : size === '%' ? 100 : digits > 1 ? 6 : Number(size);
    const plain = plainPool(Number(count || 1), sides);
    const explode = Boolean(before || between || after);
    if (explode && (sides === 'F' || sides === 1 || digits > 1)) refuse('this die cannot explode');
    if (!rule) return { ...plain, digits, explode };

    const keep = rule.startsWith('k') ? Number(amount || 1) : plain.count - Number(amount || 1);
    if (keep < 1 || keep > plain.count) refuse(`it must keep from 1 to ${plain.count} of its dice`);
    return { ...plain, digits, explode, keep, lowest: /^(kl|[^k]h)$/.test(rule) };
  }

  function rerolling(pool: Pool, { groups: { early, late } = {} }: RegExpExecArray): Pool {
    if (early && late) refuse('a die takes one reroll, such as r<3');
    const [, once, comparison = '=', face] = /^r(o)?(\D+)?(\d+)$/.exec(early ?? late ?? '') ?? [];
    if (!face) return pool;
    const sides = sidesOf(pool, 'rerolled');
    const faces = facesWhere(comparison, Number(face), sides);
    const left = sides - countOf(faces);
    if (!once && (left === 0 || (pool.explode && left === 1 && faces.max < sides))) {
      refuse('every face is thrown again, so the reroll would never end');
    }
    return { ...pool, reroll: { ...faces, once: Boolean(once) } };
  }

  function counting(pool: Pool): Pool {
    const [, explicit, comparison = '', face] = take(HITS) ?? [];
    if (!face) return pool;
    const sides = sidesOf(pool, 'counted');
    // `2d6>=8` can only be meant of the total.
    if (!explicit && Number(face) > sides) {
      refuse(`${comparison} counts single dice, and no d${sides} shows ${face}`);
    }
    if (pool.explode && pool.keep < pool.count) {
      refuse('dice that explode and are counted must all be kept');
    }
    return { ...pool, hits: facesWhere(comparison, Number(face), sides) };
  }

  function sidesOf({ sides, digits }: Pool, treated: string): number {
    return sides === 'F' || digits > 1 ? refuse(`this die cannot be ${treated}`) : sides;
  }
}

function facesWhere(comparison: string, face: number, sides: number): Faces {
  const min = /[<≤]/.test(comparison) ? 1 : face + Number(comparison === '>');
  const max = /[>≥]/.test(comparison) ? sides : face - Number(comparison === '<');
  return { min: Math.max(min, 1), max: Math.min(max, sides) };
}

function operation(operator: Operator, left: Expression, right: Expression): Expression {
  return { type: 'operation', operator, left, right };
}

/** Why notation can't be rolled, if it can't. `attempt` may ask more of it than that it parses. */
export function faultIn(
  dice: string,
  attempt: (dice: string) => unknown = parseDice,
): string | undefined {
  try {
    attempt(dice);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return error.message;
    throw error;
  }
}
