import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { largeFiles, zipSite } from '../../src/build/hosting.ts';
import { folder, rollfold } from '../support/book.ts';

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

test('a large file obeys the book’s rules', async () => {
  const book = folder({
    'book.yaml': 'style: own.css\nrules: { host-file-size: error }\n',
    'own.css': 'p { cursor: url(large.cur), auto }',
    'large.cur': Buffer.alloc(25 * 2 ** 20 + 1),
    'a.md': '# A\n\nText.\n',
  });
  const out = path.join(folder(), 'out');
  const { code, stderr } = await rollfold(['build', book, '--out', out, '--only', 'site']);
  expect([code, existsSync(out)], stderr).toEqual([1, false]);
  expect(stderr).toContain('Cloudflare');
});
