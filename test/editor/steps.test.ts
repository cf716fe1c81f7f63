import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applySplice, spliceBetween } from '../../src/editor/store/splice.ts';
import { afterSteps, stepBetween } from '../../src/editor/store/steps.ts';
import { surplus } from '../../src/editor/store/thinning.ts';

const seeded = { seed: 25, numRuns: 2000 };

describe('a splice', () => {
  test('turns one text into the other, however repetitive, and through JSON', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'b', '\n', '🎲', '🎳'),
      maxLength: 90,
      size: 'max',
    });
    fc.assert(
      fc.property(text, text, (from, to) => {
        const splice = JSON.parse(JSON.stringify(spliceBetween(from, to)));
        expect(applySplice(from, splice)).toBe(to);
      }),
      seeded,
    );
  });

  test('keeps what two tabs type at once, each in one piece', () => {
    const text = '| 1 | Rat |\n'.repeat(6);
    const place = fc.nat(text.length);
    const put = (into, at, word) => into.slice(0, at) + word + into.slice(at);
    fc.assert(
      fc.property(place, place, (mine, theirs) => {
        let [own, stored] = [text, put(text, theirs, '§')];
        for (const [index, letter] of [...'MINE'].entries()) {
          const next = put(own, mine + index, letter);
          [own, stored] = [next, applySplice(stored, spliceBetween(own, next))];
        }
        expect(stored).toContain('§');
        expect(stored.replace('§', '')).toContain('MINE');
        expect(stored.replace(/[§MINE]/g, '')).toBe(text);
      }),
      seeded,
    );
  });

  test('follows its words when the text before them has grown', () => {
    const splice = spliceBetween('The eel bites. The end.', 'The pike bites. The end.');
    expect(applySplice('# Fen\n\nThe eel bites. The end.', splice)).toBe(
      '# Fen\n\nThe pike bites. The end.',
    );
  });

  test('keeps both where two tabs rewrite one word', () => {
    const splice = spliceBetween('A rat sings.', 'A mole sings.');
    expect(applySplice('A crow sings.', splice)).toBe('A molecrow sings.');
  });
});

describe('a file that one tab deletes', () => {
  const deletion = [stepBetween('a.md', 'Old words.', null, 1)];

  test('goes', () => expect(afterSteps('a.md', 'Old words.', deletion)).toBeNull());

  test('keeps what another tab has just written in it', () =>
    expect(afterSteps('a.md', 'Old new words.', deletion)).toContain('new'));

  test('comes back with what another tab then writes', () =>
    expect(afterSteps('a.md', null, [stepBetween('a.md', 'Old.', 'Old. New.', 1)])).toBe(' New.'));
});

test('versions thin out to one an hour, then one a day, and named ones stay', () => {
  const hour = 3_600_000;
  const now = 30 * 24 * hour;
  const versions = Array.from({ length: 30 * 24 * 2 }, (_, n) => ({
    time: (n * hour) / 2,
    name: n === 3 ? 'Playtest' : undefined,
  }));
  const dropped = new Set(surplus(versions, now));
  const keptOn = (day) =>
    versions.filter((each) => !dropped.has(each) && Math.floor(each.time / hour / 24) === day)
      .length;
  expect([0, 1, 25, 29].map(keptOn)).toEqual([2, 1, 24, 47]);
});
