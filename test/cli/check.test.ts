import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { folder, rollfold } from '../support/book.ts';
import { places } from '../support/manuscript.ts';

const check = (files, ...flags) => rollfold(['check', folder(files), ...flags]);
const warned = { 'a.md': '# A\n\n[x](gone.md)' };

test('a sound book passes, even strictly', async () => {
  expect(await check({ 'a.md': '# A' }, '--strict')).toEqual({
    code: 0,
    stdout: '',
    stderr: 'No problems in 1 chapter and 0 rollable tables.\n',
  });
});

test('a warning fails only under --strict', async () => {
  const { code, stderr } = await check(warned);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^a\.md:3 warning: No chapter matches `gone\.md`.* \[link-dead\]\n/);
  expect((await check(warned, '--strict')).code).toBe(1);
});

test('--json lists every problem in reading order, and an error fails', async () => {
  const { code, stdout } = await check({ ...warned, 'b.mdx': '<Nope />', 'c.mdx': '{' }, '--json');
  const messages = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(places(messages)).toEqual([
    'a.md:3 link-dead',
    'b.mdx:1 component-unknown',
    'c.mdx:1 mdx-syntax',
  ]);
  expect(Object.keys(messages[0])).toEqual([
    'rule',
    'severity',
    'file',
    'line',
    'message',
    'range',
    'subject',
  ]);
});

test.each([
  [{ ...warned, 'book.yaml': 'titel: A' }, 'book.yaml:1 settings-invalid'],
  [{}, '.:1 book-missing'],
])('--json still gives a list where no book loads', async (files, place) => {
  const { code, stdout } = await check(files, '--json');
  expect([code, places(JSON.parse(stdout))]).toEqual([1, [place]]);
});

test('a long chapter reads the same from the cache, a torn cache and after an edit', async () => {
  const long = `<Aside>\n\n${'Words and more words. '.repeat(300)}`;
  const [dir, cache] = [folder({ 'a.md': long }), folder()];
  const found = async () => {
    const { stdout } = await rollfold(['check', dir, '--json'], { env: { ROLLFOLD_CACHE: cache } });
    return places(JSON.parse(stdout));
  };
  expect([await found(), await found()].flat()).toEqual(Array(2).fill('a.md:1 component-in-md'));
  writeFileSync(path.join(dir, 'a.md'), `Text\n\n${long}`);
  expect(await found()).toEqual(['a.md:3 component-in-md']);
  const entries = globSync('store/content-*/**', { cwd: cache, absolute: true });
  expect(entries).toHaveLength(2);
  for (const entry of entries) writeFileSync(entry, '{"key');
  expect(await found()).toEqual(['a.md:3 component-in-md']);
});
