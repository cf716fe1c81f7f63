import { hash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';

/** A place for files that can be made again. It is outside the manuscript, which may be read-only. */
export function cachePath(...parts: string[]): string {
  return path.join(
    process.env.ROLLFOLD_CACHE ?? envPaths('rollfold', { suffix: '' }).cache,
    ...parts,
  );
}

/**
 * The last value worked out for `subject`, which is good only while its key is the same. A cache that
 * is missing, torn or read-only costs time, and nothing else.
 */
export function cacheEntry<Value>(kind: string, subject: string, key: string) {
  const file = cachePath(kind, hash('sha256', subject));
  return {
    read: (): Promise<Value | undefined> =>
      readFile(file)
        .then((bytes) => deserialize(bytes) as { key: string; value: Value })
        .then((kept) => (kept.key === key ? kept.value : undefined))
        .catch(() => undefined),
    write: (value: Value): Promise<void> =>
      mkdir(path.dirname(file), { recursive: true })
        .then(() => writeFile(file, serialize({ key, value })))
        .catch(() => undefined),
  };
}
