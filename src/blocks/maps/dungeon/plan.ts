import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { isNamed } from '../../../model/elements.ts';
import type { Point } from '../../drawing/geometry.ts';
import { findAll, wordsIn } from '../../parts/elements.ts';

/** A dungeon's grid: a character for each square, row by row. */
export type Plan = string[][];

export const FEATURES = {
  '+': 'mapDoor',
  L: 'mapLockedDoor',
  S: 'mapSecretDoor',
  '<': 'mapStairsUp',
  '>': 'mapStairsDown',
  '~': 'mapWater',
  o: 'mapPillar',
  '^': 'mapTrap',
} as const;

export type Feature = keyof typeof FEATURES;

/** In squares, each way. */
export const LARGEST_PLAN = 250;

export const SIDES: Point[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
export const CORNERS: Point[] = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

export const isFeature = (sign: string): sign is Feature => Object.hasOwn(FEATURES, sign);
export const isRock = (sign: string): boolean => sign === '#' || !sign.trim();
export const isDigit = (sign: string): boolean => sign >= '0' && sign <= '9';

/** True of a letter whose meaning the author has to give. */
export const isOwn = (sign: string): boolean =>
  !(isRock(sign) || isDigit(sign) || isFeature(sign) || sign === '.');

export const signAt = (plan: Plan, at: Point): string => plan[at[1]]?.[at[0]] ?? ' ';
export const isOpen = (plan: Plan, at: Point): boolean => !isRock(signAt(plan, at));

/** A number for a square, or for its top left corner, by which a set can know it. */
export const idOf = (at: Point): number => (at[1] + 1) * 4096 + at[0] + 1;

/** The squares that are not rock, or that pass another test, in reading order. */
export function squaresOf(plan: Plan, wanted = (sign: string) => !isRock(sign)): Point[] {
  const squares: Point[] = [];
  plan.forEach((row, y) => row.forEach((sign, x) => wanted(sign) && squares.push([x, y])));
  return squares;
}

export const sizeOf = (plan: Plan): Point => [
  plan.reduce((most, { length }) => Math.max(most, length), 0),
  plan.length,
];

export const fenceIn = (content: ElementContent[]): Element | undefined =>
  content.find((node) => isNamed(node, /^pre$/));

/** A phone types three dots as one character. */
export const readPlan = (fence: Element | undefined): Plan =>
  (fence ? toString(fence) : '')
    .normalize()
    .replaceAll('…', '...')
    .split('\n')
    .map((row) => [...row]);

/** Without the rock round it. */
export function cropped(plan: Plan): Plan {
  const rows = plan.map((row) => row.slice(0, row.findLastIndex((sign) => !isRock(sign)) + 1));
  const starts = rows.map((row) => row.findIndex((sign) => !isRock(sign)));
  const left = starts.reduce(
    (least, start) => (start < 0 ? least : Math.min(least, start)),
    Infinity,
  );
  return rows
    .slice(
      starts.findIndex((start) => start >= 0),
      starts.findLastIndex((start) => start >= 0) + 1,
    )
    .map((row) => row.slice(left));
}

export interface Room {
  number: string;
  /** The square of its first digit. */
  at: Point;
  digits: number;
}

/** In the order of their numbers. */
export const roomsOf = (plan: Plan): Room[] =>
  squaresOf(plan, isDigit)
    .filter(([x, y]) => !isDigit(signAt(plan, [x - 1, y])))
    .map(([x, y]): Room => {
      const [typed = ''] = /^\d+/.exec(plan[y]?.slice(x, x + 6).join('') ?? '') ?? [];
      return { number: String(Number(typed)), at: [x, y], digits: typed.length };
    })
    .sort((a, b) => Number(a.number) - Number(b.number));

/** A line of a dungeon's list: `A: :icon[star-altar] Altar`, or `[3](#vault)`. */
export interface KeyLine {
  item: Element;
  /** The letter or the room's number that it is about. Empty where it is neither. */
  sign: string;
  link: Element | undefined;
  icon: string | undefined;
  words: string;
  secret: boolean;
}

export const isKeyList = (node: ElementContent): node is Element =>
  isNamed(node, /^ul$/) || (isNamed(node, /^Secret$/) && findAll([node], /^ul$/).length > 0);

export const readKey = (content: ElementContent[]): KeyLine[] =>
  content.filter(isKeyList).flatMap((list) =>
    findAll([list], /^li$/).map((item): KeyLine => {
      const [link] = findAll(item.children, /^a$/);
      const [icon] = findAll(item.children, /^Icon$/);
      const [, room, letter, words = ''] =
        /^(?:(\d+)\b[.:]?|(\S) ?[:=]) ?(.*)/u.exec(wordsIn(item.children)) ?? [];
      return {
        item,
        sign: room ? String(Number(room)) : (letter ?? ''),
        link,
        icon: icon && String(icon.properties.name),
        words,
        secret: findAll([list.tagName === 'Secret' ? list : item], /^Secret$/).length > 0,
      };
    }),
  );

export const isDrawable = (plan: Plan): boolean =>
  Math.max(...sizeOf(cropped(plan))) <= LARGEST_PLAN && squaresOf(plan).length > 0;
