import {
  between,
  distance,
  leftOf,
  minus,
  plus,
  type Point,
  shaken,
  times,
} from '../../drawing/geometry.ts';
import type { Graph } from './graph.ts';

export interface Box {
  /** Its middle. */
  at: Point;
  size: Point;
}

/** In the order of the graph's places and ways. */
export interface Layout {
  places: Box[];
  ways: { points: Point[]; label: Box }[];
}

/** For each place, how many ways lie between it and each other. */
export function stepsBetween({ places, ways }: Graph): number[][] {
  const next = places.map((_, place) =>
    ways.flatMap(({ from, to }) => (from === place ? to : to === place ? from : [])),
  );
  return places.map((_, start) => {
    const steps = new Map([[start, 0]]);
    for (const [place, far] of steps)
      for (const other of next[place] ?? []) if (!steps.has(other)) steps.set(other, far + 1);
    return places.map((_, place) => steps.get(place) ?? Math.sqrt(places.length));
  });
}

/** Moves each place towards where the others would have it: stress majorization. */
function relaxed(start: Point[], steps: number[][]): Point[] {
  const points = [...start];
  for (let round = 0; round < Math.min(80, 3000 / points.length); round++) {
    for (const [index, point] of points.entries()) {
      let [x, y, total] = [0, 0, 0];
      for (let other = 0; other < points.length; other++) {
        const from = points[other];
        const far = steps[index]?.[other];
        if (!from || !far) continue;
        // Far places count as nearer than they are, so that a long road winds.
        const apart = distance(from, point) || 1;
        const isCrowded = apart < 0.9;
        const reach = (isCrowded ? 1 : Math.sqrt(far * Math.sqrt(far))) / apart;
        const weight = isCrowded ? 1 : 1 / (far * far);
        x += weight * (from[0] + (point[0] - from[0]) * reach);
        y += weight * (from[1] + (point[1] - from[1]) * reach);
        total += weight;
      }
      if (total > 0) points[index] = [x / total, y / total];
    }
  }
  return points;
}

const touches = (box: Box, at: Point, size: Point, gap: number) =>
  Math.abs(box.at[0] - at[0]) < (box.size[0] + size[0]) / 2 + gap &&
  Math.abs(box.at[1] - at[1]) < (box.size[1] + size[1]) / 2 + gap;

function boxRound(...points: Point[]): Box {
  const [xs, ys] = [points.map((point) => point[0]), points.map((point) => point[1])];
  const least: Point = [Math.min(...xs), Math.min(...ys)];
  const most: Point = [Math.max(...xs), Math.max(...ys)];
  return { at: between(least, most), size: minus(most, least) };
}

/** Where the line from a box's middle to a point leaves the box. */
const edgeOf = ({ at, size }: Box, [x, y]: Point) =>
  between(
    at,
    [x, y],
    Math.min(size[0] / 2 / Math.abs(x - at[0]), size[1] / 2 / Math.abs(y - at[1])),
  );

/** How far a way may bow to one side, and where along it its label may lie, best first. */
const BOWS = [0.1, -0.1, 0.35, -0.35, 0.7, -0.7];
const STOPS = [0.5, 0.35, 0.65];

/** Ways that cross no third place, with labels that touch nothing. Nothing, for want of room. */
function routed({ ways }: Graph, places: Box[], labels: Point[]): Layout | undefined {
  const isCrowded = places.some(({ at, size }, index) =>
    places.some((other, before) => before < index && touches(other, at, size, 10)),
  );
  if (isCrowded) return undefined;
  const taken = [...places];
  const used = new Set<string>();
  const laid: Layout['ways'] = [];
  for (const [index, { from, to }] of ways.entries()) {
    const [start, end, size = [0, 0]] = [places[from], places[to], labels[index]];
    if (!start || !end) return undefined;
    for (const bow of BOWS) {
      const bend = plus(
        between(start.at, end.at),
        leftOf(minus(end.at, start.at)),
        (from + to) % 2 ? bow : -bow,
      );
      const [a, b] = [edgeOf(start, bend), edgeOf(end, bend)];
      const along = (share: number) =>
        between(between(a, bend, share), between(bend, b, share), share);
      // A second way between two places takes another bow.
      const course = String(bend.map(Math.round));
      if (used.has(course) || distance(a, b) < 24) continue;
      const sweep = boxRound(a, bend, b);
      const isBlocked = places.some(
        (place) =>
          touches(place, sweep.at, sweep.size, 4) &&
          place !== start &&
          place !== end &&
          times(11, (step) => along(step / 10)).some((at) => touches(place, at, [0, 0], 4)),
      );
      if (isBlocked) continue;
      const at = STOPS.map(along).find(
        (stop) => !size[0] || !taken.some((box) => touches(box, stop, size, 9)),
      );
      if (!at) continue;
      used.add(course);
      if (size[0]) taken.push({ at, size });
      laid.push({ points: [a, bend, b], label: { at, size } });
      break;
    }
    if (laid.length <= index) return undefined;
  }
  return { places, ways: laid };
}

/** The cosine and sine of each turn that is tried, written out so that every engine has the same. */
const TURNS: Point[] = [
  [1, 0],
  [0.71, 0.71],
  [0, 1],
  [-0.71, 0.71],
  [0.92, 0.39],
  [0.39, 0.92],
  [-0.39, 0.92],
  [-0.92, 0.39],
];

/**
 * Ranks look like a chart. These are the same places spread as over country, turned several ways,
 * and each enlarged until it has room for its ways.
 */
export function scattered(graph: Graph, ranked: Layout, steps: number[][]): Layout[] {
  const points = relaxed(
    ranked.places.map(({ at }) => plus([0, 0], shaken(at, 25), 0.01)),
    steps,
  );
  const labels = ranked.ways.map(({ label }) => label.size);
  return TURNS.slice(0, Math.ceil(160 / points.length)).flatMap(([cos, sin]) => {
    for (let scale = points.length < 8 ? 115 : 75; scale < 600; scale *= 1.08) {
      const places = ranked.places.map(({ size }, index): Box => {
        const [x, y] = points[index] ?? [0, 0];
        return { at: [(x * cos - y * sin) * scale, (x * sin + y * cos) * scale * 0.85], size };
      });
      const layout = routed(graph, places, labels);
      if (layout) return layout;
    }
    return [];
  });
}
