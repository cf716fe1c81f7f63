import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { reader, textOf } from '../site/reader.ts';
import { build, checkout, run } from '../support/book.ts';

const CREDIT = /game-icons\.net, by Lorc.*creativecommons\.org\/licenses\/by\/3\.0/s;
const CARDS = ':::cards\n| Card | Text |\n| - | - |\n| :icon[crab] Crab | Nips |\n:::\n';
const site = reader(() =>
  build(
    {
      'a.md': readFileSync(path.join(checkout, 'test/specimen/18-art-and-maps.md')),
      'form.md': `---\nworksheet: true\nicon: stamper\n---\n# Form\n\n:field[Name]\n\n${CARDS}`,
      'book.yaml': 'cover: { icon: heron }',
    },
    '--only',
    'site,pdf,epub',
  ),
);
const textIn = async (file) => (await run('pdftotext', [file, '-'])).stdout.replace(/\s+/g, ' ');

test.each(['booklet', 'form-a4', 'cards-letter'])(
  '%s.pdf has the credit, and no pixels',
  async (name) => {
    const file = path.join(site.dir, `pdf/${name}.pdf`);
    expect(await textIn(file)).toMatch(CREDIT);
    expect((await run('pdfimages', ['-list', file])).stdout).not.toMatch(/^ +\d/m);
  },
);

test('so has the EPUB, and a single sheet, which stays one page', async () => {
  const [epub] = globSync('**/*.epub', { cwd: site.dir });
  expect(strFromU8(unzipSync(readFileSync(path.join(site.dir, epub)))['book/title.xhtml'])).toMatch(
    CREDIT,
  );
  const sheet = await build(
    { 'a.md': '# A\n\n:icon[crab]', 'book.yaml': 'print: { format: sheet, pages: 1 }' },
    '--only',
    'pdf',
  );
  expect(await textIn(path.join(sheet, 'pdf/booklet.pdf'))).toMatch(CREDIT);
});

test('on the site a room shows its text, and the map is saved to a tabletop’s grid', async () => {
  const page = await site.visit('a.html');
  await textOf(page.locator('.icon-credit')).toMatch(CREDIT);
  const map = page.locator('.map').first();
  await map.getByRole('link', { name: '2 Pool' }).click();
  await textOf(map.locator('.map-place')).toContain('rises with the tide');

  for (const format of ['SVG', 'PNG']) {
    const saved = page.waitForEvent('download');
    await map.getByRole('button', { name: `Save the map as ${format}` }).click();
    const file = readFileSync(await (await saved).path());
    expect(await sharp(file).metadata()).toMatchObject({ width: 18 * 70, height: 8 * 70 });
    expect((await sharp(file).stats()).channels[0].stdev).toBeGreaterThan(30);
    if (format === 'SVG') expect(String(file)).toMatch(CREDIT);
  }
});
