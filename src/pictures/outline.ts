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

/** Whether the visible pixels, of four bytes each, are nearly all dark. */
export function isLine(rgba: Uint8Array): boolean {
  let [shown, light] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = rgba.subarray(at, at + 4);
    shown += opacity;
    if (Math.max(red, green, blue) > 96) light += opacity;
  }
  return light < shown / 20;
}
