import type { Element, ElementContent } from 'hast';
import { s } from 'hastscript';
import { findAll, wordsIn } from '../../parts/elements.ts';
import type { Hex } from './hexes.ts';
import type { Terrain } from './terrains.ts';
import type { Route } from './routes.ts';
import { between, curve, plus, type Point, shaken } from '../../drawing/geometry.ts';
import { INK, PAPER, ROUND, stroked, tint, WATER } from '../../drawing/inks.ts';
import { glyph } from '../../icons/glyph.ts';
import type { Hand } from '../hands.ts';
import { lettersIn, linesOf } from '../lettering.ts';

const OUTLINE = 'M-30 0l15-26h30l15 26-15 26h-30z';
/** From one hex's centre to the next. */
const [ACROSS, DOWN] = [45, 52];
export const NUMBER_SIZE = 7.5;
const NAME_SIZE = 8.5;
/** In characters. */
const NAME_LINE = 12;

const STROKE = { stroke: 'currentColor', strokeLineCap: 'round', strokeLineJoin: 'round' };

/** Gives an icon's path data. */
type Icons = (name: string | undefined) => string | undefined;

/** The attributes serve an e-reader, which has none of the theme's styles. */
export function ground(
  terrain: Terrain | undefined,
  icon: string | undefined,
  named = false,
): Element[] {
  const style = terrain && `--terrain:${terrain.colour}`;
  // A name takes the lower half of its hex.
  const transform = named ? 'translate(0 -5) scale(0.75)' : undefined;
  const paint = { fill: terrain?.colour ?? '#999', fillOpacity: terrain ? 0.35 : 0.12 };
  const mark = icon
    ? s(
        'g.hex-icon',
        { transform: `${transform ?? ''} translate(0 2)` },
        glyph(icon, 28, 'currentColor'),
      )
    : terrain &&
      s('path.hex-mark', {
        d: terrain.mark,
        transform,
        fill: 'none',
        ...STROKE,
        strokeWidth: 1.15,
      });
  return [
    s('path.hex-ground', { d: OUTLINE, style, ...paint, ...STROKE, strokeWidth: 0.7 }),
    ...(mark ? [mark] : []),
  ];
}

/** The dashes round a hex that is the referee's. */
export const secretRing = ({ mark }: Hand): Element[] => [
  ...stroked(OUTLINE, PAPER, 2.4),
  ...stroked(OUTLINE, mark, 2.4, { strokeDashArray: '6 4', strokeLineCap: 'butt', dataSecret: '' }),
];

/** A river or a road along a path. */
export function course(kind: Route['kind'], d: string, hand: Hand, secret = false): Element[] {
  const colour = secret ? hand.mark : INK;
  const marked = secret ? { strokeDashArray: '1 3', dataSecret: '' } : undefined;
  return kind === 'river'
    ? [
        ...stroked(d, colour, 5.4, { ...ROUND, ...marked }),
        ...stroked(d, tint(WATER, 62), 4, ROUND),
      ]
    : [
        ...stroked(d, PAPER, 4.4, ROUND),
        ...stroked(d, colour, 1.8, { strokeDashArray: '5 2.5', ...marked }),
      ];
}

const centreOf = ({ column, row }: NonNullable<Hex['at']>): Point => [
  column * ACROSS,
  (row + (column % 2 === 0 ? 0.5 : 0)) * DOWN,
];

/** The corner and the size of the drawing. */
export function extentOf(hexes: Hex[]): [corner: Point, size: Point] {
  const centres = hexes.flatMap(({ at }) => (at ? [centreOf(at)] : []));
  const [xs, ys] = [centres.map(([x]) => x), centres.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 31, Math.min(...ys) - 27];
  return [
    [left, top],
    [Math.max(...xs) + 31 - left, Math.max(...ys) + 27 - top],
  ];
}

/** Each passes to its own side of a hex's mark, and a river wanders on the way. */
function routePath({ kind, stops }: Route): string {
  const points = stops.flatMap(({ at }) =>
    at ? [plus(centreOf(at), kind === 'river' ? [-17, 6] : [6, 11])] : [],
  );
  const stray = kind === 'river' ? 4 : 0;
  const bends = points.flatMap((point, index) => {
    const next = points[index + 1];
    return next
      ? [point, shaken(between(point, next, 0.35), stray), shaken(between(point, next, 0.7), stray)]
      : [point];
  });
  return bends.length > 1 ? curve(bends) : '';
}

/** At most two short lines. The list under the map has the whole name. */
function shortLines(name: string): string[] {
  const lines = linesOf(name, NAME_LINE);
  return lines.length > 2 ? [lines[0] ?? '', `${lines[1]?.trim()}…`] : lines;
}

function nameplate(name: string): Element[] {
  const lines = shortLines(name);
  const width = Math.min(56, Math.max(...lines.map(lettersIn)) * NAME_SIZE * 0.52 + 6);
  const height = lines.length * NAME_SIZE + 3;
  const top = 23.5 - height;
  return [
    s('rect.hex-plate', {
      x: -width / 2,
      y: top,
      width,
      height,
      rx: 1.5,
      fill: '#fff',
      stroke: 'currentColor',
      strokeWidth: 0.5,
    }),
    ...lines.map((line, index) => {
      // A wide face would run off its plate.
      const fit = lettersIn(line) > 9 && {
        textLength: Math.min(width - 5, lettersIn(line) * NAME_SIZE * 0.5),
        lengthAdjust: 'spacingAndGlyphs',
      };
      return s('text.hex-name', { y: top + NAME_SIZE * (index + 1) - 0.3, ...fit }, line);
    }),
  ];
}

const isNoteMark = (node: ElementContent) =>
  findAll([node], /^a$/).some(({ properties }) => 'dataFootnoteRef' in properties);

/** Flat-topped hexes, with even columns half a hex lower. */
export function drawHexes(
  hexes: Hex[],
  routes: Route[],
  hand: Hand,
  icons: Icons,
): { svg: Element; width: number; height: number } {
  const placed = hexes.flatMap((hex) => {
    if (!hex.at) return [];
    const [x, y] = centreOf(hex.at);
    return { hex, x, y };
  });
  const [[left, top], [width, height]] = extentOf(hexes);

  const grounds = placed.map(({ hex, x, y }) =>
    s(
      'g.hex',
      { transform: `translate(${x} ${y})`, dataTerrain: hex.terrain?.id },
      ground(hex.terrain, icons(hex.placeIcon ?? hex.terrainIcon), wordsIn(hex.place) !== ''),
      s('text.hex-number', { y: -17, fontSize: NUMBER_SIZE }, hex.number),
      hex.terrain || !hex.terrainName || icons(hex.placeIcon ?? hex.terrainIcon)
        ? []
        : shortLines(hex.terrainName).map((line, index) =>
            s('text.hex-terrain', { y: index * 8 - 4, fontSize: 7.5 }, line),
          ),
    ),
  );
  // Names come last, since a long one lies over its neighbours' corners.
  const names = placed.flatMap(({ hex, x, y }) => {
    const place = hex.place.filter((node) => !isNoteMark(node));
    const [link] = findAll(place, /^a$/);
    const name = wordsIn(link ? [link] : place);
    if (!name) return [];
    const plate = nameplate(name);
    const target = s('path.hex-target', { d: OUTLINE, fill: 'none', pointerEvents: 'all' });
    return s(
      'g',
      { transform: `translate(${x} ${y})` },
      link ? s('a', { href: link.properties.href, ariaLabel: name }, target, plate) : plate,
    );
  });

  const viewBox = [left, top, width, height].join(' ');
  const look = { fill: 'currentColor', fontSize: NAME_SIZE, textAnchor: 'middle' };
  const svg = s(
    'svg.hexes',
    { viewBox, ...look },
    grounds,
    routes.map((route) =>
      s(
        'g.hex-route',
        { dataKind: route.kind },
        course(route.kind, routePath(route), hand, route.secret),
      ),
    ),
    placed.flatMap(({ hex, x, y }) =>
      hex.secret ? s('g', { transform: `translate(${x} ${y})` }, secretRing(hand)) : [],
    ),
    names,
  );
  return { svg, width, height };
}
