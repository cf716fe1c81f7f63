import { expect, test } from 'vitest';
import { addressFromAfar } from '../../src/model/site-address.ts';

test.each([
  'https://example.com/book',
  'https://example.com/book/',
  'https://example.com/book/index.html',
])('a link from paper reaches the site that is published at %s', (url) => {
  expect(addressFromAfar('print-it.html#zine', url)).toBe(
    'https://example.com/book/print-it.html#zine',
  );
});

test('without a published site, only a link that names its host leads anywhere', () => {
  expect(addressFromAfar('print-it.html', undefined)).toBeUndefined();
  expect(addressFromAfar('//example.com/map', undefined)).toBe('https://example.com/map');
});
