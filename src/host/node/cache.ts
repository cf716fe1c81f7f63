import { deserialize, serialize } from 'node:v8';
import { cachePath } from './cache-folder.ts';
import type { Cache } from '../../model/host.ts';

/** In bytes. All three editions of the bundled book take about a fifth of it. */
const LIMIT = 2 ** 30;

/** Looking over the whole cache is slow, so it is done about once for each such share that is written. */
const SHARE = 1 / 50;

// Loaded on first use, since `check` on a small book needs no cache.
const library = async () => (await import('cacache')).default;

/** A cache that checks each entry against its hash, and that several builds may use at once. */
export function diskCache(dir = cachePath('store'), limit = LIMIT): Cache {
  async function trim(): Promise<void> {
    const cacache = await library();
    const newestFirst = Object.values(await cacache.ls(dir)).sort((a, b) => b.time - a.time);
    let used = 0;
    const stale = newestFirst.filter(({ size }) => (used += size) > limit);
    for (const { key, integrity } of stale) {
      await cacache.rm.entry(dir, key);
      await cacache.rm.content(dir, integrity);
    }
  }

  return {
    async get(key) {
      const cacache = await library();
      try {
        return deserialize((await cacache.get(dir, key)).data) as unknown;
      } catch {
        // A torn file would stand in the way of its replacement, which has the same hash.
        const torn = await cacache.get.info(dir, key).catch(() => null);
        if (torn) await cacache.rm.content(dir, torn.integrity).catch(() => undefined);
        return undefined;
      }
    },
    async set(key, value) {
      const cacache = await library();
      const bytes = serialize(value);
      try {
        // Content that an entry no longer names would escape the limit.
        const replaced = await cacache.get.info(dir, key);
        if (replaced) await cacache.rm.content(dir, replaced.integrity);
        await cacache.put(dir, key, bytes);
        if (Math.random() < bytes.length / (limit * SHARE)) await trim();
      } catch {
        // The disk is full or read-only, or another build is writing the same entry.
      }
    },
  };
}
