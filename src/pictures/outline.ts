import type { Outline } from '../model/assets.ts';

export const STRIPS = 32;

/** `alpha` has one byte for each pixel. */
export function outlineOf(alpha: Uint8Array, width: number): Outline {
  const height = alpha.length / width;
  const outline: Outline = Array.from({ length: STRIPS }, () => [100, 0]);
  alpha.forEach((opacity, index) => {
    const strip = outline[Math.floor((Math.floor(index / width) * STRIPS) / height)];
    if (!strip || opacity < 24) return;
    strip[0] = Math.min(strip[0], Math.floor(((index % width) * 100) / width));
    strip[1] = Math.max(strip[1], Math.ceil((((index % width) + 1) * 100) / width));
  });
  return outline;
}
