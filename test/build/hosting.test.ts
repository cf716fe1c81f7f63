import { expect, test } from 'vitest';
import { largeFiles, zipSite } from '../../src/build/hosting.ts';

const sized = (sizes) => new Map(Object.entries(sizes).map(([name, length]) => [name, { length }]));

test('a file is named only when it is over Cloudflare’s limit', () => {
  const site = sized({ 'pdf/over.pdf': 25 * 2 ** 20 + 1, 'pdf/just.pdf': 25 * 2 ** 20 });
  expect(largeFiles(site).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^pdf\/over\.pdf is 25\.1 MiB, and Cloudflare/),
  ]);
});

test('a zip that itch.io would refuse is not made', () => {
  expect(() => zipSite(sized({ 'pdf/a.pdf': 200e6 + 1 }))).toThrow('pdf/a.pdf is 201 MB');
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [at, 0]));
  expect(() => zipSite(sized(many))).toThrow('1001 files');
});
