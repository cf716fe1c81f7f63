import type * as Dagre from '@dagrejs/dagre';
import { drawnOnce } from '../../drawing/drawn-once.ts';
import { plus, type Point } from '../../drawing/geometry.ts';
import { linesOf, roomFor } from '../lettering.ts';
import type { Graph, Place, Way } from './graph.ts';
import { type Box, type Layout, scattered, stepsBetween } from './scatter.ts';

export const NAME_SIZE = 12;
export const LABEL_SIZE = 10;

let dagre: typeof Dagre | undefined;

/** Most books have no use for the library, so the loader fetches it for those that do. */
export async function loadLayout(): Promise<void> {
  dagre ??= await import('@dagrejs/dagre');
}

export const nameLines = ({ name }: Place): string[] =>
  linesOf(name, Math.max(13, Math.sqrt(name.length) * 3));
export const labelLines = ({ label }: Way): string[] =>
  linesOf(label, Math.max(11, Math.sqrt(label.length) * 3));

/** The height of the picture or the spot above a place's name. */
export const markHeight = ({ icon }: Place, isFlow: boolean): number =>
  icon ? (isFlow ? 26 : 44) : isFlow ? 0 : 22;

function placeSize(place: Place, isFlow: boolean): Point {
  const [width, height] = roomFor(nameLines(place), NAME_SIZE);
  const mark = markHeight(place, isFlow);
  const [across, down] = isFlow ? [place.shape === 'box' ? 14 : 26, 14] : [4, 3];
  return [Math.max(width, mark) + across, height + mark + down];
}

function labelSize(way: Way): Point {
  const [width, height] = roomFor(labelLines(way), LABEL_SIZE);
  return [width && width + 4, height];
}

const isLoop = ({ from, to }: Way) => from === to;

/** The room for a way that returns to its own place, to the right of that place. */
const loopWidth = (way: Way) => labelSize(way)[0] + 26;

/** `isBackward` tells the ways that should be ranked from their end to their start. */
function inRanks(
  { places, ways, isFlow }: Graph,
  rankdir: NonNullable<Graph['direction']>,
  isBackward?: (way: Way) => boolean,
): Layout {
  if (!dagre) throw new Error('A point map was drawn before `loadLayout`');
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 18, edgesep: 12, ranksep: 34 });
  const loopRoom = (place: number, among: Way[]) =>
    among
      .filter((way) => isLoop(way) && way.from === place)
      .reduce((sum, way) => sum + loopWidth(way), 0);
  const nodes = places.map((place, index) => {
    const size = placeSize(place, isFlow);
    const node = { width: size[0] + 2 * loopRoom(index, ways), height: size[1], x: 0, y: 0 };
    graph.setNode(`p${index}`, node);
    return (): Box => ({ at: [node.x, node.y], size });
  });
  const edges = ways.map((way, index): (() => Layout['ways'][number]) => {
    const size = labelSize(way);
    // The library misplaces a loop, so it is only asked to leave room for one.
    if (isLoop(way)) {
      return () => {
        const {
          at,
          size: [width],
        } = nodes[way.from]?.() ?? { at: [0, 0], size };
        const [edge, reach] = [
          plus(at, [width / 2, 0]),
          loopRoom(way.from, ways.slice(0, index)) + 22,
        ];
        const points: Point[] = [
          [0, -6],
          [reach, -16],
          [reach, 16],
          [0, 6],
        ];
        return {
          points: points.map((point) => plus(edge, point)),
          label: { at: plus(edge, [reach + 2 + size[0] / 2, 0]), size },
        };
      };
    }
    const edge = {
      width: size[0],
      height: size[1],
      labelpos: 'c',
      x: 0,
      y: 0,
      points: [] as { x: number; y: number }[],
    };
    const [from, to] = isBackward?.(way) ? [way.to, way.from] : [way.from, way.to];
    graph.setEdge(`p${from}`, `p${to}`, edge, `w${index}`);
    return () => {
      const points = edge.points.map(({ x, y }): Point => [x, y]);
      const [start, end] = [from, to].map((place) => nodes[place]?.());
      const drawn = points.map((point, at) =>
        at === 0 ? clamped(point, start) : at === points.length - 1 ? clamped(point, end) : point,
      );
      return {
        points: from === way.from ? drawn : drawn.reverse(),
        label: { at: [edge.x, edge.y], size },
      };
    };
  });
  dagre.layout(graph);
  return { places: nodes.map((read) => read()), ways: edges.map((read) => read()) };
}

/** A way's end, brought in from the room that was left for loops and for pointed or round ends. */
function clamped([x, y]: Point, box: Box | undefined): Point {
  if (!box) return [x, y];
  const reach = box.size[0] / 2 - Math.min(12, (Math.abs(y - box.at[1]) / box.size[1]) * 24);
  return [Math.max(box.at[0] - reach, Math.min(box.at[0] + reach, x)), y];
}

/** The corner and the size of all that is drawn, with a margin. */
export function boundsOf({ places, ways }: Layout): [corner: Point, size: Point] {
  const boxes = [...places, ...ways.map(({ label }) => label).filter(({ size }) => size[0] > 0)];
  const points = [
    ...ways.flatMap((way) => way.points),
    ...boxes.flatMap(({ at, size }) =>
      [-0.5, 0.5].map((side): Point => [at[0] + size[0] * side, at[1] + size[1] * side]),
    ),
  ];
  const edge = (axis: 0 | 1, pick: typeof Math.min) =>
    Math.round(points.map((point) => point[axis]).reduce((a, b) => pick(a, b)));
  const [left, top] = [edge(0, Math.min) - 18, edge(1, Math.min) - 18];
  return [
    [left, top],
    [edge(0, Math.max) + 18 - left, edge(1, Math.max) + 18 - top],
  ];
}

/** How wide a page it needs, where it should leave some of that page to the text. */
function pageNeeded(layout: Layout): number {
  const [, [width, height]] = boundsOf(layout);
  return Math.max(width, height * 1.1);
}

const better = (a: Layout, b: Layout) => (pageNeeded(b) < pageNeeded(a) ? b : a);

function arrange(graph: Graph): Layout {
  if (graph.direction) return inRanks(graph, graph.direction);
  // A map's ways have no direction, so its ranks go outward from the first place.
  const steps = graph.isFlow ? [] : stepsBetween(graph);
  const [far = []] = steps;
  const isBackward = ({ from, to }: Way) => (far[from] ?? 0) > (far[to] ?? 0);
  const down = inRanks(graph, 'TB', isBackward);
  const country = graph.isFlow || graph.ways.some(isLoop) ? [] : scattered(graph, down, steps);
  if (country.length === 0) return better(down, inRanks(graph, 'LR', isBackward));
  const best = country.reduce(better);
  return pageNeeded(best) < Math.max(480, pageNeeded(down) * 1.25) ? best : down;
}

/** Where each place, way and label goes. No two of their boxes overlap. */
export const layOut = drawnOnce(arrange);
