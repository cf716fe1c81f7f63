import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, folder, rollfold, run } from '../support/book.ts';

const STACK = /^\s+at /m;
const book = {
  'caves.md': '# Caves\n\n| d4 | Noise |\n|---|---|\n| 1-2 | Drip |\n| 3-4 | Howl |\n',
};

describe('usage', () => {
  test('--help names every command', async () => {
    const { code, stdout } = await rollfold(['--help']);
    expect(code).toBe(0);
    for (const name of [
      'init',
      'dev',
      'build',
      'preview',
      'check',
      'tables',
      'roll',
      'odds',
      'export',
    ]) {
      expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
    }
  });

  test.each([
    [['biuld'], 'Did you mean build?'],
    [['build', '--only', 'site,poster'], 'Expected some of site,pdf,spreads,zine,press,epub'],
    [['build', '--only', 'pdf', '--zip'], 'add site to --only'],
    [['build', '--edition', 'gilt'], 'no edition "gilt"'],
    [['roll', 'd6', '--times', 'many'], 'Expected a whole number'],
    [['dev', '--port', '70000'], 'from 0 to 65535'],
  ])('%j exits with 2', async (args, message) => {
    const { code, stdout, stderr } = await rollfold(args, { cwd: folder(book) });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(STACK);
  });

  test('the folder defaults to content/ where there is one', async () => {
    const cwd = folder({ 'content/caves.md': book['caves.md'], 'notes.md': book['caves.md'] });
    const { stdout } = await rollfold(['tables', '--json'], { cwd });
    expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(['caves.md']);
  });

  test.each([['tables'], ['roll', 'caves/caves'], ['check']])(
    '%s loads neither Astro, sharp nor a browser driver',
    async (...args) => {
      const spy = `import { registerHooks } from 'node:module';
        registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
      const cwd = folder({ ...book, '.spy.mjs': spy });
      const { code, stderr } = await run(
        process.execPath,
        ['--import', './.spy.mjs', cli, ...args],
        { cwd },
      );
      expect(code).toBe(0);
      expect(stderr).toContain('node_modules/commander/');
      expect(stderr).not.toMatch(/node_modules\/(astro|vite|sharp|playwright-core)\//);
    },
  );
});

describe('init', () => {
  test('writes a book that passes a strict check', async () => {
    const cwd = folder();
    const { stdout } = await rollfold(['init', 'my zine'], { cwd });
    expect(stdout).toContain("build 'my zine'");
    expect(await rollfold(['check', 'my zine', '--strict', '--json'], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\[\]\s*$/),
    });
  });

  test('--github adds only the workflow to a book in content/, and points to that', async () => {
    const cwd = folder({ 'content/a.md': '# A\n' });
    const { stdout } = await rollfold(['init', '--github'], { cwd });
    expect(readdirSync(cwd)).toEqual(['.github', 'content']);
    expect(stdout).toContain('rollfold build content');
  });

  test('overwrites nothing', async () => {
    const dir = folder({ 'book.yaml': 'title: Mine\n' });
    const { code, stderr } = await rollfold(['init', dir]);
    expect(code).toBe(1);
    expect(stderr).toContain('already has book.yaml');
    expect(readdirSync(dir)).toEqual(['book.yaml']);
    expect(readFileSync(path.join(dir, 'book.yaml'), 'utf8')).toBe('title: Mine\n');
  });
});
