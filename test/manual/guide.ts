import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { bundledEditor } from '../../src/host/node/editor/bundle.ts';
import { downloaded } from '../support/editor-browser.ts';
import { launchWithPrintDialog } from '../support/print-dialog.ts';
import { serve } from '../support/site.ts';
import { laidOut, pagePicture, saved } from './picture-files.ts';

const WEBP = { quality: 80, effort: 6 };
const WEATHER = [
  'The sky',
  'Fog, thick enough to lean on',
  'Rain for 1d4 hours',
  'A hard, bright wind',
  'Dead calm, and bells under the water',
];

/** Follows guide.md in a new profile, by the names that it gives, and takes its pictures. */
export async function guide() {
  const server = await serve(await bundledEditor());
  const browser = await launchWithPrintDialog({}, { viewport: { width: 1440, height: 860 } });
  try {
    const [page] = browser.context.pages();
    page.setDefaultTimeout(90_000);
    await page.goto(server.url);
    await follow(page, browser.savePages);
  } finally {
    await browser.close();
    server.close();
  }
}

async function follow(page, savePages) {
  const button = (name) => page.getByRole('button', { name }).first();
  const choose = (name) => page.getByRole('radio', { name, exact: true }).check({ force: true });
  const toShelf = () => page.getByRole('link', { name: 'Books' }).click();
  const inPages = (count) => page.locator('.page-count', { hasText: `${count} pages` }).waitFor();
  const take = async (name) => {
    await page.mouse.move(0, 0);
    await settled(page);
    await sharp(await page.screenshot())
      .webp(WEBP)
      .toFile(saved(`${name}.webp`));
  };

  await inPages(6);
  await take('first-visit');

  await toShelf();
  await button('Blank book').waitFor();
  await take('shelf');
  await page.getByRole('link', { name: 'The Drowned Bell' }).click();

  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.type('\n## Weather\n\n');
  await button('New table').click();
  await page.getByRole('menuitem', { name: /^d4 table/ }).click();
  await page.keyboard.type(WEATHER.join('\n'));
  await choose('Site');
  await settled(page);
  const site = page.locator('.preview-stage iframe').last().contentFrame();
  // The frame is scaled, which misleads Playwright's clicks.
  await site.getByRole('button', { name: 'Roll d4: Weather' }).first().press('Enter');
  await take('new-table');
  await choose('Pages');

  await button('Themes').click();
  await page.getByText('Storybook', { exact: true }).click();
  await page.getByText('Compact', { exact: true }).scrollIntoViewIfNeeded();
  await take('choose-theme');

  await button('Fit…').click();
  await page.getByRole('button', { name: 'Fit', exact: true }).click();
  await inPages(8);

  await button('Print & share').click();
  const pdf = await savePages(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button('Choose the PDF').click(),
  ]);
  await chooser.setFiles(pdf);
  const zine = await downloaded(button('Download Zine: A4'));
  await downloaded(button('Download Duplex test: A4'));
  await page
    .getByText('Open the print dialog')
    .evaluate((step) => step.scrollIntoView({ block: 'start' }));
  await take('print-and-share');
  await downloaded(button('Download the site'));

  writeFileSync(pdf, zine.bytes);
  const sides = [1, 2, 3, 4].map((side) => pagePicture(pdf, side, 45));
  await (await laidOut(sides, 2)).webp(WEBP).toFile(saved('zine-sheets.webp'));

  // For the README.
  await toShelf();
  await button(/Adventure/).click();
  await button('The Customs House').click();
  await inPages(16);
  await take('editor');
}

/** Waits until nothing in view is still being made, and no notice lies over it. */
async function settled(page) {
  await page.waitForTimeout(3000);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.preview-busy, .preview-wait, .sample:not(.settled)')].every(
      (each) => each.getBoundingClientRect().top > innerHeight || !each.checkVisibility(),
    ),
  );
  for (const close of await page.getByLabel('Notices').getByLabel('Dismiss').elementHandles()) {
    await close.dispatchEvent('click');
  }
  await page.waitForTimeout(500);
}
