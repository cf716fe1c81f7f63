import { expect, test } from 'vitest';
import { audit, edit, useEditor } from '../support/editor.ts';

const open = useEditor();

test('follows an edit with the book’s title and messages', async () => {
  const page = await open({ 'book.yaml': 'title: Fen\n', 'a.md': '# A\n' });
  await edit(page, { 'book.yaml': 'title: Marsh\n', 'a.md': '# A\n\n[gone](b.md)\n' });
  await page.getByRole('heading', { level: 1, name: 'Marsh' }).waitFor();
  const messages = await page.evaluate(() => rollfold.manuscript.messages.value);
  expect(messages).toMatchObject([{ file: 'a.md', line: 3 }]);
  expect(await audit(page)).toEqual([]);
});
