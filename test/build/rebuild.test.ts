import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { folder, rollfold } from '../support/book.ts';

const root = folder({
  'book/#1 toll?.mdx': `---\ntitle: Toll\nlayout: default\nfee: 7\n---\nimport { coin } from '../coins.js';\n\nPay {frontmatter.fee} {coin}.\n`,
  'coins.js': "export const coin = 'groats';\n",
});
const out = path.join(root, 'out');
const page = () =>
  readFileSync(
    path.join(
      out,
      filesIn(out).find((file) => /toll.*\.html$/.test(file)),
    ),
    'utf8',
  );

async function rebuild() {
  const { code, stderr } = await rollfold(
    ['build', 'book', '--out', 'out', '--only', 'site', '--zip'],
    { cwd: root },
  );
  expect(code, stderr).toBe(0);
  return stderr.includes('Nothing has changed') ? 'reused' : 'built';
}

/** Keeps the size and the modification time, as some sync tools do. */
function editQuietly(name, from, to) {
  const file = path.join(root, name);
  const { atime, mtime } = statSync(file);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  utimesSync(file, atime, mtime);
}

// Each test starts from a current build and leaves one, so any may run alone or first.
beforeAll(() => rebuild());

test('an unchanged book is not built again', async () => {
  expect(page()).toMatch(/(Pay|Owe) 7 (groats|ducats)\./);
  expect(await rebuild()).toBe('reused');
});

test('a changed chapter is built again', async () => {
  editQuietly('book/#1 toll?.mdx', 'Pay', 'Owe');
  expect(await rebuild()).toBe('built');
  expect(page()).toContain('Owe 7 ');
});

test('a changed import from outside the book is built again', async () => {
  editQuietly('coins.js', 'groats', 'ducats');
  expect(await rebuild()).toBe('built');
  expect(page()).toContain(' 7 ducats.');
});

test('an output that has lost a file is built again', async () => {
  rmSync(path.join(out, 'index.html'));
  expect(await rebuild()).toBe('built');
  expect(filesIn(out)).toContain('index.html');
});

test('--zip archives the whole site, with index.html at the top', () => {
  const archive = unzipSync(readFileSync(path.join(out, 'site.zip')));
  const site = filesIn(out).filter((file) => !['site.zip', '.rollfold-output'].includes(file));
  expect(Object.keys(archive).sort()).toEqual(site);
  expect(Buffer.from(archive['index.html'])).toEqual(readFileSync(path.join(out, 'index.html')));
});

test('both copies keep the id, and a book from another folder does not take it', async () => {
  const text = (title) => `# ${title}\n\n:secret[Eels]\n`;
  const cwd = folder({ 'a/README.md': '', 'b/README.md': '' });
  async function ids(book, title) {
    writeFileSync(path.join(cwd, book, 'README.md'), text(title));
    await rollfold(['build', book, '--only', 'site', '--zip'], { cwd });
    return ['dist', 'dist-referee'].map(
      (out) => /data-book="(.*?)"/.exec(readFileSync(path.join(cwd, out, 'index.html'), 'utf8'))[1],
    );
  }
  await ids('a', 'Moth Hunt');
  expect(await ids('a', 'Moth Chase')).toEqual(['moth-hunt', 'moth-hunt']);
  expect(await ids('b', 'Star Pigs')).toEqual(['star-pigs', 'star-pigs']);
});

test('a new title keeps the id of the last zip, and tells of any other change', async () => {
  const cwd = folder({ 'book/a.md': '# A\n' });
  async function built(settings, ...flags) {
    writeFileSync(path.join(cwd, 'book/book.yaml'), settings);
    const { stderr } = await rollfold(['build', 'book', '--only', 'site', ...flags], { cwd });
    const page = readFileSync(path.join(cwd, 'dist/a.html'), 'utf8');
    return [/data-book="(.*?)"/.exec(page)[1], /`id: .*?`/.exec(stderr)?.[0]];
  }
  expect(await built('title: Draft')).toEqual(['draft', undefined]);
  expect(await built('title: Salt Roads', '--zip')).toEqual(['salt-roads', '`id: draft`']);
  for (const title of ['Salt Ways', 'Salt Paths'])
    expect(await built(`title: ${title}`)).toEqual(['salt-roads', '`id: salt-roads`']);
  expect(await built('title: Sequel\nid: two', '--zip')).toEqual(['two', undefined]);
});
