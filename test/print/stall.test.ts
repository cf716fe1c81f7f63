import { expect, onTestFinished, test, vi } from 'vitest';
import { launchBrowser, openPage } from '../../src/host/node/chromium/browser.ts';
import { printToPdf } from '../../src/host/node/chromium/print-to-pdf.ts';
import { serveFolder } from '../../src/host/node/serve.ts';
import { folder } from '../support/book.ts';

test('a browser that never finishes a page is stopped, with the chapter and line', async () => {
  const script = "onBookletPage(7, { file: 'caves.md', line: 12 }); for (;;);";
  const server = await serveFolder(folder({ 'index.html': `<script>${script}</script>` }));
  const browser = await launchBrowser();
  onTestFinished(() => browser.close().finally(server.close));

  // The wait is cut short once the page has been heard from, however long that takes.
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const expire = () => timers.mock.calls.find(([, delay]) => delay === 180_000)[0]();
  await expect(
    printToPdf(await openPage(browser), server.url, { progress: expire }),
  ).rejects.toMatchObject({
    messages: [
      {
        rule: 'print-stuck',
        file: 'caves.md',
        line: 12,
        message: expect.stringContaining('page 7'),
      },
    ],
  });
});
