import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, {
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { replaceFolder } from '../../src/host/node/output.ts';
import { checkout, folder, run } from '../support/book.ts';

const write = (name, text) => new Map([[name, text]]);
const setUp = (files) => {
  const root = folder({ 'book/rules.md': '# Rules', ...files });
  return { root, book: { dir: path.join(root, 'book') }, out: path.join(root, 'out') };
};

describe('the output folder', () => {
  test("replaces Rollfold's files and keeps the author's", async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, write('old.html', 'old'));
    await replaceFolder(out, book, write('pdf/booklet-faulty.pdf', ''), (old) => old);
    expect(filesIn(out)).toContain('old.html');
    writeFileSync(path.join(out, 'CNAME'), 'mine');
    await replaceFolder(out, book, write('new.html', 'new'));
    expect(filesIn(out)).toEqual(['.rollfold-output', 'CNAME', 'new.html']);
    expect(existsSync(path.join(out, 'pdf'))).toBe(false);
  });

  test('is left as it was when writing fails', async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, write('index.html', 'good'));
    // No file can be a folder as well.
    const failing = write('index.html', 'half').set('index.html/inner', '');
    await expect(replaceFolder(out, book, failing)).rejects.toThrow(/EEXIST|ENOTDIR/);
    expect(filesIn(out)).toEqual(['.rollfold-output', 'index.html']);
    expect(readFileSync(path.join(out, 'index.html'), 'utf8')).toBe('good');
  });

  test.each([
    ['book', 'holds the manuscript'],
    ['.', 'holds the manuscript'],
    ['link', 'holds the manuscript'],
    ['photos', 'holds files that Rollfold did not make'],
    ['photos/cat.jpg', 'is a file'],
    ['future', 'that this version cannot read'],
  ])('refuses %s, which %s', async (target, cause) => {
    const { root, book } = setUp({
      'photos/cat.jpg': 'cat',
      'future/.rollfold-output': '{"version":2}',
    });
    symlinkSync(book.dir, path.join(root, 'link'));
    const before = filesIn(root);
    await expect(replaceFolder(path.join(root, target), book, write('x', ''))).rejects.toThrow(
      cause,
    );
    expect(filesIn(root)).toEqual(before);
  });

  test('reads a version 1 marker, and removes nothing outside the folder for it', async () => {
    const marker = '{"version":1,"files":["old.html","../book/rules.md"]}';
    const { root, book, out } = setUp({ 'out/.rollfold-output': marker, 'out/old.html': '' });
    await replaceFolder(out, book, write('new.html', ''));
    expect(filesIn(root)).toEqual(['book/rules.md', 'out/.rollfold-output', 'out/new.html']);
  });
});

describe('one whole build stays', () => {
  const names = ['a.html', 'pdf/booklet.pdf', 'z/z.html'];
  const whole = (text, files = names) => new Map(files.map((name) => [name, text]));
  const contents = (out) => [
    readdirSync(out, { recursive: true }).sort(),
    filesIn(out).map((file) => readFileSync(path.join(out, file), 'utf8')),
  ];
  const failure = (code) => Object.assign(new Error(code), { code });
  /** The arguments for Node to run `code` with `replaceFolder`, `out` and `book` at hand. */
  const script = (out, book, code) => [
    '--input-type=module',
    '-e',
    `import fs from 'node:fs';
     import { replaceFolder } from ${JSON.stringify(path.join(checkout, 'src/host/node/output.ts'))};
     const [out, book] = ${JSON.stringify([out, book])};
     ${code}`,
  ];

  afterEach(() => vi.restoreAllMocks());

  test.each([
    ['pdf/booklet.pdf', 0],
    ['pdf/zine.pdf', 1],
  ])('when %s is in use', async (name, argument) => {
    const { book, out } = setUp();
    await replaceFolder(out, book, whole('old'));
    const before = contents(out);
    const rename = fs.renameSync;
    vi.spyOn(fs, 'renameSync').mockImplementation((...files) => {
      if (files[argument] === path.join(out, name)) throw failure('EBUSY');
      rename(...files);
    });
    await expect(
      replaceFolder(out, book, whole('new', [...names, 'new/b.html', 'pdf/zine.pdf'])),
    ).rejects.toThrow(`${path.join(out, name)} is in use or read-only (EBUSY). Close`);
    expect(contents(out)).toEqual(before);
  });

  test('when the disk fills as the marker is written', async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, whole('old'));
    const before = contents(out);
    vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
      fs.closeSync(fs.openSync(file, 'w'));
      if (text.includes('"version"')) throw failure('ENOSPC');
    });
    await expect(replaceFolder(out, book, whole('new'))).rejects.toThrow('ENOSPC');
    vi.restoreAllMocks();
    expect(contents(out)).toEqual(before);
    expect(await replaceFolder(out, book, whole('new', ['a.html']))).toEqual(names.slice(1));
  });

  test('when a build ends while another is under way', async () => {
    const { book, out } = setUp();
    await Promise.all(
      ['one.html', 'two.html'].map((name) => replaceFolder(out, book, write(name, ''))),
    );
    expect(filesIn(out)).toEqual(['.rollfold-output', expect.stringMatching(/^(one|two)\.html$/)]);
  });

  test('when two processes replace it over and over', async () => {
    const { book, out } = setUp();
    const builds = (name) => `
      for (let round = 0; round < 8; round++) await replaceFolder(out, book,
        new Map(Array.from({ length: 50 }, (_, at) => ['${name}' + at, ''])));`;
    const runs = ['a', 'b'].map((name) => run(process.execPath, script(out, book, builds(name))));
    expect((await Promise.all(runs)).map(({ code }) => code)).toEqual([0, 0]);
    const initials = readdirSync(out).map((name) => name[0]);
    expect(initials.sort().join('')).toMatch(/^\.(a{50}|b{50})$/);
  });

  test('when a build is killed', async () => {
    const { book, out } = setUp();
    await replaceFolder(out, book, whole('old'));
    const before = contents(out);
    const killed = `await replaceFolder(out, book, new Map([['half.html', '']]), () => {
      process.kill(process.pid, 'SIGKILL');
    });`;
    const env = { ...process.env, ROLLFOLD_CACHE: folder() };
    const child = spawn(process.execPath, script(out, book, killed), { env });
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
    const shown = filesIn(out).filter((file) => !file.startsWith('.rollfold-scratch-'));
    expect(shown.map((file) => readFileSync(path.join(out, file), 'utf8'))).toEqual(before[1]);

    // Its lock is given up once it is some seconds old.
    utimesSync(path.join(out, '.rollfold-scratch-lock'), 0, 0);
    await replaceFolder(out, book, whole('old'));
    expect(contents(out)).toEqual(before);
  });
});

test('a process leaves its scratch folder before removing it', async () => {
  const parent = folder();
  const code = `
    import { scratchFolder } from './src/host/node/scratch.ts';
    process.chdir(scratchFolder(${JSON.stringify(parent)}));
    process.on('exit', () => console.log(process.cwd()));`;
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', code]);
  expect([stdout.trim(), readdirSync(parent)]).toEqual([path.parse(parent).root, []]);
});
