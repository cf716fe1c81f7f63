/** `#bytes` in Node, whose own zlib is several times as quick as one in JavaScript. */
import { deflateSync } from 'node:zlib';
import type * as portable from '../browser/bytes.ts';

export const deflate: typeof portable.deflate = (bytes) => deflateSync(bytes, { level: 5 });

export const toLatin1: typeof portable.toLatin1 = ({ buffer, byteOffset, length }) =>
  Buffer.from(buffer, byteOffset, length).toString('latin1');

export const fromLatin1: typeof portable.fromLatin1 = (text) => Buffer.from(text, 'latin1');
