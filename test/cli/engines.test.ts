import { readFileSync } from 'node:fs';
import path from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { checkout } from '../support/book.ts';

const read = (name) => JSON.parse(readFileSync(path.join(checkout, name), 'utf8'));

test('every Node that Rollfold accepts is one that its dependencies accept', () => {
  const ours = read('package.json').engines.node;
  const needed = Object.entries(read('package-lock.json').packages).filter(
    ([, { dev, optional, engines }]) => !dev && !optional && engines?.node,
  );
  expect(needed.length).toBeGreaterThan(50);
  expect(needed.filter(([, { engines }]) => !subset(ours, engines.node))).toEqual([]);
});
