import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundledEditor } from '../../src/host/node/editor/bundle.ts';
import { filesIn } from '../../src/host/node/files-in.ts';
import { build, checkout } from '../support/book.ts';
import { loaded, startBook } from '../support/editor-browser.ts';
import { audit, edit, useEditor } from '../support/editor.ts';
import { launchWithPrintDialog } from '../support/print-dialog.ts';
import { serve } from '../support/site.ts';

const adventure = path.join(checkout, 'templates/adventure');
const filesOf = (dir) =>
  Object.fromEntries(filesIn(dir).map((name) => [name, readFileSync(path.join(dir, name))]));
const textOf = (bytes) => Buffer.from(bytes).toString();
const TOWN = {
  'book.yaml': 'title: Eelby',
  'town.md': `# Town\n\nA bell. :secret[Xyzzy did it.]\n\n## Rumours\n\n| d2 | Heard |\n|-|-|\n| 1 | Eels |\n| 2 | Owls :secret[xyzzy] |\n`,
};

const press = (page, name) => page.getByRole('button', { name }).first().click();

async function downloadBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 200_000 }),
    press(page, name),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function read(bytes) {
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const size = [page.view[2] - page.view[0], page.view[3] - page.view[1]].map(Math.round);
    pages.push(
      `${size} ${items
        .map(({ str }) => str)
        .join('')
        .replace(/\s/g, '')}`,
    );
  }
  const titles = (entries) =>
    entries.map(({ title, items }) => [
      title.replace(/\s|\u00ad/g, '').toLowerCase(),
      titles(items),
    ]);
  const outline = titles((await pdf.getOutline()) ?? []);
  await task.destroy();
  return { pages, outline };
}

let byCommand;
beforeAll(async () => {
  byCommand = await build(adventure, '--players');
});

describe('with no print dialog', () => {
  const open = useEditor();

  test('the adventure, from memory, gives the command line’s site', async () => {
    const page = await open(filesOf(adventure));
    await press(page, 'Print & share');
    const site = unzipSync((await downloadBy(page, 'Download the site')).bytes);
    const { '.rollfold-output': marker, ...expected } = filesOf(
      await build(adventure, '--players', '--only', 'site'),
    );
    expect(marker).toBeDefined();
    expect(Object.keys(site).sort()).toEqual(Object.keys(expected).sort());
    // Each host has its own encoder for pictures, and the service worker lists their digests.
    const differing = Object.keys(site).filter(
      (name) => !/\.(png|webp)$|^sw\.js$/.test(name) && !expected[name].equals(site[name]),
    );
    expect(differing).toEqual([]);
    expect(await audit(page)).toEqual([]);
  });

  test('each download is the players’ copy, unless the referee’s is chosen', async () => {
    const page = await open(TOWN);
    await press(page, 'Print & share');
    const all = async () => {
      const found = [];
      for (const button of ['Download the site', 'Download the EPUB', 'For Foundry', 'As JSON']) {
        const { name, bytes } = await downloadBy(page, button);
        const text = Object.values(unzipSync(bytes)).map(textOf).join();
        found.push([name, text.includes('Owls'), /xyzzy/i.test(text)]);
      }
      return found;
    };
    const names = ['-site.zip', '.epub', '-foundry.zip', '-json.zip'];
    expect(await all()).toEqual(names.map((end) => [`eelby${end}`, true, false]));
    await page.getByRole('region', { name: 'Print & share' }).getByLabel('Referee’s copy').check();
    expect(await all()).toEqual(names.map((end) => [`eelby-referee${end}`, true, true]));
  });

  test('a slip that would give a secret away stops a download, and leads to its line', async () => {
    const page = await open({ 'a.md': '# A\n\nA bell.\n\nIt was :secret[the miller.\n' });
    await press(page, 'Print & share');
    await press(page, 'Download the site');
    await page.getByText('Nothing can be made until').waitFor();
    expect(await page.locator('.refusal').innerText()).toContain('a.md:5');
  });
});

describe('through the real print dialog', () => {
  let server, browser;

  async function launch(dialog?) {
    await browser?.close();
    browser = await launchWithPrintDialog(dialog);
  }

  async function open(files) {
    const page = await browser.context.newPage();
    await page.goto(`${server.url}#books`);
    await startBook(page, files);
    await loaded(page);
    await press(page, 'Print & share');
    return page;
  }

  const savePages = (page) => browser.savePages(page);

  /** Gives what the editor then says. */
  async function bringBack(page, file) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      press(page, 'Choose the PDF'),
    ]);
    // The words may come and go between two looks from outside.
    await page.evaluate(() => {
      globalThis.hasBegun = false;
      const look = () => (globalThis.hasBegun ||= !!document.querySelector('.doing'));
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    await chooser.setFiles(file);
    await page.waitForFunction(() => globalThis.hasBegun);
    await page.getByText('Checking and cutting').waitFor({ state: 'hidden' });
    return page.locator('.outputs').innerText();
  }

  beforeAll(async () => {
    server = await serve(await bundledEditor());
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  test('the adventure has the command line’s pages, bookmarks and zine', async () => {
    await launch();
    const page = await open(filesOf(adventure));
    expect(await bringBack(page, await savePages(page))).toContain('Your PDFs are ready.');
    const made = unzipSync((await downloadBy(page, 'Download all as a zip')).bytes);
    for (const name of ['booklet.pdf', 'zine-a4.pdf']) {
      const [ours] = Object.entries(made)
        .find(([file]) => file.endsWith(`-${name}`))
        .slice(1);
      expect(await read(ours)).toEqual(await read(readFileSync(path.join(byCommand, 'pdf', name))));
    }
    await page.getByLabel('Also make files for a print shop').check();
    await page
      .locator('.offers')
      .getByText(/print shop/i)
      .first()
      .waitFor();
    const site = unzipSync((await downloadBy(page, 'Download the site')).bytes);
    const offered = textOf(site['print-it.html']).match(/pdf\/[\w-]+\.pdf/g);
    expect(offered).toContain('pdf/booklet.pdf');
    expect(offered.filter((name) => !site[name])).toEqual([]);
  });

  test('a PDF of the referee’s copy, of an older text or of nothing is refused', async () => {
    await launch();
    const page = await open(TOWN);
    const pane = page.getByRole('region', { name: 'Print & share' });
    await pane.getByLabel('Referee’s copy').check();
    const referees = await savePages(page);
    await pane.getByLabel('Players’ copy').check();
    expect(await bringBack(page, referees)).toContain('not of these pages');
    const older = await savePages(page);
    await edit(page, { 'town.md': `${TOWN['town.md']}\nMore.\n` });
    expect(await bringBack(page, older)).toContain('not of these pages');
    expect(await bringBack(page, path.join(adventure, 'book.yaml'))).toContain('not a PDF');
  });

  test('a PDF that was scaled in the dialog is refused', async () => {
    await launch({ scalingType: 4, scaling: '90' });
    const page = await open(TOWN);
    expect(await bringBack(page, await savePages(page))).toContain('pages are scaled');
  });
});
