import type { Assets, Rendition } from '../model/assets.ts';

/** A slot's picture for a web page, with its alt text. */
export function picture(
  assets: Assets,
  name: string,
): Pick<Rendition, 'src' | 'srcset' | 'width' | 'height' | 'alt'> | undefined {
  if (!Object.hasOwn(assets.pictures, name)) return undefined;
  const found = assets.pictures[name];
  if (!found?.src) return undefined;
  const { src, srcset, width, height, alt } = found;
  return { src, srcset, width, height, alt };
}
