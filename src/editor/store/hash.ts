import { bytesToHex } from '@noble/hashes/utils.js';
import { bytesOf, type Content } from '../state/files.ts';

const ofBytes = new WeakMap<Uint8Array, string>();

/** By the browser's own SHA-256, which does not hold up typing. */
export async function hashOf(content: Content): Promise<string> {
  const bytes = bytesOf(content);
  const hash =
    ofBytes.get(bytes) ?? bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
  ofBytes.set(bytes, hash);
  return hash;
}
