import type { Element } from 'hast';
import type { Point } from '../blocks/drawing/geometry.ts';
import {
  cropped,
  fenceIn,
  isDrawable as isPlan,
  readPlan,
  sizeOf,
} from '../blocks/maps/dungeon/plan.ts';
import { isDrawable, readGraph } from '../blocks/maps/graph/graph.ts';
import { boundsOf, layOut, NAME_SIZE } from '../blocks/maps/graph/layout.ts';
import { extentOf, NUMBER_SIZE } from '../blocks/maps/hex/draw.ts';
import { MOST_HEXES, readHexes } from '../blocks/maps/hex/hexes.ts';
import { pageSizeOf } from '../model/format.ts';
import { artProps } from '../model/placement.ts';
import { flag } from '../model/props.ts';
import { defineRule, eachBlock } from './rule.ts';

/** In millimetres: the usual margins, and those with a map's title and legend. */
const [SIDES, HEAD_AND_FOOT] = [30, 55];
const LEAST = 1.5;

/** A map's size, in its smallest part that must be read. */
function measure({
  tagName,
  children,
  properties,
}: Element): { size: Point; part: string } | undefined {
  if (tagName === 'Dungeon') {
    const plan = cropped(readPlan(fenceIn(children)));
    return isPlan(plan) ? { size: sizeOf(plan), part: 'squares' } : undefined;
  }
  if (tagName === 'HexMap') {
    const hexes = readHexes(children);
    if (hexes.length > MOST_HEXES || !hexes.some(({ at }) => at)) return undefined;
    const [, [width, height]] = extentOf(hexes);
    return { size: [width / NUMBER_SIZE, height / NUMBER_SIZE], part: 'numbers' };
  }
  const graph = readGraph(children, flag.safeParse(properties.arrows).data ?? false);
  if (!isDrawable(graph)) return undefined;
  const [, [width, height]] = boundsOf(layOut(graph));
  return { size: [width / NAME_SIZE, height / NAME_SIZE], part: 'letters' };
}

export const mapDense = defineRule({
  id: 'map-dense',
  severity: 'warning',
  summary: 'A map whose squares, letters or numbers would print under 1.5 mm.',
  check(manuscript, report) {
    const page = pageSizeOf(manuscript.settings.print);
    eachBlock(/^(Dungeon|HexMap|PointMap)$/, (map, file) => {
      const found = measure(map);
      if (!found) return;
      const share = (artProps.size.safeParse(map.properties.size).data ?? 100) / 100;
      const printed = Math.min(
        ((page.width - SIDES) * share) / found.size[0],
        (page.height - HEAD_AND_FOOT) / found.size[1],
      );
      if (printed >= LEAST) return;
      report(
        file,
        map,
        `This map is too dense for its page: its ${found.part} would print ${(Math.floor(printed * 10) / 10).toFixed(1)} mm high. ${share < 1 ? 'Give it a larger `size`, divide' : 'Divide'} it into several maps, or choose a larger \`print.trim\`.`,
      );
    })(manuscript, report);
  },
});
