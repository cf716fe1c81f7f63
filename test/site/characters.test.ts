import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { readTags, tagsIn } from '../../print/accessible/tags.ts';
import { readSides } from '../print/sheets/support.ts';
import { build, checkout } from '../support/book.ts';
import { violations } from './axe.ts';
import { doubleTap, openLog, reader, textOf } from './reader.ts';

const specimen = (name) => readFileSync(path.join(checkout, 'test/specimen', name));
const site = reader(() =>
  build(
    {
      'book.yaml': 'title: Eels',
      'crew.md': specimen('17-the-crew.md'),
      'cellar.svg': specimen('cellar.svg'),
      'keep.md': `# Keep\n\n:::map{src=cellar.svg alt=Plan}\n- [1](rooms.md#hall) 20 30\n- [2](rooms.md#crypt) 50 50\n- [3](rooms.md#stair) 80 80\n:::\n`,
      'rooms.md': `# Rooms\n\n## Hall\n\n${'The walls are damp.\n\n'.repeat(200)}A trap. :clock[Alarm]{count=12} :boxes[Sprung]\n\n## Crypt\n\n:::columns\nA cold room.\n\n## Stair\n\nSteps.\n:::\n\n:::cards[Books]\n| Book | Use |\n|-|-|\n| Herbal | Heals |\n| Ledger | Accuses |\n:::\n\n:secret[A ghost.]\n`,
      'plain.md': '# Plain\n\nNo fields now.\n',
    },
    '--only',
    'site,pdf',
  ),
);

const field = (page, name) => page.getByLabel(name, { exact: true });
const valueOf = (page, name) => expect.poll(() => field(page, name).inputValue());
const press = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter');
const names = (page) => textOf(page.locator('rollfold-characters option'));
const having =
  (data, key = 'rollfold:eels:sheets') =>
  (page) =>
    page.addInitScript(
      ([name, value]) => (localStorage[name] ??= value),
      [key, JSON.stringify({ version: 1, data })],
    );

async function rolled() {
  const page = await site.visit('crew.html');
  await press(page, 'Roll a character');
  await valueOf(page, 'Name').toMatch(/^Hob, aged \d+$/);
  await page.getByText('More', { exact: true }).tap();
  return page;
}

describe('a character', () => {
  test('is made in one click', async () => {
    const page = await rolled();
    await valueOf(page, 'Grip').toMatch(/^[1-4]$/);
    await valueOf(page, 'Hull max').toBe(await field(page, 'Hull').inputValue());
    await valueOf(page, 'Kit 2').toBe('Lamp');
    await valueOf(page, 'Kit 3').toMatch(/^\d+ pennies$/);
    expect(await field(page, 'Steady hands').isChecked()).toBe(true);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('is rolled again only until the reader touches it', async () => {
    const page = await rolled();
    await press(page, 'Roll a character');
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    await names(page).toMatch(/^Hob, aged \d+$/);
    await field(page, 'Name').fill('<b>Maud</b>');
    await press(page, 'Roll a character');
    await names(page).toMatch(/^<b>Maud<\/b> \| Hob/);
    await page.reload();
    await field(page, 'Character').selectOption({ index: 0 });
    await valueOf(page, 'Name').toBe('<b>Maud</b>');
  });

  test.each(['Clear sheet', 'Delete'])('comes back after “%s”', async (action) => {
    const page = await rolled();
    await doubleTap(page.getByRole('button', { name: action }));
    await valueOf(page, 'Kit 1').toBe('');
    await press(page, 'Undo');
    await valueOf(page, 'Kit 1').toBe('Spear');
  });

  test('goes to another browser with its portrait, and replaces nobody', async () => {
    const page = await rolled();
    const picture = { name: 'me.png', mimeType: 'image/png', buffer: await page.screenshot() };
    await page.locator('.sheet-portrait input').setInputFiles(picture);
    await page.locator('.sheet-portrait img').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);

    const other = await site.visit('crew.html', {}, having({ 'crew#field-name': 'Maud' }));
    const chooser = other.locator('rollfold-characters [type=file]');
    await chooser.setInputFiles(picture);
    await textOf(other.locator('.notice p')).toBe('me.png is not a character from this book.');
    await chooser.setInputFiles(await download.path());
    await names(other).toMatch(/^Maud \| Hob/);
    await other.locator('.sheet-portrait img').waitFor();
  });

  test('is worth lasting storage, which a visit alone never asks for', async () => {
    const page = await site.visit('crew.html', {}, (fresh) =>
      fresh.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => Boolean(++window.asked);
      }),
    );
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await field(page, 'Name').pressSequentially('Maud');
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });

  test('prints on one page, filled in', async () => {
    const page = await rolled();
    await page.evaluate(() => (window.print = () => {}));
    await press(page, 'Print');
    await page.emulateMedia({ media: 'print' });
    const heights = await page
      .locator('[data-shape] > .blank-tick')
      .evaluateAll((ticks) => ticks.map(({ offsetHeight }) => offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThan(10);
    const sides = await readSides(await page.pdf());
    const text = sides.map(({ words }) => words.map((word) => word.text).join(' '));
    expect(text).toEqual([expect.stringMatching(/Hob, aged.*Spear/)]);
    expect(text[0]).not.toMatch(/Delete|eeler/i);
  });

  test('picks only so many moves, by a tap on their words', async () => {
    const page = await site.visit('crew.html');
    for (const words of ['Jury rig.', 'Old debts.', 'Ignore the first'])
      await page.locator('li', { hasText: words }).tap();
    await page.reload();
    await textOf(page.locator('.pick-count output')).toBe('(2/2)');
    expect(await field(page, 'Steady hands').isDisabled()).toBe(true);
    await field(page, 'Jury rig').uncheck();
    await field(page, 'Steady hands').check();
  });
});

test.each(['crew-a4', 'booklet'])('a sheet’s every part is a form field in %s', async (file) => {
  const pdf = await PDFDocument.load(readFileSync(path.join(site.dir, `pdf/${file}.pdf`)));
  const fields = pdf.getForm().getFields();
  const nameOf = ({ acroField }) => acroField.dict.get(PDFName.of('TU')).decodeText();
  expect(fields).toHaveLength(2 + 4 + 6 + 3 + 6 + 3 + 1);
  expect(fields.map(nameOf)).toEqual(expect.arrayContaining(['Hull max', 'Kit 6', 'Old debts']));
  expect(fields.filter((each) => each.isChecked?.()).map(nameOf)).toEqual(['Air 1', 'Air 2']);
});

test('the booklet’s form fields are tagged, so it is still PDF/UA', async () => {
  const bytes = readFileSync(path.join(site.dir, 'pdf/booklet.pdf'));
  const pdf = await PDFDocument.load(bytes);
  const forms = tagsIn(readTags(pdf)).filter(({ type }) => type === 'Form');
  expect(forms).toHaveLength(pdf.getForm().getFields().length);
  expect(bytes.includes('<pdfuaid:part>1<')).toBe(true);
});

test.each(['crew', 'plain'])('an entry whose field has gone from %s is shown', async (slug) => {
  const page = await site.visit(
    `${slug}.html`,
    {},
    having({ [`${slug}#field-motto`]: 'Waste not' }),
  );
  await textOf(page.locator('.kept-entries li')).toMatch(/^motto Waste not/);
  await press(page, 'Discard');
  await textOf(page.locator('.kept-entries')).toBe('');
  await press(page, 'Undo');
  await textOf(page.locator('.kept-entries li')).toMatch(/Waste not/);
});

describe('a pin', () => {
  test('shows its whole room, which keeps what is done in it', async () => {
    const page = await site.visit('keep.html');
    const place = page.locator('.map-place');
    const open = (number) => page.locator('.map-pin', { hasText: number }).press('Enter');
    await open('2');
    await textOf(place).toMatch(/^Crypt A cold room. Show/i);
    await open('1');
    await press(page, 'Alarm: one more');
    await place.getByText('Sprung').tap();
    await open('3');
    await textOf(place).toMatch(/^Stair Steps. Books/i);
    await place.getByRole('button', { name: 'Draw a card' }).scrollIntoViewIfNeeded();
    await doubleTap(place.getByRole('button', { name: 'Draw a card' }));

    await (await openLog(page)).getByRole('link').click();
    await page.waitForURL(/rooms.html#cards-books$/);
    await textOf(page.locator('.deck output')).toBe('1 left');
    expect(await page.getByRole('slider').getAttribute('aria-valuenow')).toBe('1');
    expect(await field(page, 'Sprung').isChecked()).toBe(true);
  });

  test('keeps the map’s zoom after Back', async () => {
    const page = await site.visit('keep.html');
    await press(page, 'Zoom in');
    const width = async () => (await page.locator('.map-stage').boundingBox()).width;
    const zoomed = await width();
    await page.goto(new URL('rooms.html', site.url).href);
    await page.goBack();
    await expect.poll(width).toBe(zoomed);
  });
});

test('two copies on one host share only what was saved before there were two', async () => {
  const page = await site.visit(
    'rooms.html',
    {},
    having({ 'rooms#clock-alarm': [3], 'rooms#field-the-ghost': 'Hob' }),
  );
  await press(page, 'Draw a card');
  await textOf(page.locator('.deck output')).toBe('1 left');
  // The same page, as the players' copy marks it.
  await page.route('**/rooms.html', async (route) => {
    const body = readFileSync(path.join(site.dir, 'rooms.html'), 'utf8');
    await route.fulfill({
      contentType: 'text/html',
      body: body.replace('data-copy="referee"', 'data-copy="players"'),
    });
  });
  await page.reload();
  await textOf(page.locator('.deck output')).toBe('2 left');
  expect(await page.getByRole('slider').getAttribute('aria-valuenow')).toBe('3');
  await textOf(page.locator('.kept-entries')).toBe('');
  await textOf((await openLog(page)).locator('li')).toBe('');
});
