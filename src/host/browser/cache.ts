import { type DBSchema, openDB } from 'idb';
import type { Cache } from '../../model/host.ts';

/** In bytes. It shares the browser's allowance with the author's books, so it stays small. */
const LIMIT = 150 * 2 ** 20;

interface Schema extends DBSchema {
  values: { key: string; value: unknown };
  /** Apart from the values, so that they can be added up without being read. */
  sizes: { key: string; value: { key: string; size: number; time: number } };
}

const open = () =>
  openDB<Schema>('rollfold-cache', 1, {
    upgrade(database) {
      database.createObjectStore('values');
      database.createObjectStore('sizes', { keyPath: 'key' });
    },
  });

/** Makes room for what can't be made again. */
export async function emptyBrowserCache(): Promise<void> {
  try {
    const database = await open();
    await Promise.all([database.clear('values'), database.clear('sizes')]);
    database.close();
  } catch {
    // Then there is no room to be had here.
  }
}

export function browserCache(): Cache {
  const opened = open();

  async function put(key: string, value: unknown): Promise<void> {
    const size = value instanceof Uint8Array ? value.length : JSON.stringify(value).length;
    const change = (await opened).transaction(['values', 'sizes'], 'readwrite');
    const [values, sizes] = [change.objectStore('values'), change.objectStore('sizes')];
    async function write() {
      let used = size;
      const newestFirst = (await sizes.getAll()).sort((a, b) => b.time - a.time);
      const stale = newestFirst.filter((entry) => (used += entry.size) > LIMIT);
      await Promise.all(stale.flatMap((old) => [values.delete(old.key), sizes.delete(old.key)]));
      await Promise.all([values.put(value, key), sizes.put({ key, size, time: Date.now() })]);
    }
    await Promise.all([write(), change.done]);
  }

  return {
    get: (key) => opened.then((database) => database.get('values', key)).catch(() => undefined),
    set: (key, value) => put(key, value).catch(() => undefined),
  };
}
