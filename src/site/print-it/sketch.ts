import type { Element } from 'hast';
import { s } from 'hastscript';
import { arrow, leaf, path } from './shapes.ts';
import type { Sketch } from './steps.ts';

const DRAWINGS: Record<Sketch, () => Element[]> = {
  grey: () => DRAWINGS.zine(),
  zine: () => [
    leaf([76, 26], [92, -14], [0, 112], 'shade'),
    leaf([76, 26], [90, -7], [0, 112]),
    leaf([76, 26], [86, 0], [0, 112]),
    leaf([76, 26], [78, 10], [0, 112], 'front'),
  ],
  booklet: () => [
    leaf([122, 14], [74, 0], [0, 104], 'text'),
    leaf([84, 28], [74, 0], [0, 104], 'text'),
    leaf([44, 42], [74, 0], [0, 104], 'front'),
  ],
  spreads: () => [
    leaf([42, 26], [78, 0], [0, 108], 'text'),
    leaf([120, 26], [78, 0], [0, 108], 'text'),
  ],
  epub: () => [
    s('rect.card', { x: 76, y: 14, width: 88, height: 132, rx: 9 }),
    leaf([84, 23], [72, 0], [0, 104], 'text'),
    path('device', 'M110 137h20'),
  ],
  worksheet: () => [
    leaf(
      [66, 16],
      [92, 0],
      [0, 128],
      'blank',
      path(
        'type',
        'M7 11h36M21 24h22M21 36h22M21 48h22M7 61h36M7 18h8v7H7zM7 30h8v7H7zM7 42h8v7H7z',
      ),
    ),
    path('card', 'M134 104l4-16 44-48 11 10-44 48z'),
    path('paper', 'M134 104l4-16 11 10z'),
  ],
  cards: () => [
    leaf(
      [66, 16],
      [92, 0],
      [0, 128],
      'blank',
      path('type', 'M7 9h16v24H7zM27 9h16v24H27zM7 37h16v24H7zM27 37h16v24H27z'),
    ),
    path('card', 'M140 84l36 9-13 51-36-9z'),
  ],
  press: () => [
    leaf([46, 30], [70, 0], [0, 100], 'back'),
    leaf([116, 30], [8, 0], [0, 100]),
    leaf([124, 30], [70, 0], [0, 100], 'front'),
    path(
      'line',
      'M46 10v13M194 10v13M46 137v13M194 137v13M26 30h13M26 130h13M201 30h13M201 130h13',
    ),
  ],
  test: () => [
    leaf([44, 18], [76, 14], [0, 110], 2, path('head', 'M25 7l6 8h-4v6h-4v-6h-4z')),
    leaf([120, 32], [76, -14], [0, 110], 3, path('head', 'M25 7l6 8h-4v6h-4v-6h-4z')),
  ],
  'short-edge': () => [
    leaf([14, 60], [49, 0], [0, 70], 'back'),
    leaf([63, 60], [49, 0], [0, 70], 'front'),
    leaf([128, 60], [49, 0], [0, 70], 'text'),
    leaf([177, 60], [49, 0], [0, 70], 'text'),
    path('crease', 'M120 42v104'),
    arrow([76, 48], [164, 46], [120, 4]),
  ],
  'long-edge': () => [
    leaf([58, 10], [45, 0], [0, 63], 'back'),
    leaf([103, 10], [45, 0], [0, 63], 'front'),
    leaf([148, 150], [-45, 0], [0, -63], 2),
    leaf([103, 150], [-45, 0], [0, -63], 3),
    path('crease', 'M40 80h128'),
    arrow([160, 40], [163, 118], [212, 80]),
  ],
  feed: () => [
    leaf([72, 16], [64, 0], [0, 56]),
    s('rect.shade', { x: 42, y: 58, width: 124, height: 56, rx: 8 }),
    path('line', 'M62 96h84'),
    s('circle.head', { cx: 150, cy: 73, r: 3.5 }),
    path('paper', 'M72 96h64l12 50H60z'),
    path('type', 'M80 108h48M78 118h52M76 128h36'),
    arrow([160, 134], [152, 32], [252, 84]),
  ],
  stack: () => [
    ...[96, 72, 48, 24].map((y, index) =>
      s('g', [
        leaf(
          [56, y - 8],
          [70, 14],
          [-32, 42],
          index === 0 ? 'back' : index === 3 ? 'text' : 'blank',
        ),
        leaf(
          [126, y + 6],
          [70, -6],
          [-32, 42],
          index === 0 ? 'back' : index === 3 ? 'text' : 'blank',
        ),
      ]),
    ),
    arrow([214, 44], [214, 112]),
  ],
  fold: () => [
    leaf([122, 84], [92, 0], [-34, 60], 'back'),
    leaf([122, 81], [92, 0], [-34, 60]),
    leaf([122, 78], [92, 0], [-34, 60], 'text'),
    leaf([68, 22], [54, 56], [-34, 60], 'text'),
    path('card', 'M34 82l54 56v6L30 85z'),
    arrow([88, 22], [180, 62], [156, 2]),
  ],
  staple: () => [
    leaf([40, 50], [80, -10], [0, 100], 'back'),
    leaf([120, 40], [80, 10], [0, 100], 'front'),
    path('wire', 'M120 56v18M120 106v18'),
    path('line', 'M108 22v-12h24v12'),
    arrow([120, 17], [120, 30]),
  ],
  gather: () => [
    ...[30, 15, 0].map((step) =>
      s('g', [
        leaf([62 + step, 36 - step * 0.6], [84, 0], [0, 104], 'shade'),
        leaf([62 + step, 36 - step * 0.6], [76, 9], [0, 104], step === 0 ? 'front' : 'blank'),
      ]),
    ),
    path('move', 'M62 54c-12 0-12 30 0 30c-12 0-12 36 0 36M62 84C40 92 44 60 28 58'),
  ],
  trim: () => [
    leaf([66, 26], [94, 0], [0, 112]),
    leaf([66, 26], [88, 0], [0, 112]),
    leaf([66, 26], [81, 0], [0, 112], 'front'),
    path('cut', 'M147 8v144'),
    path('paper', 'M158 104l9-26 10 10z'),
    path('shade', 'M165 76l32-40 14 12-32 42z'),
  ],
  crease: () => [
    ...[5, 4, 3, 2].map((number, column) =>
      leaf([74 + column * 46, 80], [-46, 0], [0, -64], number),
    ),
    ...[6, 7, 8].map((number, column) => leaf([28 + column * 46, 80], [46, 0], [0, 64], number)),
    leaf([166, 80], [46, 0], [0, 64], 'front'),
    path('cut', 'M74 80h92'),
  ],
  'crease-16': () => [
    ...[9, 8, 7, 6, 10, 11, 4, 5, 13, 12, 3, 2, 14, 15, 16, 1].map((number, at) => {
      const [x, y] = [64 + (at % 4) * 28, 4 + Math.floor(at / 4) * 38];
      const face = number === 1 ? 'front' : number;
      return at % 8 < 4
        ? leaf([x + 28, y + 38], [-28, 0], [0, -38], face)
        : leaf([x, y], [28, 0], [0, 38], face);
    }),
    path('cut', 'M92 42h56M92 118h56M120 42v76M64 80h28M148 80h28'),
  ],
  pamphlet: () => [
    leaf([46, 16], [50, 14], [0, 112], 'text'),
    leaf([96, 30], [52, 0], [0, 112], 'text'),
    leaf([148, 30], [46, -14], [0, 112], 'text'),
  ],
  tuck: () => [
    leaf([42, 36], [54, 0], [0, 112], 2),
    leaf([96, 36], [54, 0], [0, 112], 3),
    leaf([150, 36], [30, -16], [0, 112], 4),
    arrow([200, 26], [126, 24], [164, -10]),
  ],
  close: () => [
    leaf([92, 24], [58, 0], [0, 116], 5),
    leaf([92, 24], [38, 14], [0, 116], 'front'),
    arrow([52, 70], [82, 100], [52, 100]),
  ],
  cut: () => [
    path('shade', 'M104 16l98-6v128l-98 6z'),
    leaf([150, 80], [-46, 0], [0, -64], 3),
    leaf([196, 80], [-46, 0], [0, -64], 2),
    leaf([104, 80], [46, 0], [0, 64], 8),
    leaf([150, 80], [46, 0], [0, 64], 'front'),
    path('cut', 'M104 80h46'),
    path('move', 'M50 71l48 18M50 89l48-18'),
    s('circle.move', { cx: 42, cy: 68, r: 8 }),
    s('circle.move', { cx: 42, cy: 92, r: 8 }),
  ],
  push: () => [
    leaf([86, 46], [34, -22], [0, 66], 'shade'),
    leaf([120, 24], [34, 22], [0, 66], 'shade'),
    leaf([42, 46], [44, 0], [0, 66], 6),
    leaf([86, 46], [34, 22], [0, 66], 7),
    leaf([120, 68], [34, -22], [0, 66], 8),
    leaf([154, 46], [44, 0], [0, 66], 'front'),
    arrow([8, 80], [31, 80]),
    arrow([232, 80], [209, 80]),
  ],
};

/** The words beside a sketch say all that it shows. */
export const sketch = (of: Sketch): Element =>
  s(
    'svg.sketch',
    { dataSketch: of, viewBox: '0 0 240 160', ariaHidden: 'true' },
    s('g', DRAWINGS[of]()),
  );
