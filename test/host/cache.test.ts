import { truncateSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test, vi } from 'vitest';
import { diskCache } from '../../src/host/node/cache.ts';
import { cached } from '../../src/model/digest.ts';
import { folder } from '../support/book.ts';

const contents = (dir) => globSync('content-*/**', { cwd: dir, absolute: true });

test.each([
  ['emptied', (file) => truncateSync(file, 0)],
  ['cut short', (file) => truncateSync(file, 3)],
  ['zeroed', (file) => writeFileSync(file, Buffer.alloc(9))],
])('an entry is made again, once, after it is %s', async (_, damage) => {
  const dir = folder();
  const make = vi.fn(async () => 'whole');
  const read = () => cached({ cache: diskCache(dir) }, 'font', make);
  expect([await read(), await read(), make.mock.calls.length]).toEqual(['whole', 'whole', 1]);
  contents(dir).forEach(damage);
  expect([await read(), await read(), make.mock.calls.length]).toEqual(['whole', 'whole', 2]);
});

test('past its limit, the oldest entries go', async () => {
  const dir = folder();
  const cache = diskCache(dir, 3500);
  for (const key of [1, 2, 3, 4, 5]) await cache.set(`${key}`, new Uint8Array(1000).fill(key));
  const kept = await Promise.all([1, 2, 3, 4, 5].map((key) => cache.get(`${key}`)));
  expect(kept.map((bytes) => bytes?.[0])).toEqual([undefined, undefined, 3, 4, 5]);
  expect(contents(dir)).toHaveLength(3);
});

// On Windows, the second of two renames on to one file fails.
test('editions that make the same font at once all get it', async () => {
  const cache = diskCache(folder());
  const make = async () => new Uint8Array(200_000).fill(7);
  const fonts = await Promise.all([1, 2, 3, 4].map(() => cached({ cache }, 'font', make)));
  expect(fonts.map(({ length }) => length)).toEqual(Array(4).fill(200_000));
});

test('a cache that cannot be written costs nothing but time', async () => {
  const cache = diskCache(`${folder({ file: '' })}/file/cache`);
  expect(await cached({ cache }, 'a', async () => 'made')).toBe('made');
});
