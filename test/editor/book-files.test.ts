import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bookAmong } from '../../src/editor/open/book-files.ts';
import { entriesOfZip } from '../../src/editor/open/zip.ts';

const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, text.buffer ? text : strToU8(text)]),
      ),
      { level },
    ),
  );

async function opened(bytes) {
  const entries = await entriesOfZip(new File([bytes], 'fen.zip'));
  const { files, folderName } = await bookAmong(entries, 'fen.zip', 'fen');
  return { folderName, ...Object.fromEntries(files) };
}

/** Changes the size that a zip states for its first file, in both places. */
function stating(size, zip) {
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test('a zip gives its book as the command line would see it', async () => {
  const zip = zipOf({
    '__MACOSX/Marsh/._a.md': 'junk',
    'Marsh/.git/config': '',
    'Marsh/README.md': '# Project',
    'Marsh/content/a.md': '\uFEFF# Élan\r\n',
    'Marsh\\content\\maps\\b.md': '# B',
    'Marsh/content/dist/.rollfold-output': '{}',
    'Marsh/content/dist/old.md': '# Old',
  });
  expect(await opened(zip)).toEqual({
    folderName: 'Marsh',
    'a.md': '# Élan\n',
    'maps/b.md': '# B',
  });
});

test('a name in UTF-8 is read as that, though macOS does not mark it so', async () => {
  const zip = zipOf({ 'marée.md': '# A' });
  zip.writeUInt16LE(0, 6);
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
  expect(await opened(zip)).toHaveProperty(['marée.md']);
});

const many = Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.md`, '']));
const altered = Buffer.from(
  zipOf({ 'a.md': '# Eels' }, 0).toString('latin1').replace('Eels', 'Owls'),
  'latin1',
);

test.each([
  ['a path that climbs out', zipOf({ 'a.md': '', '../b.md': '' }), 'path can’t be used: ../b.md'],
  ['one that climbs by backslashes', zipOf({ 'a\\..\\..\\b.md': '' }), 'path can’t be used'],
  ['an absolute path', zipOf({ '/etc/a.md': '' }), 'path can’t be used'],
  ['a drive', zipOf({ 'C:/a.md': '' }), 'path can’t be used'],
  ['a very long path', zipOf({ [`${'a/'.repeat(130)}a.md`]: '' }), 'path can’t be used'],
  ['one name twice', zipOf({ 'a/b.md': '1', 'a\\b.md': '2' }), 'two files named a/b.md'],
  ['too many files', zipOf(many, 0), 'more than 5000 files'],
  ['too much', stating(2 ** 30, zipOf({ 'a.md': '# A' })), 'more than 300 MB'],
  ['more than it states', stating(9, zipOf({ 'a.md': 'a'.repeat(1e6) })), 'is damaged'],
  ['an altered byte', altered, 'is damaged'],
  ['its end cut off', zipOf({ 'a.md': '# A' }).subarray(0, 50), 'is damaged'],
  ['nothing of a zip', Buffer.from('Dear Sir'), 'is damaged, or is not a zip'],
  ['no chapters', zipOf({ 'index.html': '' }), 'has no chapters'],
  [
    'only a chapter that is no text',
    zipOf({ 'a.md': Uint8Array.of(255, 254, 0) }),
    'not plain text',
  ],
])('a zip with %s is refused', async (_, zip, reason) => {
  await expect(opened(zip)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining(reason),
  });
});
