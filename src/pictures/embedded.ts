import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { cachePath } from '../cache.ts';

const EMBEDDED = /^data:image\/(avif|gif|jpe?g|png|svg|tiff|webp)(?:\+xml)?((?:;[^;,]*)*),/i;

/** What a message calls a picture. An embedded one's address is the whole picture. */
export const shortName = (reference: string): string =>
  reference.startsWith('data:') ? `${reference.slice(0, 14)}…` : reference;

/** Gives a picture that is written into the text, as Google Docs exports them, a file of its own. */
export function embeddedFile(reference: string): string | undefined {
  const [head, kind = '', parameters = ''] = EMBEDDED.exec(reference) ?? [];
  if (!head) return undefined;
  const digest = createHash('sha256').update(reference).digest('hex').slice(0, 24);
  const file = cachePath('embedded', digest, `picture.${kind.toLowerCase()}`);
  if (existsSync(file)) return file;

  const body = unescape(reference.slice(head.length));
  mkdirSync(path.dirname(file), { recursive: true });
  // Another build may be reading the cache, and must never see half a file.
  const part = `${file}.${process.pid}`;
  writeFileSync(part, body, parameters.endsWith(';base64') ? 'base64' : 'utf8');
  renameSync(part, file);
  return file;
}
