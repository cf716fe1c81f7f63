// The floor: Chromium printing the page by itself, with tags and bookmarks.
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';

const [path, url] = process.argv.slice(2);
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(url, { timeout: 0 });
await page.pdf({
  path,
  preferCSSPageSize: true,
  printBackground: true,
  tagged: true,
  outline: true,
});
await browser.close();
