import type { Element } from 'hast';
import type { Manner } from '../../model/look.ts';
import {
  box,
  chance,
  divided,
  line,
  plus,
  type Point,
  polygon,
  shaken,
  times,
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
} from '../drawing/inks.ts';

const GROUNDS: Partial<Record<Manner, string>> = {
  gilt: tint(GOLD, 12),
  screen: tint(INK, 5),
  paint: tint(LEAF, 20),
};

export const groundOf = (manner: Manner): string => GROUNDS[manner] ?? PAPER;

/** The sheet that a point map is drawn on: its border, and marks where it is `clear`. They stand for nothing. */
export function backdropOf(
  manner: Manner,
  corner: Point,
  [width, height]: Point,
  isClear: (at: Point) => boolean,
): Element[] {
  const inset = (by: number): Point[] =>
    [
      [by, by],
      [width - by, by],
      [width - by, height - by],
      [by, height - by],
    ].map(([x = 0, y = 0]) => plus(corner, [x, y]));
  const frame = (by: number) => polygon(inset(by));
  const pitch = Math.max(30, Math.max(width, height) / 30);
  const lattice = times(Math.floor((height - 30) / pitch), (row) =>
    times(Math.floor((width - 30) / pitch), (column) =>
      plus(corner, [column * pitch + 30, row * pitch + 30]),
    ),
  ).flat();
  const strewn = (draw: (at: Point) => string, share: number) =>
    lattice
      .filter((at) => chance(...at) < share)
      .map((at) => shaken(at, 9))
      .filter(isClear)
      .map(draw)
      .join('');
  const tuft = (at: Point) =>
    [-1, 0, 1]
      .map((blade) =>
        line(plus(at, [blade * 1.6, 2]), plus(at, [blade * 3.6, Math.abs(blade) - 3])),
      )
      .join('');
  const ground = groundOf(manner);

  const sheets: Record<Manner, () => Element[]> = {
    woodcut: () => [
      ...stroked(frame(1), INK, 1.6, SHARP),
      ...stroked(frame(3.5), INK, 4, { ...SHARP, strokeDashArray: '22 22' }),
      ...stroked(frame(5.5), INK, 0.6, SHARP),
      ...stroked(
        strewn((at) => tuft(at) + line(plus(at, [-7, 3.5]), plus(at, [7, 3.5])), 0.5),
        tint(INK, 60),
        0.6,
      ),
    ],
    blueprint() {
      const rules = [
        ...times(Math.floor(width / 14), (step) =>
          line(plus(corner, [step * 14 + 7, 1]), plus(corner, [step * 14 + 7, height - 1])),
        ),
        ...times(Math.floor(height / 14), (step) =>
          line(plus(corner, [1, step * 14 + 7]), plus(corner, [width - 1, step * 14 + 7])),
        ),
      ];
      return [
        ...stroked(rules.join(''), tint(ACCENT, 18), 0.5),
        ...stroked(frame(1.5), ACCENT, 3, SHARP),
      ];
    },
    gilt: () => [
      ...outlined(frame(0.5), GOLD, 0.8),
      ...stroked(frame(3.5), ACCENT, 2.4, { ...SHARP, strokeDashArray: '14 14' }),
      ...outlined(frame(6.5), ground, 0.8),
      ...filled(
        strewn(
          (at) =>
            polygon([
              plus(at, [0, -3.5]),
              plus(at, [2.2, 0]),
              plus(at, [0, 3.5]),
              plus(at, [-2.2, 0]),
            ]),
          0.7,
        ),
        GOLD,
      ),
    ],
    screen: () => [
      ...outlined(frame(0.5), ground, 1),
      ...stroked(frame(3), INK, 4, { ...SHARP, strokeDashArray: '0.6 7.4' }),
      ...stroked(
        lattice
          .filter(isClear)
          .map(
            (at) =>
              line(plus(at, [-2.5, 0]), plus(at, [2.5, 0])) +
              line(plus(at, [0, -2.5]), plus(at, [0, 2.5])),
          )
          .join(''),
        tint(INK, 45),
        0.6,
      ),
    ],
    photocopy: () => [
      ...stroked(frame(5), BRIGHT, 5, { ...SHARP, transform: 'translate(2 2)' }),
      ...stroked(polygon(divided(inset(4), 9).map((at) => shaken(at, 1.1))), INK, 4, SHARP),
      ...filled(
        strewn((at) => box(at, 0.8 + chance(...at, 2) * 2), 0.7),
        INK,
      ),
    ],
    paint: () => [
      ...outlined(polygon(divided(inset(7), 40).map((at) => shaken(at, 1.5))), ground, 11, ground),
      ...stroked(strewn(tuft, 0.55), LEAF, 1.1),
      ...stroked(
        strewn((at) => line(plus(at, [7, -2]), plus(at, [7.1, -2])), 0.2),
        ACCENT_2,
        3,
      ),
    ],
  };
  return sheets[manner]();
}
