import { strFromU8, unzipSync } from 'fflate';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  audit,
  downloaded,
  edit,
  filesOf,
  loaded,
  openTab,
  useEditor,
  WITHOUT_PREVIEWS,
} from '../support/editor.ts';

const open = useEditor(WITHOUT_PREVIEWS);
const book = { 'book.yaml': 'title: Fen\n', 'a.md': '# A\n\nReeds.\n', 'b.md': '# B\n\nMud.\n' };
const textOf = (page, file = 'a.md') => expect.poll(async () => (await filesOf(page))[file]);

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  // It never answers.
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

/** Keeps the database busy, as a slow disk would, so that no save can finish in this tab. */
const stallStore = (page) =>
  page.evaluate(async () => {
    const request = indexedDB.open('rollfold-editor');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const books = request.result.transaction('books', 'readwrite').objectStore('books');
    const again = () => (books.count().onsuccess = again);
    again();
  });

async function setQuota(page, quotaSize) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
}

test('a first visit opens a sample, and what is typed in it outlasts a reload', async () => {
  const page = await open();
  await page.getByRole('heading', { level: 1, name: 'The Drowned Bell' }).waitFor();
  await page.getByRole('region', { name: 'Write' }).getByRole('textbox').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('Eels');
  await page.reload();
  await loaded(page);
  await textOf(page, '1-the-causeway.md').toMatch(/Eels$/);

  await page.getByRole('button', { name: 'Saved in this browser' }).click();
  await page.getByText('no copy on any server').waitFor();
  expect(await audit(page)).toEqual([]);
});

test.each([
  ['crashes', crash],
  ['is closed', (page) => page.close()],
])('a tab that %s before the database has its edits loses none', async (_, end) => {
  const page = await open(book);
  const address = page.url();
  await stallStore(page);
  await edit(page, { 'a.md': '# A\n\nTall reeds.\n' });
  await edit(page, { 'b.md': null, 'c.md': '# B\n\nMud.\n' });
  await end(page);
  const tab = await openTab(page, address);
  const expected = {
    'book.yaml': 'title: Fen\n',
    'a.md': '# A\n\nTall reeds.\n',
    'c.md': book['b.md'],
  };
  expect(await filesOf(tab)).toEqual(expected);
  expect(await filesOf(await openTab(tab))).toEqual(expected);
});

test('edits, reloads, closed tabs and crashes at random lose nothing, and repeat nothing', async () => {
  const first = await open(book);
  const [address, tabs, written] = [first.url(), [first, await openTab(first)], []];
  const write = (tab, file, share) => {
    written.push(`word${written.length}x`);
    return tab.evaluate(
      ([file, share, word]) => {
        const lines = rollfold.manuscript.text(file).split('\n');
        lines.splice(2 + Math.floor(share * (lines.length - 2)), 0, `- ${word};`);
        rollfold.manuscript.edit({ [file]: lines.join('\n') });
      },
      [file, share, written.at(-1)],
    );
  };
  const type = async (tab) => {
    written.push(`word${written.length}x`);
    await tab.getByRole('textbox', { name: /^Text of/ }).press('Control+End');
    await tab.keyboard.insertText(` ${written.at(-1)};`);
  };
  const ENDS = {
    reload: async (tab) => (
      await tab.reload(),
      await tab.waitForFunction(() => globalThis.rollfold),
      tab
    ),
    close: async (tab) => (await tab.close(), openTab(tab, address)),
    crash: async (tab) => (await crash(tab), openTab(tab, address)),
  };
  const spot = fc.tuple(
    fc.constantFrom('a.md', 'b.md'),
    fc.nat(9).map((n) => n / 10),
  );
  const round = fc.record({
    edits: fc.array(fc.tuple(fc.nat(1), spot), { minLength: 3, maxLength: 8 }),
    which: fc.nat(1),
    stalls: fc.boolean(),
    end: fc.constantFrom(...Object.keys(ENDS)),
  });

  for (const { edits, which, stalls, end } of await fc.sample(round, { seed: 25, numRuns: 8 })) {
    if (stalls) await stallStore(tabs[which]);
    await Promise.all(edits.map(([tab, [file, share]]) => write(tabs[tab], file, share)));
    await type(tabs[which]);
    tabs[which] = await ENDS[end](tabs[which]);
  }

  const final = await filesOf(await openTab(first, address));
  const found = (final['a.md'] + final['b.md']).match(/word\d+x/g);
  expect(found.toSorted()).toEqual(written.toSorted());
  for (const tab of tabs) await expect.poll(() => filesOf(tab)).toEqual(final);
});

test('a full store is said loudly, a backup still has everything, and saving resumes', async () => {
  const picture = 9_000_000;
  // Chromium remembers how much room is left, so the limit must come before the first save.
  const page = await open(book, { prepare: (page) => setQuota(page, picture - 1) });
  await page.evaluate((size) => {
    const noise = Uint8Array.from({ length: size }, () => Math.random() * 256);
    rollfold.manuscript.edit({ 'scan.bin': noise });
  }, picture);
  await edit(page, { 'a.md': '# A\n\nMore.\n' });
  await page.getByRole('alert').getByText('store is full').waitFor();
  expect(await audit(page)).toEqual([]);

  // The warning, and the unsaved work, stay when the book is closed.
  await page.getByRole('link', { name: 'Books' }).click();
  const zip = unzipSync(
    (await downloaded(page.getByRole('button', { name: 'Download a backup' }))).bytes,
  );
  expect(strFromU8(zip['fen/a.md'])).toBe('# A\n\nMore.\n');
  expect(zip['fen/scan.bin']).toHaveLength(picture);

  await setQuota(page, undefined);
  await page.getByText('store is full').waitFor({ state: 'detached' });
  const tab = await openTab(page, page.url().split('#')[0]);
  expect(await filesOf(tab)).toMatchObject({ 'a.md': '# A\n\nMore.\n', 'scan.bin': picture });
});

test('an open book is stored again, whole, if the browser clears its store', async () => {
  const page = await open(book);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await edit(page, { 'a.md': '# A\n' });
  await page.locator('[data-saving=false]').waitFor();
  expect(await filesOf(await openTab(page))).toEqual({ ...book, 'a.md': '# A\n' });
});

test('a store that a newer release has upgraded is left alone, and the author is told', async () => {
  const page = await open(book);
  await page.evaluate(
    () =>
      new Promise((resolve) => (indexedDB.open('rollfold-editor', 99).onsuccess = () => resolve())),
  );
  await edit(page, { 'a.md': '# A\n' });
  await expect
    .poll(() => page.getByRole('alert').allInnerTexts())
    .toContainEqual(expect.stringContaining('A newer release'));
});

test('an earlier version can be compared, restored, and the restoring undone', async () => {
  const page = await open(book);
  await edit(page, { 'a.md': '# A\n\nRushes.\n' });
  await edit(page, { 'b.md': null });
  await page.getByRole('button', { name: 'Versions' }).click();
  await page.getByRole('button', { name: '1 file differs' }).waitFor();
  expect(await audit(page)).toEqual([]);

  await page.getByRole('button', { name: '2 files differ' }).click();
  const changed = page.locator('.changed-file', { hasText: 'a.md' });
  expect(await changed.locator('del').textContent()).toBe('Only in this version: Reeds');
  expect(await changed.locator('ins').textContent()).toBe('Written since: Rushes');
  expect(await audit(page)).toEqual([]);

  await page.getByRole('button', { name: 'Restore this version' }).click();
  await expect.poll(() => filesOf(page)).toEqual(book);
  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  expect(await filesOf(page)).toEqual({
    'book.yaml': book['book.yaml'],
    'a.md': '# A\n\nRushes.\n',
  });
});
