/** `#bytes` in a browser. */
import { strFromU8, strToU8, zlibSync } from 'fflate';

export const deflate = (bytes: Uint8Array): Uint8Array => zlibSync(bytes, { level: 3 });

/** A character for each byte. */
export const toLatin1 = (bytes: Uint8Array): string => strFromU8(bytes, true);

export const fromLatin1 = (text: string): Uint8Array => strToU8(text, true);
