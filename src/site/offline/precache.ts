import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Element } from 'hast';
import type { Context } from '../../model/context.ts';

/** What the build tells an edition's service worker. URLs are relative to the edition's folder. */
export interface Precache {
  book: string;
  /** A file that is named by its content needs no revision. */
  files: { url: string; revision: string | null }[];
  /** For each size of a picture that isn't cached, the size that is. */
  standIns: Record<string, string>;
}

const ASSET = /^assets\//;

/** The service worker of an edition with these files, whose pages hold these elements. */
export function workerScript(
  files: [name: string, content: Uint8Array][],
  elements: Element[],
  { book, runtime }: Context,
): string {
  const standIns = otherSizes(elements);
  const listed = files.map(([name, content]) => ({
    url: name.split('/').map(encodeURIComponent).join('/'),
    revision: ASSET.test(name) ? null : bytesToHex(sha256(content)).slice(0, 12),
  }));
  const kept = listed.filter(({ url }) => !(url in standIns));
  const precache: Precache = { book: book.id, files: kept, standIns };
  return `const PRECACHE=${JSON.stringify(precache)};${runtime.worker}`;
}

/** Maps each URL in a `srcset` to the `src` beside it. */
function otherSizes(elements: Element[]): Precache['standIns'] {
  const pairs = elements.flatMap(({ properties: { src, srcSet } }) => {
    if (typeof src !== 'string' || !ASSET.test(src)) return [];
    const sizes = String(srcSet).match(/assets\/[^\s,]+/g) ?? [];
    return sizes.map((size) => [size, src] as const);
  });
  const kept = new Set(pairs.map(([, src]) => src));
  return Object.fromEntries(pairs.filter(([size]) => !kept.has(size)));
}
