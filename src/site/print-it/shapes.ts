import type { Element } from 'hast';
import { s } from 'hastscript';

type Point = [number, number];

const GROUNDS = { blank: 'paper', text: 'paper', shade: 'shade', front: 'card', back: 'card' };
const LINES = 'M8 13h18M8 22h34M8 29h34M8 36h26M8 46h34M8 53h34M8 60h20';
const DEVICE =
  'M11 12h28M16 18h18M25 28l13 7.5v15l-13 7.5-13-7.5v-15zM25 35l7.5 12.5h-15zM25 28v7M38 50.5l-5.5-3M12 50.5l5.5-3M12 35.5l13-.5 13 .5M17.5 47.5l7.5 10.5 7.5-10.5';

export const path = (kind: string, d: string): Element => s('path', { class: kind, d });

/**
 * A page, from its top left corner. Its top edge and its left edge slant to show it in perspective.
 * Its face may be its number.
 */
export function leaf(
  at: Point,
  across: Point,
  down: Point,
  face: keyof typeof GROUNDS | number = 'blank',
  drawing?: Element,
): Element {
  // A page is drawn 50 by 70, then stretched to fit.
  const matrix = [across[0] / 50, across[1] / 50, down[0] / 70, down[1] / 70, ...at];
  const edge = `M${at.join()}l${across.join()} ${down.join()} ${-across[0]},${-across[1]}z`;
  return s(
    'g',
    path(typeof face === 'number' ? 'paper' : GROUNDS[face], edge),
    s(
      'g',
      { transform: `matrix(${matrix.map((value) => Number(value.toFixed(3))).join()})` },
      face === 'text' ? path('type', LINES) : [],
      face === 'front' ? path('device', DEVICE) : [],
      typeof face === 'number' ? s('text', { x: 25, y: 46 }, face) : [],
      drawing,
    ),
  );
}

/** The curve bends towards `via`. */
export function arrow(from: Point, to: Point, via = from): Element {
  const angle = (Math.atan2(to[1] - via[1], to[0] - via[0]) * 180) / Math.PI;
  const transform = `translate(${to.join()}) rotate(${Math.round(angle)})`;
  return s(
    'g',
    path('move', `M${from.join()} Q${via.join()} ${to.join()}`),
    s('path.head', { d: 'M4 0-7 5v-10z', transform }),
  );
}
