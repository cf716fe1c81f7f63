import { expect, test } from 'vitest';
import { filesOf, openTab, useEditor, WITHOUT_PREVIEWS } from '../support/editor.ts';

const open = useEditor(WITHOUT_PREVIEWS);

/** Writes a store as version 1 did. Never change it: a later version must open it as it is. */
async function writeVersion1() {
  const request = indexedDB.open('rollfold-editor', 1);
  request.onupgradeneeded = ({ target: { result: made, transaction } }) => {
    made.createObjectStore('books', { keyPath: 'id' }).put({
      id: 'fen',
      title: 'Fen',
      folderName: 'fen',
      created: 1e12,
      changed: 1e12 + 9,
      stamps: new Map([
        ['a.md', 'one'],
        ['map.png', 'two'],
      ]),
      taken: new Map([['tab', 1]]),
    });
    made.createObjectStore('files').put('# Fen\n\nEels.\n', ['fen', 'a.md']);
    transaction.objectStore('files').put(Uint8Array.of(1, 2, 3), ['fen', 'map.png']);
    made
      .createObjectStore('versions', { keyPath: ['book', 'time'] })
      .put({ book: 'fen', time: 1e12, name: 'Playtest', files: new Map([['a.md', 'hash']]) });
    made.createObjectStore('contents').put('# Fen\n', ['fen', 'hash']);
    made.createObjectStore('folders');
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  const step = (number, at, before, inserted) => ({
    number,
    file: 'a.md',
    splice: { at, removed: '', inserted, before, after: '' },
    deletes: false,
  });
  localStorage.setItem(
    'rollfold-editor:1:journal:fen:tab',
    JSON.stringify([
      step(1, 6, '# Fen\n', '\nEels.\n'),
      step(2, 13, '# Fen\n\nEels.\n', 'Pike.\n'),
    ]),
  );
}

test('the editor opens version 1 of its store whole, with its journal and its versions', async () => {
  const first = await open({ 'a.md': '# A' });
  const base = first.url().split('#')[0];
  await first.goto(`${base}icon.svg`);
  await first.evaluate(
    () =>
      new Promise((done) => (indexedDB.deleteDatabase('rollfold-editor').onsuccess = () => done())),
  );
  await first.evaluate(writeVersion1);

  const page = await openTab(first, base);
  expect(await filesOf(page)).toEqual({ 'a.md': '# Fen\n\nEels.\nPike.\n', 'map.png': 3 });
  await page.getByRole('button', { name: 'Versions' }).click();
  await page.getByRole('button', { name: 'Playtest' }).click();
  await page.getByRole('button', { name: 'Restore this version' }).click();
  await expect.poll(() => filesOf(page)).toEqual({ 'a.md': '# Fen\n' });
});
