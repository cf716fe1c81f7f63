import { expect, test } from 'vitest';
import { pictureMarkup, withBlock } from '../../src/editor/pictures/markup.ts';
import { usesOf } from '../../src/model/picture-uses.ts';
import { png } from '../import/docx.ts';
import { audit, cursorOf, drop, filesOf, useEditor, WITHOUT_PREVIEWS } from '../support/editor.ts';
import { load } from '../support/manuscript.ts';

const open = useEditor(WITHOUT_PREVIEWS);

const words = 'A [big] *eel* <b> {x} & "co" :icon[a] \\ $1';

test.each([
  ['fen/a.md', ''],
  ['fen/a.md', words],
  ['fen/a.mdx', words],
])('in %s, a picture’s words stay as typed (%#)', async (chapter, credit) => {
  const src = 'pictures/eel (2) 100%.png';
  const line = pictureMarkup(chapter, src, {
    alt: words,
    caption: words,
    credit,
    place: 'spot',
  });
  const book = await load({ [chapter]: `# A\n\n${line}\n`, [src]: png });
  expect(book.messages).toEqual([]);
  expect(usesOf(book).map(({ art }) => art)).toMatchObject([
    { src, alt: words, title: words, ...(credit && { credit }), place: 'spot' },
  ]);
});

test.each([
  ['after the paragraph', 'One\ntwo\n\nThree\n', 1, 'One\ntwo\n\nX\n\nThree\n', 4],
  ['on an empty line', 'One\n\nTwo\n', 2, 'One\n\nX\n\nTwo\n', 3],
  ['at the end', 'One', 1, 'One\n\nX\n', 3],
  ['in an empty file', '', 1, 'X\n', 1],
  ['within its box', ':::secret\nOne\n:::\n', 2, ':::secret\nOne\n\nX\n\n:::\n', 4],
  ['after front matter', '---\na: b\n---\n\n# A\n', 1, '---\na: b\n---\n\nX\n\n# A\n', 5],
  ['after a heading', '# A\nOne\n', 1, '# A\n\nX\n\nOne\n', 3],
  ['after fenced code', '```\na\n\nb\n```\n', 2, '```\na\n\nb\n```\n\nX\n', 7],
])('a picture goes %s', (_, text, line, changed, at) => {
  expect(withBlock(text, line, 'X')).toEqual([changed, at]);
});

test('the cursor follows a picture that is placed in a callout', async () => {
  const page = await open({ 'a.md': '> [!secret]\n> Words.\n' });
  await drop(page, { 'eel.png': png });
  await page.getByLabel('What does it show?').fill('An eel');
  await page.getByRole('button', { name: 'Place it' }).click();
  const line = '> ![An eel](pictures/eel.png)';
  await expect.poll(async () => (await filesOf(page))['a.md']).toContain(`\n${line}\n`);
  expect(await cursorOf(page)).toEqual({ file: 'a.md', line: 4, column: line.length + 1 });
});

test('a dropped picture is kept once, and placed with its description', async () => {
  const page = await open({ 'a.md': '# A\n\nWords.\n' });
  await drop(page, { 'My Eel.PNG': png });
  await page.getByLabel('What does it show?').fill('An eel');
  await page.getByLabel('Beside the text').check();
  expect(await audit(page)).toEqual([]);
  await page.getByRole('button', { name: 'Place it' }).click();
  const placed = {
    'a.md': '# A\n\n![An eel](pictures/my-eel.png){place=cutout}\n\nWords.\n',
    'pictures/my-eel.png': png.length,
  };
  await expect.poll(() => filesOf(page)).toEqual(placed);
  const end = placed['a.md'].split('\n')[2].length + 1;
  expect(await cursorOf(page)).toEqual({ file: 'a.md', line: 3, column: end });

  await drop(page, { 'again.png': png });
  await page.getByRole('button', { name: 'Keep for later' }).click();
  await page.getByRole('button', { name: 'Pictures', exact: true }).click();
  await page.getByRole('button', { name: 'Actions for my-eel.png' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  expect(Object.keys(await filesOf(page))).toEqual(['a.md']);
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await filesOf(page)).toEqual(placed);
  expect(await audit(page)).toEqual([]);
});
