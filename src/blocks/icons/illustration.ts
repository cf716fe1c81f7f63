import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Manner } from '../../model/look.ts';
import { chance, moved, type Point } from '../drawing/geometry.ts';
import { ROUND } from '../drawing/inks.ts';
import { FIGURES } from './figures.ts';
import { BACKDROPS, byDay, REACH } from './backdrops.ts';
import { token } from './token.ts';

/** A `badge` is a square one that will be small, a `band` is wide, and a `figure` or a tiny `token` has no backdrop. */
export type Format = 'square' | 'badge' | 'band' | 'figure' | 'token';

/** A subject, and one to each side of it. */
export const MOST_FIGURES = 3;

/** How large a figure is against its backdrop, and whether it stands on the ground there. */
const POSES: Record<Manner, { scale: number; stands?: true }> = {
  woodcut: { scale: 1.1, stands: true },
  blueprint: { scale: 1.12 },
  gilt: { scale: 0.9 },
  screen: { scale: 1.04 },
  photocopy: { scale: 1.12 },
  paint: { scale: 1.04, stands: true },
};

/** Icons, given as path data, as one picture in a manner. */
export function illustration(
  paths: string[],
  manner: Manner,
  format: Format,
): { svg: Element; ratio: number } {
  if (format === 'token') {
    const figure = token(paths[0] ?? '', manner, [0, 0], 100);
    return {
      svg: s('svg.illustration', { viewBox: '-50 -50 100 100', ...ROUND }, figure),
      ratio: 1,
    };
  }
  const half = paths.length > 1 ? REACH * 3 : format === 'band' ? REACH * 2.4 : REACH;
  const { scale, stands } = POSES[manner];
  const seed = paths[0]?.length ?? 0;
  const places = paths.length === 2 ? [-370, 370] : [0, -630, 630];
  const spots = paths.slice(0, MOST_FIGURES).map((d, index) => {
    const size = index > 0 && paths.length > 2 ? 0.72 : 1;
    const at: Point = [places[index] ?? 0, stands ? (1 - size) * 250 : 0];
    return { d, size, at, radius: 315 * size };
  });
  const figures = spots.map(({ d, size, at }) => {
    const tilt = manner === 'photocopy' ? ` rotate(${Math.round(chance(d.length) * 14 - 7)})` : '';
    const transform = `${moved(at)}${tilt} scale(${(scale * size).toFixed(3)}) translate(-256 -256)`;
    return s('g', { transform }, FIGURES[manner](d, format === 'badge' ? 1.8 : 1));
  });
  const reach = format === 'figure' ? Math.round(285 * scale) : REACH;
  const across = format === 'figure' ? reach : half;
  const backdrop =
    format === 'figure'
      ? []
      : s('g.illustration-setting', BACKDROPS[manner]({ half, spots, seed }));
  const viewBox = [-across, -reach, 2 * across, 2 * reach].join(' ');
  return {
    svg: s('svg.illustration', { viewBox, ...ROUND }, backdrop, byDay(figures)),
    ratio: across / reach,
  };
}
