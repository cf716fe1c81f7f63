import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { folder, rollfold } from '../support/book.ts';

const TOWN = '# Town\n\nA bell rings. The miller is kind. :secret[Xyzzy did it.]\n';

function project(text = TOWN, more = {}) {
  const cwd = folder({ 'content/town.md': text, 'content/book.yaml': 'title: Eelby', ...more });
  return {
    cwd,
    edit: (changed) => writeFileSync(path.join(cwd, 'content/town.md'), changed),
    has: (name) => existsSync(path.join(cwd, name)),
    read: (name) => readFileSync(path.join(cwd, name), 'utf8'),
    holding: (dir, pattern) =>
      filesIn(path.join(cwd, dir)).filter((name) =>
        pattern.test(readFileSync(path.join(cwd, dir, name), 'latin1')),
      ),
    async build(...flags) {
      const { code, stdout, stderr } = await rollfold(['build', ...flags], { cwd });
      expect(code, stderr).toBe(0);
      return stdout + stderr;
    },
  };
}

describe('whose copy', () => {
  test('a plain build makes both, apart, and zips only the players’', async () => {
    const { cwd, build, read, holding, has } = project();
    expect(await build('--only', 'site', '--zip')).toMatch(/Publish dist, .*Keep dist-referee/);
    expect(holding('dist', /xyzzy|dist-referee|noindex/i)).toEqual(['404.html']);
    expect(read('dist/404.html')).not.toMatch(/xyzzy|dist-referee/i);
    expect(read('dist-referee/town.html')).toMatch(/noindex.*Xyzzy/s);
    const zipped = unzipSync(readFileSync(path.join(cwd, 'dist/site.zip')));
    expect(Buffer.from(zipped['town.html']).toString()).toBe(read('dist/town.html'));
    expect(has('dist-referee/site.zip')).toBe(false);
  });

  test.each([
    [['--out', 'x'], 'x', false, /players' copy.*add --referee/],
    [['--players'], 'dist', false, /players' copy/],
    [['--referee'], 'dist-referee', true, /referee's copy.*don't publish/],
    [['--referee', '--out', 'x'], 'x', true, /referee's copy/],
  ])('%j writes %s alone', async (flags, dir, isWhole, said) => {
    const { build, read, has } = project();
    expect(await build('--only', 'site', ...flags)).toMatch(said);
    expect(['dist', 'dist-referee', 'x'].filter(has)).toEqual([dir]);
    expect(read(`${dir}/town.html`).includes('Xyzzy')).toBe(isWhole);
  });

  test('a book with no secrets has one copy, and nothing is said of it', async () => {
    const { build, has } = project('# Town\n\nA bell rings.\n');
    expect(await build('--only', 'site')).not.toMatch(/player|referee/);
    expect(['dist', 'dist-referee'].filter(has)).toEqual(['dist']);
  });

  test('a slip in the only secret stops the build', async () => {
    const { cwd, has } = project('# Town\n\nA bell rings. secret[Xyzzy did it.]\n');
    const { code, stderr } = await rollfold(['build', '--only', 'site'], { cwd });
    expect([code, has('dist')]).toEqual([1, false]);
    expect(stderr).toContain('town.md:3');
  });
});

describe('outputs that were not asked for', () => {
  const EPUB = ['--out', 'out', '--only', 'epub'];
  const SITE = ['--out', 'out', '--only', 'site'];

  test('stay, are offered by the site, and are said to be out of date after an edit', async () => {
    const { build, edit, has, read } = project();
    await build(...EPUB);
    expect(await build(...SITE)).not.toContain('out of date');
    expect(read('out/print-it.html')).toContain('href="book.epub"');
    edit(TOWN.replace('bell rings', 'gong sounds, and it is loud'));
    expect(await build(...SITE)).toContain('now out of date: epub');
    expect(await build(...EPUB)).not.toContain('out of date');
    expect(['out/book.epub', 'out/town.html'].filter(has)).toHaveLength(2);
  });

  test.each([
    ['they are the referee’s', ['--referee'], TOWN],
    ['more has been made secret since', [], TOWN.replace('is kind', ':secret[is kind]')],
  ])('go from a players’ folder when %s', async (_, flags, text) => {
    const { build, edit, has } = project();
    await build(...EPUB, ...flags);
    edit(text);
    expect(await build(...SITE)).toContain("Removed, since they are not this copy's: book.epub.");
    expect(has('out/book.epub')).toBe(false);
  });

  test.each([
    ['stay in a book with no secrets', '# Town', true],
    ['go from a players’ copy', TOWN, false],
  ])('from a release that noted no copy, %s', async (_, text, stays) => {
    const { build, has } = project(text, {
      'out/.rollfold-output': '{"version":1,"files":["old.html","pdf/booklet.pdf"]}',
      'out/old.html': '',
      'out/pdf/booklet.pdf': '',
    });
    await build(...SITE);
    expect([has('out/pdf/booklet.pdf'), has('out/old.html')]).toEqual([stays, false]);
  });
});
