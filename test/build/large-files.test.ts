import { truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { largeFiles } from '../../src/build/large-files.ts';
import { folder } from '../support/book.ts';

test('a file is named only when it is over Cloudflare’s limit', () => {
  const site = folder({ 'pdf/over.pdf': '', 'pdf/just.pdf': '' });
  truncateSync(path.join(site, 'pdf/just.pdf'), 25 * 2 ** 20);
  truncateSync(path.join(site, 'pdf/over.pdf'), 25 * 2 ** 20 + 1);
  expect(largeFiles(site).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^pdf\/over\.pdf is 25\.1 MiB, and Cloudflare/),
  ]);
});
