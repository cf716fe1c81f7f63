import * as fc from 'fast-check';
import { toString } from 'hast-util-to-string';
import { expect, test } from 'vitest';
import { VFile } from 'vfile';
import { DiceError, rollTable, rowChances } from '../../src/engine/index.ts';
import { nameHeadings, settleTitle } from '../../src/markdown/resolve/headings.ts';
import { parseChapter } from '../../src/markdown/parse/index.ts';
import { findTables } from '../../src/tables/index.ts';
import { readKeys } from '../../src/tables/dice/keys.ts';
import { table } from './support.ts';
import { runChecks } from '../../src/check/index.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { readSettings } from '../../src/book/settings/read.ts';

const source = memorySource({});
const { settings } = readSettings(source, []);

async function find(value) {
  const file = new VFile({ path: 'a.md', value });
  const tree = await parseChapter(file);
  settleTitle(tree, undefined, 'A');
  nameHeadings(tree, file);
  const before = toString(tree);
  const pages = [{ slug: 'a', tree, file }];
  const found = findTables(pages);
  runChecks({ pages, tables: found, source, settings, host: nodeHost });
  return { tables: found.map(({ table }) => table), file, before, after: toString(tree) };
}

const pieces = (...words) =>
  fc.array(fc.constantFrom(...words), { maxLength: 3 }).map((each) => each.join(''));
const key = pieces(...'0 00 1 2 3 4 6 11 66 9999999 - – + , = < ( ) .'.split(' '), ' or less', ' ');
const label = fc.constantFrom(
  '',
  'd4',
  'd6+',
  '2d6',
  'd66',
  'd%',
  'd6/d6',
  'd0',
  '999d999',
  'd2!',
  'Roll',
  'Level',
);
const result = fc.oneof(
  key,
  label,
  fc.string({ maxLength: 8 }),
  pieces('Roll twice', '. ', '1d4', ' (', '[x](#a)', '<br>', '2 in 6'),
);
const row = (first) =>
  fc.tuple(first, result, fc.oneof(key, first), result).map((cells) => cells.join('|'));

test('any keys are read as rising runs, or not at all', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(key, fc.string({ unit: 'binary' }))), (texts) => {
      const runs = readKeys(texts).flatMap((each) => each?.runs ?? []);
      expect(runs.filter(({ min, max }) => !((min ?? -Infinity) <= (max ?? Infinity)))).toEqual([]);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test('any table is left plain or can be rolled, and loses no text', async () => {
  const counting = fc
    .array(row(fc.constant('')), { minLength: 2, maxLength: 6 })
    .map((rows) => rows.map((each, index) => index + 1 + each));
  const rows = fc.oneof(counting, fc.array(row(key), { maxLength: 6 }));
  let rolled = 0;
  await fc.assert(
    fc.asyncProperty(label, row(label), rows, fc.boolean(), async (heading, head, body, forced) => {
      const text = table(head, body);
      const { tables, before, after } = await find(
        `## ${heading}\n\n${forced ? `:::roller${text}:::` : text}`,
      );
      expect(after.replaceAll('\n', '')).toBe(before.replaceAll('\n', ''));
      for (const each of tables) {
        rolled++;
        expect(rowChances(each).reduce((sum, chance) => sum + chance, 0)).toBeLessThan(1 + 1e-9);
        expect(each.rows.every(({ cells }) => cells.length === each.columns.length)).toBe(true);
        try {
          rollTable(each, { seed: 1 });
        } catch (error) {
          expect(error).toBeInstanceOf(DiceError);
        }
      }
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(rolled).toBeGreaterThan(100);
});

test('any sharing-out of a die is read back, however it is set', async () => {
  const widths = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 4, maxLength: 12 });
  const setting = fc.constantFrom('down', 'across', 'folded');
  await fc.assert(
    fc.asyncProperty(
      widths,
      fc.constantFrom('-', '–', ' - ', '--'),
      setting,
      async (sizes, dash, set) => {
        let top = 0;
        const runs = sizes.map((size) => ({ min: top + 1, max: (top += size) }));
        const pairs = runs.map(({ min, max }, index) => [
          min === max ? min : min + dash + max,
          `r${index}`,
        ]);
        const half = Math.ceil(pairs.length / 2);
        const head = [`d${top}`, 'Omen'];
        const grid = {
          down: [head, ...pairs],
          across: [0, 1].map((side) => [head, ...pairs].map((pair) => pair[side])),
          folded: [
            [...head, ...head],
            ...pairs
              .slice(0, half)
              .map((pair, index) => [...pair, ...(pairs[half + index] ?? ['', ''])]),
          ],
        }[set];
        const { tables, file } = await find(table(grid.map((cells) => cells.join('|'))));
        expect(file.messages).toEqual([]);
        expect(tables.map(({ rows }) => rows)).toEqual([
          runs.map((run, index) => ({
            keys: [run],
            cells: [[{ type: 'text', text: `r${index}` }]],
          })),
        ]);
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});
