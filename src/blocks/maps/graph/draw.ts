import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Manner } from '../../../model/look.ts';
import {
  box,
  circle,
  curve,
  heading,
  leftOf,
  moved,
  plus,
  type Point,
  polygon,
  shaken,
} from '../../drawing/geometry.ts';
import {
  type Attributes,
  filled,
  INK,
  outlined,
  PAPER,
  ROUND,
  stroked,
  BRIGHT,
} from '../../drawing/inks.ts';
import { glyph } from '../../icons/glyph.ts';
import { token } from '../../icons/token.ts';
import { type Hand, HANDS } from '../hands.ts';
import { lettering } from '../lettering.ts';
import { backdropOf, groundOf } from '../backdrop.ts';
import type { Graph, Place, Way } from './graph.ts';
import {
  boundsOf,
  LABEL_SIZE,
  labelLines,
  layOut,
  markHeight,
  NAME_SIZE,
  nameLines,
} from './layout.ts';
import type { Box, Layout } from './scatter.ts';

const SECRET = { strokeDashArray: '3 3', dataSecret: '' };

/** `icons` gives an icon's path data. */
export function drawGraph(
  graph: Graph,
  manner: Manner,
  icons: (name: string | undefined) => string | undefined,
): { svg: Element; width: number; height: number } {
  const layout = layOut(graph);
  const hand = HANDS[manner];
  const [corner, [width, height]] = boundsOf(layout);
  const ground = graph.isFlow ? PAPER : groundOf(manner);
  const ways = layout.ways.flatMap((laid, index) => {
    const way = graph.ways[index];
    return way ? { way, laid } : [];
  });
  const places = layout.places.flatMap((laid, index) => {
    const place = graph.places[index];
    if (!place) return [];
    const parts = (graph.isFlow ? step : spot)(place, laid, manner, icons(place.icon));
    return s(
      place.href ? 'a.map-place-mark' : 'g.map-place-mark',
      { href: place.href, ariaLabel: place.href && place.name },
      parts,
    );
  });
  const svg = s(
    'svg.graph',
    { viewBox: [...corner, width, height].join(' '), ...ROUND, textAnchor: 'middle' },
    graph.isFlow ? [] : backdropOf(manner, corner, [width, height], (at) => isClear(at, layout)),
    ways.map(({ way, laid }) => s('g.map-way', path(way, laid.points, hand, graph.isFlow))),
    ways.flatMap(({ way, laid }) => label(way, laid.label, hand, ground)),
    places,
  );
  return { svg, width, height };
}

/** Whether scenery could stand at a point without touching the map itself. */
function isClear([x, y]: Point, { places, ways }: Layout): boolean {
  const trail = ({ points }: Layout['ways'][number]) =>
    points.slice(1).map((point, index): Box => {
      const last = points[index] ?? point;
      return {
        at: [(point[0] + last[0]) / 2, (point[1] + last[1]) / 2],
        size: [Math.abs(point[0] - last[0]), Math.abs(point[1] - last[1])],
      };
    });
  const isApart = ({ at, size }: Box) =>
    Math.abs(at[0] - x) > size[0] / 2 + 14 || Math.abs(at[1] - y) > size[1] / 2 + 11;
  return (
    places.every(isApart) && ways.every((way) => isApart(way.label) && trail(way).every(isApart))
  );
}

function path(
  { heads, stroke, secret }: Way,
  points: Point[],
  hand: Hand,
  isFlow: boolean,
): Element[] {
  const colour = secret === 'way' ? hand.mark : hand.line;
  const dashes = stroke === 'dotted' ? '0.1 4' : isFlow ? undefined : hand.trail;
  const width = stroke === 'thick' ? 3 : dashes?.startsWith('0.1') ? 2.4 : 1.4;
  const arrows = [points.toReversed(), points]
    .slice(0, heads)
    .map(([tip = [0, 0], before = tip]) => {
      const back = heading(tip, before);
      return polygon([
        tip,
        plus(plus(tip, back, 8), leftOf(back), 3.4),
        plus(tip, back, 6),
        plus(plus(tip, back, 8), leftOf(back), -3.4),
      ]);
    });
  return [
    ...stroked(curve(points), colour, width, {
      strokeDashArray: dashes,
      ...(secret === 'way' && SECRET),
    }),
    ...outlined(arrows.join(''), colour, 0.8, colour),
  ];
}

function label(way: Way, { at, size }: Box, hand: Hand, ground: string): Element[] {
  if (!way.label) return [];
  const plate = box(plus(at, size, -0.5), ...size);
  return [
    ...filled(plate, ground, way.secret && { stroke: hand.mark, strokeWidth: 0.8, ...SECRET }),
    ...lettering(labelLines(way), at, LABEL_SIZE, hand.typeScale, {
      fill: way.secret ? hand.mark : INK,
      fontStyle: 'italic',
    }),
  ];
}

const name = (place: Place, { at }: Box, mark: number, hand: Hand, fill: string) =>
  lettering(nameLines(place), plus(at, [0, mark / 2]), NAME_SIZE, hand.typeScale, {
    fill,
    fontWeight: 'bold',
  });

/** A place on a point map: a spot or a picture, over its name. */
function spot(place: Place, laid: Box, manner: Manner, icon: string | undefined): Element[] {
  const hand = HANDS[manner];
  const mark = markHeight(place, false);
  const at = plus(laid.at, [0, (mark - laid.size[1]) / 2 + 1]);
  const picture = icon
    ? [token(icon, manner, at, mark - 2)]
    : [
        ...outlined(circle(at, 8), PAPER, 1.6, hand.line),
        ...filled(
          circle(at, 4.6),
          manner === 'screen' || manner === 'photocopy' ? BRIGHT : hand.mark,
        ),
      ];
  return [
    ...filled(box(plus(laid.at, laid.size, -0.5), ...laid.size), 'none', {
      className: 'map-spot',
      pointerEvents: 'all',
      ...(place.secret && { stroke: hand.mark, ...SECRET }),
    }),
    ...picture,
    ...name(place, laid, mark, hand, place.secret ? hand.mark : INK),
  ];
}

/** A box in a flowchart. A decision has pointed ends, which hold more words than a diamond would. */
function step(place: Place, laid: Box, manner: Manner, icon: string | undefined): Element[] {
  const hand = HANDS[manner];
  const [[left, top], [width, height]] = [plus(laid.at, laid.size, -0.5), laid.size];
  const [right, foot, middle] = [left + width, top + height, laid.at[1]];
  const pointed: Point[] = [
    [left, middle],
    [left + 12, top],
    [right - 12, top],
    [right, middle],
    [right - 12, foot],
    [left + 12, foot],
  ];
  const shape = (paint: Attributes) =>
    place.shape === 'decision'
      ? s('path', { d: polygon(pointed.map((point) => shaken(point, hand.shake / 2))), ...paint })
      : s('rect', {
          x: left.toFixed(1),
          y: top.toFixed(1),
          width: width.toFixed(1),
          height,
          rx: place.shape === 'round' ? 14 : hand.corner,
          ...paint,
        });
  const mark = markHeight(place, true);
  const fill = place.shape === 'box' ? hand.floor : hand.spot;
  return [
    shape({
      fill: manner === 'photocopy' ? INK : (hand.shadow ?? hand.grid),
      transform: moved([2.5, 2.5]),
    }),
    shape({
      className: 'map-spot',
      fill,
      stroke: place.secret ? hand.mark : hand.line,
      strokeWidth: 1.3,
      ...(place.secret && SECRET),
    }),
    ...(icon
      ? [s('g', { transform: moved([laid.at[0], top + 18]) }, glyph(icon, 24, hand.mark))]
      : []),
    ...name(place, laid, mark, hand, INK),
  ];
}
