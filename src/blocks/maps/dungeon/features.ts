import type { Element } from 'hast';
import { s } from 'hastscript';
import { box, circle, line, moved, plus, type Point, times } from '../../drawing/geometry.ts';
import { filled, outlined, PAPER, SHARP, stroked } from '../../drawing/inks.ts';
import type { Hand } from '../hands.ts';
import { type Feature, isOpen, type Plan, SIDES, signAt } from './plan.ts';
import { centreOf } from './walls.ts';

const JAMBS = 'M-21 0h9M12 0h9';
const LEAF = box([-13, -5.5], 26, 11);
export const RIPPLE = 'q3.5-4 7 0t7 0 7 0';

const treads = (width: (step: number) => number) =>
  times(6, (step) => line([-width(step), step * 6.4 - 16], [width(step), step * 6.4 - 16])).join(
    '',
  );

/** Each is drawn round the middle of its square, for someone who walks down the page. */
export const SYMBOLS: Record<Exclude<Feature, '~'>, (hand: Hand) => Element[]> = {
  '+': (hand) => [
    ...stroked(JAMBS, hand.line, 6, SHARP),
    ...outlined(LEAF, hand.door, 2.2, hand.line),
  ],
  L: (hand) => [
    ...stroked(JAMBS, hand.line, 6, SHARP),
    ...outlined(LEAF + circle([0, 0], 9), hand.line, 2.2, hand.line),
    ...filled(circle([0, 0], 9), hand.line),
    ...filled(circle([0, -2.2], 3.4), PAPER),
    ...filled('M-1.2 0h2.4l1.6 6h-5.6z', PAPER),
  ],
  S: (hand) => [
    ...stroked('M-21 0h10M11 0h10', hand.line, 6, SHARP),
    ...stroked('M6-8C3-14-7-12-7-6S7-1 7 6-4 14-7 8', hand.mark, 3.4),
  ],
  '>': (hand) =>
    stroked(
      treads((step) => 18 - step * 2.9),
      hand.line,
      2.6,
      SHARP,
    ),
  '<': (hand) => [
    ...stroked(
      treads(() => 20),
      hand.line,
      1.4,
      SHARP,
    ),
    ...outlined('M-8-5H8L0 10z', hand.line, 2, PAPER),
  ],
  o: (hand) => [
    ...(hand.shadow ? filled(circle([3, 3], 11), hand.shadow) : []),
    ...outlined(circle([0, 0], 10), hand.door, 2.8, hand.line),
    ...filled(circle([0, 0], 5.5), hand.line),
  ],
  '^': (hand) => outlined(`${box([-12, -12], 24)}M-12-12l24 24m0-24l-24 24`, PAPER, 2.2, hand.mark),
};

/** The way that one walks through a door, or along stairs away from the floor. */
function wayThrough(plan: Plan, at: Point): Point {
  const sign = signAt(plan, at);
  const beyond = (side: Point) => {
    let next = plus(at, side);
    while (signAt(plan, next) === sign) next = plus(next, side);
    return Number(isOpen(plan, next));
  };
  const isStairs = sign === '<' || sign === '>';
  const fit = (side: Point) => {
    const [ahead, behind] = [beyond(side), beyond([-side[0], -side[1]])];
    const flanks = beyond([side[1], side[0]]) + beyond([-side[1], -side[0]]);
    const flight = [1, -1].some((step) => signAt(plan, plus(at, side, step)) === sign);
    return isStairs
      ? behind * 4 - ahead - flanks * 2 + Number(flight) / 2
      : ahead + behind - flanks;
  };
  return SIDES.reduce((best, side) => (fit(side) > fit(best) ? side : best));
}

export function drawFeature(
  plan: Plan,
  at: Point,
  sign: keyof typeof SYMBOLS,
  hand: Hand,
): Element {
  const [x, y] = sign === 'o' ? [0, 1] : wayThrough(plan, at);
  const turn = y === 1 ? '' : ` rotate(${y === -1 ? 180 : -90 * x})`;
  return s('g', { transform: moved(centreOf(at)) + turn }, SYMBOLS[sign](hand));
}
