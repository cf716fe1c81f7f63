import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { nodeHost } from '../../src/host/node/index.ts';
import { docx, p, picture, png, styled } from '../import/docx.ts';
import { folder } from '../support/book.ts';
import {
  audit,
  downloaded,
  drop,
  edit,
  filesOf,
  loaded,
  useEditor,
  WITHOUT_PREVIEWS,
} from '../support/editor.ts';
import { loadPath } from '../support/manuscript.ts';

const open = useEditor(WITHOUT_PREVIEWS);
const book = { 'book.yaml': '# Mine\ntitle: Fen # for now\n', 'a.md': '# A\n' };
const button = (page, name) => page.getByRole('button', { name }).first();
const titled = (page, name) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
const toShelf = (page) => page.getByRole('link', { name: 'Books', exact: true }).click();
const shelved = (page) => expect.poll(() => page.locator('.books a strong').allInnerTexts());

async function act(page, title, action) {
  await page.getByRole('button', { name: `Actions for ${title}`, exact: true }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('books are renamed, duplicated, deleted and put back', async () => {
  const page = await open(book);
  await toShelf(page);
  await act(page, 'Fen', 'Rename');
  await page.keyboard.type('Mire: II\n');
  await act(page, 'Mire: II', 'Duplicate');
  await shelved(page).toEqual(['Mire: II (copy)', 'Mire: II']);

  await act(page, 'Mire: II', 'Delete');
  await shelved(page).toEqual(['Mire: II (copy)']);
  await button(page, 'Undo').click();
  await act(page, 'Mire: II (copy)', 'Delete');
  await page.getByText('Recently deleted').click();
  expect(await audit(page)).toEqual([]);
  await button(page, 'Erase').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
  await page.getByText('Recently deleted').waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Mire: II' }).click();
  await titled(page, 'Mire: II');
  expect((await filesOf(page))['book.yaml']).toMatch(/^# Mine\ntitle: .Mire: II. # for now\n$/);
});

test('every template starts a book with no errors in it', async () => {
  const page = await open(book);
  await toShelf(page);
  const templates = page.locator('section', { hasText: 'Start a new book' }).getByRole('button');
  await button(page, 'Adventure').waitFor();
  const count = await templates.count();
  for (let index = 0; index < count; index++) {
    // A second tap makes no second book.
    await templates.nth(index).evaluate((template) => (template.click(), template.click()));
    await page.waitForFunction(() => rollfold.manuscript?.book.value);
    expect(await page.evaluate(() => rollfold.manuscript.messages.value)).toEqual([]);
    await toShelf(page);
    await button(page, 'Adventure').waitFor();
  }
  await shelved(page).toHaveLength(count + 1);
});

test('a book that is renamed once its site is out keeps the id that readers store under', async () => {
  const page = await open(book);
  await button(page, 'Print & share').click();
  await downloaded(button(page, 'Download the site'));
  await page.locator('.doing').waitFor({ state: 'detached' });
  expect(await filesOf(page)).toEqual(book);
  await page.reload();
  await loaded(page);
  await edit(page, { 'book.yaml': 'title: Marsh\n' });
  await expect.poll(async () => (await filesOf(page))['book.yaml']).toBe('title: Marsh\nid: fen\n');
});

test('a cropped picture in a Word file is cut to what was in sight', async () => {
  const page = await open(book);
  const map = p(picture('Map', '<a:srcRect l="25000" r="50000"/>'));
  await drop(page, { 'weir.docx': docx([styled('Title', 'The Weir'), p('Eels.'), map]) });
  await titled(page, 'The Weir');
  const files = await filesOf(page);
  expect(Object.keys(files).filter((name) => name.startsWith('pictures/'))).toEqual([
    'pictures/picture-1.png',
  ]);
  const bytes = await page.evaluate(() => [
    ...globalThis.rollfold.manuscript.files.value.get('pictures/picture-1.png'),
  ]);
  const size = await nodeHost.pictures.measure(Uint8Array.from(bytes));
  expect(size).toMatchObject({ width: 10, height: 40 });
});

test('a Word file, a brew, a folder and pasted text each become a book', async () => {
  const page = await open(book);
  const blocks = [
    styled('Title', 'The Weir'),
    styled('Kop1', 'Eels'),
    p('Many.'),
    p(picture('An eel')),
  ];
  await drop(page, { 'weir.docx': docx(blocks) });
  await titled(page, 'The Weir');
  expect(await filesOf(page)).toMatchObject({ 'pictures/picture-1.png': png.length });

  await drop(page, { 'HB - Sump.txt': '```metadata\r\ntitle: The Sump\r\n```\r\n\r\n# Down\r\n' });
  await button(page, 'Start a new book').click();
  await titled(page, 'The Sump');

  await toShelf(page);
  const dir = folder({
    'salt-pans/1.md': '# One',
    'salt-pans/2.md': '# Two',
    'salt-pans/.git/x': '',
  });
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'A copy of its chapters').click();
  await (await choosing).setFiles(path.join(dir, 'salt-pans'));
  await titled(page, 'Salt pans');
  expect(await filesOf(page)).toEqual({ '1.md': '# One', '2.md': '# Two' });

  await toShelf(page);
  await button(page, 'Pasted text').click();
  await page.getByRole('textbox').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'The Lock\nWet.');
    clipboardData.setData('text/html', '<h1>The Lock</h1><p><b>Wet.</b></p>');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect.poll(() => page.getByRole('textbox').inputValue()).toBe('# The Lock\n\n**Wet.**');
  await button(page, 'Make a book').click();
  await titled(page, 'The Lock');
});

test('Markdown that is added to a book replaces nothing', async () => {
  const page = await open(book);
  await drop(page, { 'A.md': '# Another\n' });
  await button(page, 'Add to this book').click();
  await expect
    .poll(() => filesOf(page))
    .toMatchObject({ 'a.md': '# A\n', 'A-2.md': '# Another\n' });
  await expect
    .poll(() =>
      page.evaluate(() => rollfold.manuscript.book.value.chapters.map(({ title }) => title)),
    )
    .toEqual(['A', 'Another']);
});

test('a backup is the same book to the command line, and to the editor', async () => {
  const files = {
    'book.yaml': 'title: Fen\n',
    'été/a.md': '# A\n\n![Eel](../eel.png)\n',
    'eel.png': png,
  };
  const page = await open(files);
  const { name, bytes } = await downloaded(button(page, 'Backup'));
  expect(name).toMatch(/^fen-source-\d{4}-\d\d-\d\d\.zip$/);
  expect(await loadPath(path.join(folder(unzipSync(bytes)), 'fen'))).toMatchObject({
    title: 'Fen',
    messages: [],
  });

  const address = page.url();
  await drop(page, { [name]: bytes });
  await page.waitForURL((url) => url.href !== address);
  expect(await filesOf(page)).toEqual({ ...files, 'eel.png': png.length });
});

test('a damaged or unknown file gets a message, and changes nothing', async () => {
  const page = await open(book);
  for (const [name, reason] of [
    ['a.docx', 'a.docx is not a .docx file that can be read'],
    ['a.zip', 'a.zip is damaged'],
    ['a.odt', 'must be saved as Microsoft Word'],
    ['a.exe', 'not a kind of file that Rollfold reads'],
    ['a.md', 'a.md is not plain text'],
    ['a.png', 'a.png is damaged'],
  ]) {
    await drop(page, { [name]: Uint8Array.of(255, 0, 254, 1) });
    expect(await page.getByRole('dialog').innerText()).toContain(reason);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(await filesOf(page)).toEqual(book);
  await toShelf(page);
  await shelved(page).toEqual(['Fen']);
});

test('a blank book is ready to type in, and is again after a reload', async () => {
  const page = await open(book);
  const type = async (words) => {
    await page.locator('.cm-content:focus').waitFor();
    await page.keyboard.type(words);
  };
  const written = () => expect.poll(async () => (await filesOf(page))['01-first-chapter.md']);
  await toShelf(page);
  await button(page, 'Blank book').click();
  await type('Moths');
  await written().toBe('# First chapter\n\nMoths');
  await page.reload();
  await type(' fly.');
  await written().toBe('# First chapter\n\nMoths fly.');
});
