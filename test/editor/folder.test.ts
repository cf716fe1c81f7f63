import { expect, test } from 'vitest';
import {
  audit,
  edit,
  filesOf,
  loaded,
  openTab,
  useEditor,
  WITHOUT_PREVIEWS,
} from '../support/editor.ts';

const open = useEditor(WITHOUT_PREVIEWS);

// No test can press a button in the system's picker, so it gives a folder of the browser's own disk.
async function openWithFolder(files) {
  const page = await open({ 'own.md': '# Own\n' });
  await page.evaluate(async () => {
    const top = await navigator.storage.getDirectory();
    const folder = await top.getDirectoryHandle('fen', { create: true });
    globalThis.showDirectoryPicker = async () => folder;
  });
  await writeOutside(page, files);
  return page;
}

const writeOutside = (page, files) =>
  page.evaluate(async (files) => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('fen');
    for (const [name, text] of Object.entries(files)) {
      if (text === null) await folder.removeEntry(name);
      else {
        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await stream.write(text);
        await stream.close();
      }
    }
  }, files);

const onDisk = (page) =>
  page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('fen');
    const files = (await Array.fromAsync(folder.values())).filter(
      ({ name }) => !/crswap/.test(name),
    );
    const read = async (file) => [file.name, await (await file.getFile()).text()];
    return Object.fromEntries(await Promise.all(files.map(read)));
  });

async function workInPlace(files) {
  const page = await openWithFolder(files);
  await page.getByRole('link', { name: 'Books' }).click();
  await page.getByRole('button', { name: 'A folder, in place' }).click();
  await page.getByRole('button', { name: 'Saved to fen' }).waitFor();
  return page;
}

test('saves to a folder, keeps its line ends, and follows outside edits in every tab', async () => {
  const page = await workInPlace({ 'a.md': '# A\r\n', 'b.md': '# B\n', '.hidden': 'x' });
  const tab = await openTab(page);
  await edit(tab, { 'a.md': '# A\n\nEel.\n', 'b.md': null, 'c.md': '# C\n' });
  await expect
    .poll(() => onDisk(page))
    .toEqual({ 'a.md': '# A\r\n\r\nEel.\r\n', 'c.md': '# C\n', '.hidden': 'x' });

  await writeOutside(page, { 'a.md': '# A\n\nPike.\n', 'c.md': null, 'd.md': '# D\n' });
  for (const each of [page, tab]) {
    await expect.poll(() => filesOf(each)).toEqual({ 'a.md': '# A\n\nPike.\n', 'd.md': '# D\n' });
  }
});

test.each([
  ['Keep this editor’s', '# Mine\n', 'Theirs'],
  ['Keep the folder’s', '# Theirs\n', 'Mine'],
])(
  'overwrites nothing unasked, and after “%s” has the other as a version',
  async (answer, kept, lost) => {
    const page = await workInPlace({ 'a.md': '# A\n' });
    // Holding the folder's lock makes the two edits meet.
    await page.evaluate(
      () =>
        new Promise((held) =>
          navigator.locks.request(`rollfold-editor folder ${rollfold.manuscript.id}`, () => {
            held();
            return new Promise((release) => (globalThis.release = release));
          }),
        ),
    );
    await edit(page, { 'a.md': '# Mine\n' });
    await writeOutside(page, { 'a.md': '# Theirs\n' });
    await page.reload();
    await loaded(page);

    await page.getByRole('button', { name: 'Compare and choose' }).click();
    await page.getByRole('dialog').waitFor();
    expect(await audit(page)).toEqual([]);
    expect([await onDisk(page), await filesOf(page)]).toEqual([
      { 'a.md': '# Theirs\n' },
      { 'a.md': '# Mine\n' },
    ]);

    await page.getByRole('button', { name: answer }).click();
    await page.getByRole('button', { name: 'Saved to fen' }).waitFor();
    for (const read of [onDisk, filesOf])
      await expect.poll(() => read(page)).toEqual({ 'a.md': kept });
    await page.getByRole('button', { name: 'Versions' }).click();
    await page.getByRole('button', { name: /the folder’s a\.md/ }).click();
    expect(await page.locator('.comparison del').textContent()).toContain(lost);
  },
);

test('a folder that has gone is reported, and takes nothing of the book with it', async () => {
  const page = await workInPlace({ 'a.md': '# A\n' });
  await page.evaluate(async () =>
    (await navigator.storage.getDirectory()).removeEntry('fen', { recursive: true }),
  );
  await page.getByText('can’t be reached').waitFor();
  expect(await filesOf(page)).toEqual({ 'a.md': '# A\n' });
});

test('a book is put only into an empty folder', async () => {
  const page = await openWithFolder({ 'own.md': '# Another’s\n' });
  await page.getByRole('button', { name: 'Saved in this browser' }).click();
  await page.getByRole('button', { name: 'Choose an empty folder' }).click();
  await page.getByRole('button', { name: 'OK', exact: true }).click();
  expect(await onDisk(page)).toEqual({ 'own.md': '# Another’s\n' });

  await writeOutside(page, { 'own.md': null });
  await page.getByRole('button', { name: 'Choose an empty folder' }).click();
  await expect.poll(() => onDisk(page)).toEqual({ 'own.md': '# Own\n' });
});
