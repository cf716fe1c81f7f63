import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { build, cli, folder, rollfold, run } from '../support/book.ts';
import { userEnv } from '../support/env.ts';

const snapshot = (dir) =>
  filesIn(dir).map((file) => [file, readFileSync(path.join(dir, file), 'base64')]);

let out;
let good;
beforeAll(async () => {
  out = await build({ 'rules.md': '# Rules\n\nBe kind.\n' }, '--only', 'site');
  good = snapshot(out);
});

describe('a failed build says why, and leaves the last good output', () => {
  async function expectFailure(dir, message, { flags = ['--only', 'site'], env } = {}) {
    const { code, stderr } = await rollfold(['build', dir, '--out', out, ...flags], { env });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(code).toBe(1);
    expect(snapshot(out)).toEqual(good);
  }

  test('a missing folder', () => expectFailure(path.join(folder(), 'nowhere'), /nowhere/));

  test.each([
    ['an empty folder', {}, /chapters/],
    [
      'a bad setting',
      { 'a.md': '# A', 'book.yaml': 'title: A\nprint:\n  trim: a9\n' },
      /book\.yaml:3 .*a9/,
    ],
    ['broken MDX', { 'a.mdx': '# A\n\nText\n\n<Aside>\n\nNever closed\n' }, /a\.mdx:5 /],
    [
      'a missing import',
      { 'a.mdx': "# A\n\nimport Map from './Map.astro';\n\n<Map />\n" },
      /a\.mdx:3 .*Map\.astro/,
    ],
    [
      'an unknown name',
      { 'a.mdx': '# A\n\n{1 + 1}\n\nYou have {gold} coins.\n' },
      /a\.mdx:5 .*`gold` is not defined/,
    ],
    [
      'a broken component',
      {
        'a.mdx': "import B from './B.astro';\n\n# A\n\n<B />\n",
        'B.astro': '---\nconst a = 1;\nconst = 2;\n---\n',
      },
      /B\.astro:3 /,
    ],
    [
      'a broken module',
      { 'a.mdx': "import { n } from './n.js';\n\n# A\n\n{n}\n", 'n.js': '\nexport const n = ;\n' },
      /n\.js:2 /,
    ],
  ])('%s', (_, files, message) => expectFailure(folder(files), message));

  test('a missing browser', () =>
    expectFailure(folder({ 'a.md': '# A' }), /ROLLFOLD_BROWSER.*--only site/, {
      flags: [],
      env: { ROLLFOLD_BROWSER: path.join(folder(), 'chrome') },
    }));
});

test.each(['SIGINT', 'SIGTERM'])(
  '%s leaves the last good output and no browser',
  async (signal) => {
    const dir = folder();
    writeFileSync(
      path.join(dir, 'long.md'),
      `# Long\n\n${'A goblin counts his teeth again.\n\n'.repeat(3000)}`,
    );
    const child = spawn(process.execPath, [cli, 'build', dir, '--out', out], { env: userEnv });
    const closed = once(child, 'close');
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    await expect.poll(() => log, { timeout: 200_000 }).toMatch(/Laying out/);

    const processes = async () =>
      (await run('ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat=,comm='])).stdout
        .trim()
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .filter(([, , , state]) => !state.startsWith('Z'));
    const [browser] = (await processes()).find(
      ([, parent, , , name]) => +parent === child.pid && /chrom|edge/i.test(name),
    );
    child.kill(signal);

    expect((await closed)[0]).toBe(signal === 'SIGINT' ? 130 : 143);
    await expect
      .poll(async () => (await processes()).filter(([, , group]) => group === browser))
      .toEqual([]);
    expect(snapshot(out)).toEqual(good);
  },
);
