import { expect, test } from 'vitest';
import { Renames } from '../../src/host/node/astro/dev/renames.ts';

const book = (text) => text.split(' ').map(([slug, title]) => ({ slug, title }));

test.each([
  ['by its title', ['aA bB', 'xB yA'], { a: 'y', b: 'x' }],
  ['alone, with a new title', ['aA bB', 'aA xX'], { b: 'x' }],
  ['never to a chapter that was there', ['aA bA', 'aA'], {}],
  ['there and back, with no loop', ['aA', 'xA', 'aA'], { x: 'a' }],
])('a renamed chapter is followed %s', (_, readings, moved) => {
  const renames = new Renames();
  readings.slice(1).forEach((after, at) => renames.note(book(readings[at]), book(after)));
  for (const slug of 'abxy') expect(renames.successorOf(slug)).toBe(moved[slug]);
});
