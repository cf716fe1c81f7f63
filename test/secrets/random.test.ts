import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { afterAll, expect, test } from 'vitest';
import { build } from '../../src/build/build.ts';
import { buildHost } from '../../src/host/node/build-host.ts';
import { bookFor } from '../../src/model/for-edition.ts';
import { usesOf } from '../../src/model/picture-uses.ts';
import { renderTree } from '../../src/render/render.ts';
import { load } from '../support/manuscript.ts';
import { textOf } from '../support/unpacked.ts';
import { books } from './books.ts';

const SEED = Number(process.env.SEED ?? 22);
const RUNS = Number(process.env.RUNS ?? 60);

const forPlayers = (files) => load(files, [], { players: true });
const errorsOf = ({ messages }) => messages.filter(({ severity }) => severity === 'error');
const plainly = (text) => text.toLowerCase().replace(/\u00ad|&shy;|&#xad;/g, '');
const among = (words, text) => words.filter((word) => text.includes(word));

/** The chapters as the site and paper show them. Each picture is there, with no file. */
function shown(whole) {
  const [edition] = whole.editions;
  const book = bookFor(whole, edition);
  const picture = { src: 'a', srcset: '', print: 'a', width: 9, height: 3 };
  const assets = { pictures: new Proxy({}, { get: () => picture }), typefaces: [], files: {} };
  const trees = ['web', 'print'].flatMap((medium) =>
    book.chapters.map(({ tree }) => renderTree(tree, { book, edition, medium, assets })),
  );
  return plainly(trees.map((tree) => toHtml(tree)).join());
}

function expectSound(book, { open, shut, pictures }) {
  const html = shown(book);
  // Whatever an output is made from is in the book, but for its messages and the source.
  const all = html + JSON.stringify({ ...book, messages: [], source: undefined }).toLowerCase();
  expect(among(shut, all)).toEqual([]);
  expect(among(open, html)).toEqual(open);
  expect(usesOf(book)).toHaveLength(pictures.open);
}

const check = (options, test) =>
  fc.assert(
    fc.asyncProperty(books(options), async (made) => test(await forPlayers(made.files), made)),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );

test('players get every public word and no hidden one', { timeout: 600_000 }, () =>
  check({ slips: false, size: 4 }, (book, made) => {
    expect(errorsOf(book)).toEqual([]);
    expectSound(book, made);
  }),
);

test('after a slip they still do, or the build stops at a line', { timeout: 600_000 }, async () => {
  let stopped = 0;
  await check({ slips: true, size: 3 }, (book, made) => {
    const [error] = errorsOf(book);
    if (!error) return expectSound(book, made);
    stopped++;
    expect(error.file).toBe(made.slipped);
    expect(made.files[error.file].split('\n')[error.line - 1].trim()).not.toBe('');
  });
  expect(stopped).toBeGreaterThan(RUNS / 4);
});

const host = buildHost();
afterAll(() => host.printer.close());

test.each(await fc.sample(books({ slips: false, size: 7 }), { seed: SEED, numRuns: 2 }))(
  'no file of a whole build holds a hidden word or picture, in book %#',
  { timeout: 600_000 },
  async ({ files, open, shut, pictures }) => {
    const book = await forPlayers(files);
    const outputs = ['site', 'pdf', 'zine', 'epub'];
    const built = await build(book, host, { editions: book.editions, outputs });
    const texts = new Map();
    for (const [name, bytes] of built.files)
      texts.set(name, plainly(name + (await textOf(name, Buffer.from(bytes)))));

    expect(
      [...texts].filter(([, text]) => among(shut, text).length > 0).map(([name]) => name),
    ).toEqual([]);
    const inFiles = (pattern) =>
      [...texts].flatMap(([name, text]) => (pattern.test(name) ? text : [])).join();
    expect(among(open, inFiles(/\.(html|epub)$/))).toEqual(open);
    // Each of these leaves something out on purpose, such as the words for the other medium.
    for (const kind of [/booklet\.pdf$/, /zine-a4\.pdf$/, /\.epub$/, /search/])
      expect(among(open, inFiles(kind)).length, String(kind)).toBeGreaterThan(open.length * 0.7);
    const drawn = [...texts.keys()].flatMap(
      (name) => /^assets\/(\w+)-\d+\.webp$/.exec(name)?.[1] ?? [],
    );
    expect(new Set(drawn).size).toBe(pictures.open);
  },
);
