import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { cli, folder, rollfold } from '../support/book.ts';
import { edit, filesOf, launchEditor, loaded, openTab } from '../support/editor-browser.ts';
import { startServer } from '../support/server.ts';

const out = path.join(folder(), 'editor');
let editor;
beforeAll(async () => {
  await rollfold(['editor', '--out', out]);
  editor = await launchEditor(out);
});
afterEach(async () => expect(await editor.closeTabs()).toEqual([]));
afterAll(() => editor?.close());

async function openManual(page) {
  await page.getByRole('button', { name: 'How to write here' }).click();
  const [manual] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('button', { name: 'Open the manual' }).click(),
  ]);
  await page.keyboard.press('Escape');
  return manual;
}

test('`editor` serves it, and will not move to another port unasked', async () => {
  const server = await startServer([cli, 'editor', '--port', '0']);
  try {
    expect(await (await fetch(server.url)).text()).toContain('<title>Rollfold');
    const second = await rollfold(['editor', '--port', new URL(server.url).port]);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use') });
  } finally {
    await server.stop();
  }
});

test('`editor --out` replaces an older copy, and nothing else', async () => {
  writeFileSync(path.join(out, 'CNAME'), '');
  writeFileSync(path.join(out, 'assets/old.js'), '');
  expect((await rollfold(['editor', '--out', out])).code).toBe(0);
  expect(['CNAME', 'assets/old.js'].map((name) => existsSync(path.join(out, name)))).toEqual([
    true,
    false,
  ]);

  const taken = folder({ 'index.html': 'Mine' });
  expect((await rollfold(['editor', '--out', taken])).stderr).toContain('Nothing was written');
  expect(readFileSync(path.join(taken, 'index.html'), 'utf8')).toBe('Mine');
});

test('a first visit, up to its pages, takes at most 1 MB gzipped before fonts', async () => {
  const sizes = await editor.firstLoad();
  expect([...sizes.keys()]).toContainEqual(expect.stringContaining('classic.zip'));
  expect([...sizes.keys()].filter((name) => name.startsWith('manual/'))).toEqual([]);
  expect(sizes.values().reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

test('a file of words translates it, and what that lacks stays English', async () => {
  const english = JSON.parse(readFileSync(path.join(out, 'words/en.json'), 'utf8'));
  expect(english.frame.write).toBe('Write');
  writeFileSync(path.join(out, 'words/fr.json'), JSON.stringify({ frame: { write: 'Écrire' } }));
  const page = await editor.open({ 'a.md': '# A' }, { locale: 'fr-CA' });
  expect(await page.locator('.rail button').allInnerTexts()).toEqual(
    expect.arrayContaining(['Écrire', 'Themes']),
  );
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
});

test('a new release waits for the author, and for the other tabs', async () => {
  const page = await editor.open({ 'a.md': '# A\n' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await openTab(page);
  await openManual(page);
  appendFileSync(path.join(out, 'rollfold-editor-worker.js'), '\n// Next release');
  await page.evaluate(async () => {
    globalThis.isOld = true;
    await (await navigator.serviceWorker.ready).update();
  });
  const restart = page.getByRole('button', { name: 'Restart now' });
  await restart.click();
  await page.getByText('other tabs first').waitFor();
  await other.close();
  await edit(page, { 'a.md': '# Still typing\n' });
  expect(await page.evaluate(() => globalThis.isOld)).toBe(true);

  await Promise.all([page.waitForEvent('load'), restart.click()]);
  await loaded(page);
  expect(await filesOf(page)).toEqual({ 'a.md': '# Still typing\n' });
});

test('after one visit it can be installed, and works with its server gone', async () => {
  const own = await launchEditor(out);
  try {
    const page = await own.open();
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await page.getByRole('button', { name: 'Saved in this browser' }).click();
    await page.getByText('without a network').waitFor();

    own.stopServing();
    await page.goto('about:blank');
    await page.goto(`${own.url}#books`);
    await page.getByRole('button', { name: 'Adventure' }).first().click();
    await loaded(page);
    await edit(page, { 'book.yaml': 'title: Away\ntheme: riot\n' });
    await page.getByRole('heading', { level: 1, name: 'Away' }).waitFor();

    const manual = await openManual(page);
    await manual.getByRole('heading', { level: 1, name: 'From manuscript to zine' }).waitFor();
    await manual
      .locator('main img')
      .first()
      .evaluate((picture) => picture.decode());
    await manual.waitForLoadState();
    await manual.getByRole('button', { name: 'Search' }).click();
    await manual.keyboard.type('pamphlet');
    await manual.locator('dialog a[href*="formats.html"]').first().waitFor();
    expect(own.faults).toEqual([]);
  } finally {
    await own.close();
  }
});
