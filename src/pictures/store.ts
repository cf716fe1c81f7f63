import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { cachePath } from '../cache.ts';

/** A name for whatever is made from these bytes and settings. */
export function contentName(...inputs: unknown[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) {
    hash.update(input instanceof Uint8Array ? input : JSON.stringify(input ?? null));
  }
  return hash.digest('hex').slice(0, 16);
}

const checksum = (content: Uint8Array | string) =>
  `${Buffer.byteLength(content)} ${crc32(content)}`;

/**
 * The path of a cached file, made first if need be. A checksum lies beside each, since a full disk
 * or a cleaning tool can leave a file empty or cut short.
 */
export async function stored(
  name: string,
  make: () => Promise<Uint8Array | string> | string,
): Promise<string> {
  const file = cachePath('art', name);
  const isWhole = await Promise.all([readFile(file), readFile(`${file}.sum`, 'utf8')]).then(
    ([content, sum]) => checksum(content) === sum,
    () => false,
  );
  if (isWhole) return file;
  const content = await make();
  await mkdir(path.dirname(file), { recursive: true });
  await writeAtOnce(file, content);
  await writeAtOnce(`${file}.sum`, checksum(content));
  return file;
}

/** Builds may share the cache while they run, and none must read half a file. */
async function writeAtOnce(file: string, content: Uint8Array | string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, content);
  await rename(draft, file);
}
