import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Manner } from '../../../model/look.ts';
import {
  blob,
  box,
  chance,
  circle,
  heading,
  leftOf,
  line,
  moved,
  plus,
  type Point,
  polygon,
  shaken,
  sidesOf,
} from '../../drawing/geometry.ts';
import { filled, INK, outlined, PAPER, ROUND, stroked, tint } from '../../drawing/inks.ts';
import { glyph } from '../../icons/glyph.ts';
import { type Hand, HANDS } from '../hands.ts';
import { drawFeature, RIPPLE, SYMBOLS } from './features.ts';
import {
  CORNERS,
  isFeature,
  isOpen,
  isOwn,
  isDigit,
  type Plan,
  type Room,
  roomsOf,
  SIDES,
  signAt,
  sizeOf,
  squaresOf,
} from './plan.ts';
import { hiddenIn } from './reach.ts';
import { ROCK } from './rock.ts';
import { builtWall, caveWall, centreOf, edgesOf, SQUARE } from './walls.ts';

export interface Dungeon {
  plan: Plan;
  isCave: boolean;
  manner: Manner;
  /** By room's number. */
  links: Map<string, { href: string; name: string }>;
  /** By the author's own letter: its icon's path data, and whether only the referee sees it. */
  marks: Map<string, { icon: string | undefined; secret: boolean }>;
}

const DOOR = /[+LS]/;

const secretFloor = (hand: Hand): string => tint(hand.mark, 15);

/** The sheet is a whole number of squares, so that it fits a virtual tabletop's grid. */
export function drawDungeon(dungeon: Dungeon): { svg: Element; width: number; height: number } {
  const { plan, isCave, manner } = dungeon;
  const hand = HANDS[manner];
  const [columns, rows] = sizeOf(plan);
  const [width, height] = [(columns + 2) * SQUARE, (rows + 2) * SQUARE];
  const coarse = Math.min(2, Math.max(1, Math.max(columns, rows) / 45));
  const squares = squaresOf(plan);
  const isFixed = ([x, y]: Point) =>
    /[+LS<>]/.test(signAt(plan, [Math.floor(x / SQUARE), Math.floor(y / SQUARE)]));
  const wallOf = (loop: Point[]) =>
    isCave ? caveWall(loop, isFixed) : builtWall(loop, hand.shake);
  const loops = edgesOf(squares).map(wallOf);
  const path = loops.map(polygon).join('');
  const isHidden = hiddenIn(plan);
  const hidden = edgesOf(squares.filter(isHidden)).map((loop) => polygon(wallOf(loop)));

  const svg = s(
    'svg.dungeon',
    {
      viewBox: `${-SQUARE} ${-SQUARE} ${width} ${height}`,
      ...ROUND,
      textAnchor: 'middle',
      fontWeight: 'bold',
    },
    s(
      'g.dungeon-rock',
      ROCK[manner]({ loops, path, sheet: [[-SQUARE, -SQUARE], width, height], coarse }),
    ),
    s(
      'g.dungeon-floor',
      filled(path, hand.floor),
      filled(hidden.join(''), secretFloor(hand), { dataSecret: '' }),
      hand.shadow ? filled(shadows(loops), hand.shadow) : [],
      water(plan, hand, isCave),
      floorMarks(dungeon, squares, hand),
    ),
    stroked(path, hand.line, 2),
    squares.flatMap((at) => {
      const sign = signAt(plan, at);
      if (isFeature(sign)) return sign === '~' ? [] : drawFeature(plan, at, sign, hand);
      return isOwn(sign) ? s('g', { transform: moved(centreOf(at)) }, ownMark(sign, dungeon)) : [];
    }),
    roomsOf(plan).map((room) =>
      roomNumber(room, dungeon, Math.max(15, Math.max(width, height) / 62), isHidden(room.at)),
    ),
  );
  return { svg, width, height };
}

/** The light comes from the top left. */
function shadows(loops: Point[][]): string {
  const fall: Point = [7, 7];
  const casting = loops.flatMap(sidesOf).filter(([a, b]) => {
    const [x, y] = leftOf(heading(a, b));
    return x + y < -0.2;
  });
  return casting.map(([a, b]) => polygon([a, b, plus(b, fall), plus(a, fall)])).join('');
}

function water(plan: Plan, hand: Hand, isCave: boolean): Element[] {
  const isWater = (at: Point) => signAt(plan, at) === '~';
  // A number or a pillar in a pool stands in the water.
  const standsIn = (at: Point) => {
    const sign = signAt(plan, at);
    const near = [...SIDES, ...CORNERS]
      .map((step) => plus(at, step))
      .filter((next) => isOpen(plan, next));
    return (
      (isDigit(sign) || isOwn(sign) || sign === 'o') &&
      near.filter(isWater).length * 2 > near.length
    );
  };
  const wet = squaresOf(plan).filter((at) => isWater(at) || standsIn(at));
  const shore = edgesOf(wet).map((loop) =>
    blob(
      isCave
        ? sidesOf(loop).map(([a, b]) => shaken([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], 3))
        : loop.map((point) => shaken(point, hand.shake)),
    ),
  );
  const ripples = wet.filter(isWater).map((at) => {
    const [x, y] = shaken(plus(centreOf(at), [-10, 0]), 6).map(Math.round);
    return `M${x} ${y}${RIPPLE}`;
  });
  return [
    ...outlined(shore.join(''), hand.water, 1.2, hand.line),
    ...stroked(ripples.join(''), hand.ripple, 1.3),
  ];
}

/** The grid, and the grit that a hand would add along the walls. */
function floorMarks({ plan, isCave }: Dungeon, squares: Point[], hand: Hand): Element[] {
  const gap = hand.shake || isCave ? 5 : 0;
  const grid = squares.flatMap((at) =>
    SIDES.slice(0, 2).flatMap((side) => {
      const next = plus(at, side);
      if (!isOpen(plan, next) || [at, next].some((each) => /[<>]/.test(signAt(plan, each))))
        return [];
      const middle = plus(centreOf(at), side, SQUARE / 2);
      return line(
        plus(middle, leftOf(side), SQUARE / 2 - gap),
        plus(middle, leftOf(side), gap - SQUARE / 2),
      );
    }),
  );
  const grit = squares.flatMap((at) => {
    const wall = SIDES.find((side) => !isOpen(plan, plus(at, side)));
    const isBare =
      signAt(plan, at) === '.' && !SIDES.some((side) => DOOR.test(signAt(plan, plus(at, side))));
    if (!wall || !isBare || chance(...at, 9) > (isCave ? 0.4 : 0.14)) return [];
    const spot = shaken(plus(centreOf(at), wall, 6), 5);
    return [2.8, 1.7, 1.1].map((radius, index) =>
      circle(plus(shaken(spot, 3, index), leftOf(wall), index * 6 - 5), radius),
    );
  });
  return [
    ...stroked(grid.join(''), hand.grid, 1, { strokeDashArray: gap ? '6 4 10 4 6' : undefined }),
    ...(gap ? outlined(grit.join(''), hand.floor, 1, hand.line) : []),
  ];
}

const SECRET_RING = { strokeDashArray: '4 4', dataSecret: '' };

function ownMark(sign: string, { marks, manner }: Dungeon): Element[] {
  const { icon, secret } = marks.get(sign) ?? {};
  const { line, mark } = HANDS[manner];
  const colour = secret ? mark : line;
  return [
    ...(secret ? stroked(circle([0, 0], 19), mark, 1.5, SECRET_RING) : []),
    icon
      ? glyph(icon, secret ? 27 : 34, colour)
      : s('text', { y: 9, fontSize: 27, fill: colour }, sign),
  ];
}

function roomNumber(
  { number, at, digits }: Room,
  { links, manner }: Dungeon,
  radius: number,
  secret: boolean,
): Element {
  const hand = HANDS[manner];
  const shape = /screen|photocopy/.test(manner)
    ? box([-radius, -radius], radius * 2)
    : circle([0, 0], radius);
  const solid = manner === 'screen' || manner === 'photocopy' ? INK : hand.mark;
  const fontSize = Math.round(radius * hand.typeScale * ([1.35, 1.15][number.length - 1] ?? 0.85));
  const parts = [
    ...filled(circle([0, 0], radius * 2), 'none', { pointerEvents: 'all' }),
    ...filled(shape, secret ? PAPER : solid, {
      className: 'map-spot',
      stroke: solid,
      strokeWidth: 2,
      ...(secret && SECRET_RING),
    }),
    s('text', { y: Math.round(fontSize * 0.33), fontSize, fill: secret ? solid : PAPER }, number),
  ];
  const link = links.get(number);
  const transform =
    moved(plus(centreOf(at), [((digits - 1) * SQUARE) / 2, 0])) +
    (manner === 'photocopy' ? ` rotate(${Math.round(chance(...at) * 16 - 8)})` : '');
  return s(
    'g.dungeon-room',
    { transform },
    link ? s('a', { href: link.href, ariaLabel: link.name }, parts) : parts,
  );
}

/** One square with a sign in it, for the legend. */
export function swatchOf(sign: string, dungeon: Dungeon): Element[] {
  const hand = HANDS[dungeon.manner];
  const square = (fill: string) => outlined(box([-20, -20], SQUARE), fill, 1.2, hand.grid);
  if (sign === '~')
    return [...square(hand.water), ...stroked(`M-13-5${RIPPLE}M-8 8${RIPPLE}`, hand.ripple, 1.6)];
  if (sign === 'secret') return square(secretFloor(hand));
  const symbol =
    isFeature(sign) && sign !== '~'
      ? SYMBOLS[sign](hand)
      : isOwn(sign)
        ? ownMark(sign, dungeon)
        : [];
  return [...square(hand.floor), ...symbol];
}
