import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Manner } from '../../model/look.ts';
import {
  between,
  blob,
  box,
  chance,
  circle,
  curve,
  divided,
  leftOf,
  line,
  moved,
  plus,
  type Point,
  polar,
  polygon,
  shaken,
  times,
  TURN,
} from '../drawing/geometry.ts';
import {
  ACCENT,
  ACCENT_2,
  filled,
  GOLD,
  INK,
  LEAF,
  outlined,
  PAPER,
  SHARP,
  stroked,
  tint,
  BRIGHT,
  WATER,
} from '../drawing/inks.ts';

/** A picture is this far from its middle to its top, and a square one as far to each side. */
export const REACH = 360;

export interface Stage {
  /** From the middle to each side. */
  half: number;
  /** The middle and the radius of each figure. The first is the subject. */
  spots: { at: Point; radius: number }[];
  seed: number;
}

/** What is the same by day and by night, as a picture on paper would be. */
export const byDay = (...parts: (Element | Element[])[]): Element => s('g.by-day', ...parts);

/** A cut of the graver: a line that swells in the middle. */
const cut = (from: Point, to: Point, width: number) => {
  const side = leftOf(polar(Math.atan2(to[1] - from[1], to[0] - from[0])));
  return polygon([
    from,
    ...[0.25, 0.75].map((share) => plus(between(from, to, share), side, width / 2)),
    to,
    ...[0.75, 0.25].map((share) => plus(between(from, to, share), side, -width / 2)),
  ]);
};

const star = (at: Point, radius: number, points = 4, waist = 0.3) =>
  polygon(
    times(points * 2, (index) =>
      plus(at, polar((index / points / 2 - 0.25) * TURN, index % 2 ? radius * waist : radius)),
    ),
  );

const chamfered = (half: number, reach: number, corner: number): Point[] => [
  [corner - half, -reach],
  [half - corner, -reach],
  [half, corner - reach],
  [half, reach - corner],
  [half - corner, reach],
  [corner - half, reach],
  [-half, reach - corner],
  [-half, corner - reach],
];

const IVY =
  'M0 0C-14-4-30 4-34-12-24-16-22-20-26-32-12-30-8-40 0-58 8-40 12-30 26-32 22-20 24-16 34-12 30 4 14-4 0 0z';

const ivy = (at: Point, angle: number, size: number, index: number) =>
  filled(IVY, [GOLD, ACCENT_2, GOLD, ACCENT][index % 4] ?? GOLD, {
    stroke: INK,
    strokeWidth: 3,
    transform: `${moved(at)} rotate(${Math.round((angle / TURN) * 360 + 90)}) scale(${size})`,
  });

function roundel({ at, radius }: Stage['spots'][number], field: string): Element {
  const lattice = times(15 * 15, (index): Point => [
    ((index % 15) - 7 + (Math.floor(index / 15) % 2) / 2) * 62,
    (Math.floor(index / 15) - 7) * 44,
  ]);
  const stars = lattice
    .filter(([x, y]) => x * x + y * y < (radius - 52) ** 2)
    .map((point) => star(plus(at, point), 10));
  const count = Math.round(radius / 7.5);
  const pearls = times(count, (index) =>
    circle(plus(at, polar((index / count) * TURN, radius - 17)), 6),
  );
  return byDay(
    outlined(circle(at, radius), GOLD, 5),
    outlined(pearls.join(''), PAPER, 2),
    outlined(circle(at, radius - 34), field, 5),
    stroked(circle(at, radius - 43), PAPER, 2),
    filled(stars.join(''), tint(GOLD, 70, field)),
  );
}

/** What each manner draws round its figures. */
export const BACKDROPS: Record<Manner, (stage: Stage) => Element[]> = {
  woodcut({ half, seed }) {
    const sky = times(38, (row) => {
      const y = row * 15 - 325;
      const reach = Math.sqrt(1 - (y / 335) ** 2) * (half - 15);
      const end = (side: number) =>
        side * reach * (1 - chance(seed, row, side) * (half > REACH ? 0.22 : 0.05));
      return cut([end(-1), y], [end(1), y], 1.5 + row * 0.13);
    });
    const ground = times(8, (row) =>
      times(Math.round(half / 70), (index) => {
        const reach = (half - 40) * (1 - (row / 8.5) ** 2);
        const at: Point = [(chance(seed, row, index) * 2 - 1) * reach * 0.8, 248 + row * 12];
        const length = reach * 0.2 + 10;
        return cut(plus(at, [-length, 0]), plus(at, [length, 0]), 7 - row * 0.6);
      }),
    );
    const tufts = times(Math.round(half / 70), (index) => {
      const at: Point = [
        (index % 2 ? 1 : -1) * (half - 50 - chance(seed, index) * (half - 270)),
        252 + chance(index, seed) * 14,
      ];
      return times(5, (blade) =>
        cut(
          plus(at, [blade * 5, 0]),
          plus(at, [blade * 14 - 18, -26 - chance(index, blade) * 30]),
          4.5,
        ),
      );
    });
    return [...filled(sky.join(''), ACCENT), ...filled([ground, tufts].flat(2).join(''), INK)];
  },

  blueprint({ half }) {
    const [across, down] = [Math.floor((half - 20) / 42) * 42, 336];
    // Its corners step in by squares, as a hall's do on a plan.
    const inset = (from: number, most: number) =>
      Math.max(0, Math.min(2, 2 - (most - Math.abs(from)) / 42)) * 42;
    const corner: Point[] = [
      [across, down - 84],
      [across - 42, down - 84],
      [across - 42, down - 42],
      [across - 84, down - 42],
      [across - 84, down],
    ];
    const turned = (x: number, y: number) =>
      (x === y ? corner : corner.toReversed()).map(([a, b]): Point => [a * x, b * y]);
    const grid = [
      ...times((2 * across) / 42 - 1, (index) => index * 42 + 42 - across).map((x) =>
        line([x, inset(x, across) - down], [x, down - inset(x, across)]),
      ),
      ...times(15, (index) => index * 42 - 294).map((y) =>
        line([inset(y, down) - across, y], [across - inset(y, down), y]),
      ),
    ];
    return [
      byDay(
        filled(
          polygon([turned(1, 1), turned(-1, 1), turned(-1, -1), turned(1, -1)].flat()),
          ACCENT,
        ),
        stroked(grid.join(''), tint(ACCENT, 62), 2, SHARP),
      ),
    ];
  },

  gilt({ half, spots }) {
    const start = Math.max(...spots.map(({ at, radius }) => Math.abs(at[0]) + radius * 1.05));
    const sprays = [-1, 1].flatMap((side) => {
      const stem = times(Math.floor((half - start - 75) / 60) + 1, (step): Point => [
        side * (start - 10 + step * 60),
        step && (step % 2 ? -34 : 34),
      ]);
      const leaves = stem.slice(1).map((at, step) => {
        const angle = Math.atan2(at[1] * 2, side * 40);
        const tip = plus(at, polar(angle, 62 - step * 5));
        return [
          ...stroked(line([at[0] - side * 14, at[1] / 3], tip), INK, 3.5),
          ...ivy(tip, angle, 1.5 - step * 0.08, step),
          ...outlined(circle([at[0], -at[1] * 1.5], 9), GOLD, 3),
        ];
      });
      return [...stroked(curve(stem), INK, 5), ...leaves.flat()];
    });
    const corners = times(4, (corner) =>
      [-1, 0, 1].flatMap((leaf) => {
        const angle = (corner / 4 + 1 / 8) * TURN + leaf * 0.17;
        const tip = polar(angle, leaf ? 350 : 385);
        return [
          ...stroked(line(polar(angle - leaf * 0.15, 335), tip), INK, 3.5),
          ...ivy(tip, angle + leaf * 0.6, leaf ? 0.85 : 1.35, leaf ? 0 : 1),
        ];
      }),
    );
    return [
      ...sprays,
      ...corners.flat(),
      ...spots.map(({ at, radius }, index) =>
        roundel({ at, radius: radius * 1.1 }, index ? ACCENT_2 : ACCENT),
      ),
    ];
  },

  screen({ half, spots, seed }) {
    const [across, down, dim] = [half - 12, REACH - 12, tint(PAPER, 22, INK)];
    const dials = spots.flatMap(({ at, radius }) => [
      circle(at, radius),
      circle(at, radius * 0.62),
      ...times(72, (tick) =>
        line(
          plus(at, polar((tick / 72) * TURN, radius)),
          plus(at, polar((tick / 72) * TURN, radius - (tick % 6 ? 9 : 22))),
        ),
      ),
    ]);
    const brackets = [-1, 1].flatMap((x) =>
      [-1, 1].map((y) =>
        line(
          [x * (across - 95), y * (down - 32)],
          [x * (across - 32), y * (down - 32)],
          [x * (across - 32), y * (down - 95)],
        ),
      ),
    );
    const start = Math.max(...spots.map(({ at, radius }) => Math.abs(at[0]) + radius)) + 40;
    const signal = [-1, 1].flatMap((side) =>
      times(Math.floor((across - 40 - start) / 16), (bar) => {
        const height = 6 + chance(seed, bar, side) ** 2 * 150;
        return line([side * (start + bar * 16), -height], [side * (start + bar * 16), height]);
      }),
    );
    return [
      byDay(
        outlined(polygon(chamfered(across, down, 26)), INK, 3, tint(PAPER, 45, INK)),
        stroked(line([-across, 0], [across, 0]) + line([0, -down], [0, down]), dim, 2),
        stroked(dials.join(''), tint(PAPER, 42, INK), 2.5),
        stroked(signal.join(''), BRIGHT, 6, SHARP),
        stroked(brackets.join(''), PAPER, 5, SHARP),
        filled(times(4, (lamp) => box([50 - across + lamp * 20, down - 62], 12)).join(''), BRIGHT),
      ),
    ];
  },

  photocopy({ half, seed }) {
    const edge = (angle: number, share: number): Point => [
      Math.cos(angle) * half * share,
      Math.sin(angle) * REACH * share,
    ];
    const count = Math.round(half / 24) * 2;
    const burst = times(count, (index) =>
      edge(
        ((index + chance(seed, index) * 0.6) / count) * TURN,
        index % 2 ? 0.66 + chance(index, seed) * 0.1 : 0.88 + chance(index, seed) * 0.12,
      ),
    );
    const torn = divided(burst, 18).map((point) => shaken(point, 3));
    const toner = times(Math.round(half / 5), (index) =>
      circle(
        edge(chance(seed, index, 1) * TURN, 0.75 + chance(seed, index, 2) * 0.23),
        1.2 + chance(seed, index, 3) ** 3 * 7,
      ),
    );
    return [
      ...filled(polygon(burst), BRIGHT, { transform: 'rotate(2) translate(8 8) scale(0.98)' }),
      ...filled(polygon(torn), INK, { transform: 'scale(0.95)' }),
      ...filled(toner.join(''), INK),
    ];
  },

  paint({ half, seed }) {
    const sky = times(14, (index) =>
      shaken(
        [Math.cos((index / 14) * TURN) * (half - 15), Math.sin((index / 14) * TURN) * 325 - 12],
        16,
        seed,
      ),
    );
    const hill = (middle: number, reach: number, top: number) =>
      `${curve([
        [middle - reach, 290],
        [middle - reach / 2, top],
        [middle + reach / 2, top],
        [middle + reach, 290],
      ])}Q${middle} 400 ${middle - reach} 290z`;
    const cloud = (at: Point) =>
      circle(at, 34) +
      circle(plus(at, [-38, 12]), 22) +
      circle(plus(at, [40, 9]), 25) +
      circle(plus(at, [8, 14]), 22);
    const meadow = times(Math.round(half / 30), (index): Point => [
      (chance(seed, index, 1) * 2 - 1) * half * 0.72,
      262 + chance(seed, index, 2) * 48,
    ]);
    const flowers = meadow.filter((_, index) => index % 2);
    const firs = times(Math.floor((half - REACH) / 70), (index) => {
      const [foot, size]: [Point, number] = [
        [(index % 2 ? 1 : -1) * (half - 150 - chance(seed, index) * 130), 262],
        34 + chance(index, seed) * 22,
      ];
      return times(3, (tier) =>
        polygon([
          plus(foot, [size * (tier * 0.2 - 1), -tier * size * 0.8]),
          plus(foot, [0, -size * (tier * 0.8 + 1.6)]),
          plus(foot, [size * (1 - tier * 0.2), -tier * size * 0.8]),
        ]),
      );
    });
    return [
      byDay(
        filled(blob(sky), tint(WATER, 22)),
        filled(circle([half * 0.52, -185], 66), tint(GOLD, 60)),
        filled(cloud([-half * 0.58, -140]) + cloud([half * 0.66, -125]), PAPER),
        filled(hill(-half * 0.3, half * 0.68, 140), tint(LEAF, 50)),
        filled(firs.flat().join(''), tint(LEAF, 50, ACCENT)),
        filled(hill(half * 0.04, half * 0.94, 195), tint(LEAF, 88)),
        stroked(
          meadow
            .map((at) =>
              line(plus(at, [-10, -14]), at, plus(at, [1, -20]), at, plus(at, [11, -13])),
            )
            .join(''),
          tint(LEAF, 55, ACCENT),
          4,
        ),
        outlined(
          flowers.map((at) => star(plus(at, [0, -24]), 10, 5, 0.5)).join(''),
          PAPER,
          5,
          PAPER,
        ),
        filled(flowers.map((at) => circle(plus(at, [0, -24]), 4.5)).join(''), ACCENT_2),
      ),
    ];
  },
};
