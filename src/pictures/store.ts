import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { cachePath } from '../cache.ts';

/** A name for whatever is made from these bytes and settings. */
export function fingerprint(...inputs: unknown[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) {
    hash.update(input instanceof Uint8Array ? input : JSON.stringify(input ?? null));
  }
  return hash.digest('hex').slice(0, 16);
}

/** The path of a cached file, made first if need be. Builds may share the cache while they run. */
export async function stored(
  name: string,
  make: () => Promise<Uint8Array | string> | string,
): Promise<string> {
  const file = cachePath('art', name);
  if (existsSync(file)) return file;
  const content = await make();
  await mkdir(path.dirname(file), { recursive: true });
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, content);
  await rename(draft, file);
  return file;
}
