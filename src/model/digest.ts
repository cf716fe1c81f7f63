import { sha1 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Host } from './host.ts';

export const sha1Of = (text: string): string => bytesToHex(sha1(utf8ToBytes(text)));

export const sha256Of = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

// A preview names the same fonts and pictures again after every edit.
const hashed = new WeakMap<Uint8Array, ReturnType<typeof sha256.create>>();

/** A name for whatever is made from this content with these settings. */
export function contentName(content: Uint8Array | string, ...settings: unknown[]): string {
  const bytes = typeof content === 'string' ? utf8ToBytes(JSON.stringify(content)) : content;
  const begun = hashed.get(bytes) ?? sha256.create().update(bytes);
  hashed.set(bytes, begun);
  const rest = settings.map((setting) => JSON.stringify(setting ?? null)).join('');
  return bytesToHex(begun.clone().update(utf8ToBytes(rest)).digest()).slice(0, 16);
}

/** What `make` gives, or gave before. The key must name all that shapes it. */
export async function cached<Value>(
  { cache }: Pick<Host, 'cache'>,
  key: string,
  make: () => Promise<Value>,
  isLasting: (value: Value) => boolean = () => true,
): Promise<Value> {
  const kept = (await cache.get(key)) as Value | undefined;
  if (kept !== undefined) return kept;
  const value = await make();
  if (isLasting(value)) await cache.set(key, value);
  return value;
}
