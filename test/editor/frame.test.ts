import { expect, test } from 'vitest';
import { audit, edit, useEditor, WITHOUT_PREVIEWS } from '../support/editor.ts';

const open = useEditor(WITHOUT_PREVIEWS);

test('follows an edit with the book’s title and messages', async () => {
  const page = await open({ 'book.yaml': 'title: Fen\n', 'a.md': '# A\n' });
  await edit(page, { 'book.yaml': 'title: Marsh\n', 'a.md': '# A\n\n[gone](b.md)\n' });
  await page.getByRole('heading', { level: 1, name: 'Marsh' }).waitFor();
  const messages = await page.evaluate(() => rollfold.manuscript.messages.value);
  expect(messages).toMatchObject([{ file: 'a.md', line: 3 }]);
  expect(await audit(page)).toEqual([]);
});

test('on a phone, text and preview take turns, and nothing runs off the side', async () => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
  const page = await open(
    {
      'a.md': `# A title too long for a phone’s bar\n\n| d2 | Met |\n|${'-'.repeat(90)}|-|\n| 1 | ${'Eels '.repeat(20)}|\n`,
    },
    { ...phone, colorScheme: 'dark' },
  );
  const text = page.getByRole('region', { name: 'Write' });
  const rail = page.getByRole('navigation', { name: 'Parts of the editor' });
  await rail.getByRole('button', { name: 'Preview' }).tap();
  await text.waitFor({ state: 'hidden' });
  await rail.getByRole('button', { name: 'Write' }).tap();
  await text.getByRole('textbox').waitFor();
  expect(await page.locator('.preview-pane').evaluate((pane) => pane.inert)).toBe(true);
  expect(await page.locator('.app').evaluate((app) => app.scrollWidth)).toBe(360);
  const overflow = (scroller) => scroller.scrollWidth - scroller.clientWidth;
  expect(await page.locator('.cm-scroller').evaluate(overflow)).toBe(0);
  expect(await audit(page)).toEqual([]);
});

test('a menu works from the keyboard, and gives the focus back', async () => {
  const page = await open({ 'a.md': '# A\n' });
  const focused = () =>
    expect.poll(() =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    );
  await page.locator('.masthead').getByRole('button', { name: 'More' }).press('Enter');
  await focused().toBe('Open a file…');
  await page.keyboard.press('ArrowUp');
  await focused().toBe('Dark');
  await page.keyboard.press('Enter');
  await focused().toBe('More');
  await page.reload();
  await page.locator('.masthead').waitFor();
  expect(await page.locator('html').getAttribute('data-scheme')).toBe('dark');
});
