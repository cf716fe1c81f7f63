/** Outlines in a square of 20 units, for boxes that are not square. */
export const TICK_SHAPES = {
  circle: 'M10 1.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17Z',
  diamond: 'M10 .8 19.2 10 10 19.2.8 10Z',
  triangle: 'M10 1.5 19 18H1Z',
  hex: 'M10 .8 18 5.4v9.2L10 19.2 2 14.6V5.4Z',
  heart: 'M10 18.5C4 13.5 1 10.5 1 6.7a4.6 4.6 0 0 1 9-1.4 4.6 4.6 0 0 1 9 1.4c0 3.8-3 6.8-9 11.8Z',
  shield: 'M2.5 1.5h15V9c0 5-3.5 8.2-7.5 10C6 17.2 2.5 14 2.5 9Z',
};
