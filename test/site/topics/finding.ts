import { expect, test } from 'vitest';
import { readSides } from '../../print/sheets/support.ts';
import { DESK, inView, textOf } from '../reader.ts';

async function search(page, query) {
  await page.keyboard.press('/');
  await page.keyboard.insertText(query);
  return page.getByRole('dialog', { name: 'Search' });
}

export function finding(site) {
  test('search loads on demand, and works by keyboard alone', async () => {
    const asked = [];
    const page = await site.visit('travel.html', DESK, (tab) =>
      tab.on('request', (request) => asked.push(request.url())),
    );
    expect(asked.join()).not.toMatch(/search|dialog/);
    const dialog = await search(page, 'footprint');
    await textOf(dialog.locator('mark')).toMatch(/^footprints/);
    await textOf(dialog.getByRole('status')).toBe('Chapters found: 1');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.url()).toBe(`${site.url}meetings.html#omens`);
  });

  test('a search for the same words leaves the links as they are', async () => {
    const page = await site.visit('travel.html', DESK);
    await page.keyboard.press('/');
    await page.getByRole('textbox', { name: 'Search' }).fill('footprint');
    const link = await page.locator('.search a').elementHandle();
    await link.evaluate((node) => {
      node.onclick = (event) => {
        event.preventDefault();
        window.followed = true;
      };
    });
    await page.keyboard.press('Enter');
    await expect.poll(() => page.evaluate('window.followed')).toBe(true);
  });

  test('a section named for the query comes first', async () => {
    const page = await site.visit('hoards.html', DESK);
    const dialog = await search(page, 'wells');
    await textOf(dialog.locator('a b')).toBe('Wells | Rumours (d4)');
  });

  test('each edition searches its own text', async () => {
    const day = await search(await site.visit('hoards.html'), 'stars');
    const night = await search(await site.visit('editions/night/hoards.html'), 'stars');
    await textOf(night.locator('a b')).toMatch(/^Stars/);
    await textOf(day.getByRole('status')).not.toBe('');
    await textOf(day.locator('a b')).not.toMatch(/Stars/);
  });

  test('markup in a query or an excerpt stays text', async () => {
    const page = await site.visit('travel.html');
    const dialog = await search(page, 'onerror');
    await textOf(dialog.locator('a')).toContain('<img src=x onerror=alert(1)>');
    await dialog.getByRole('textbox').fill('<u>zzyzx</u>');
    await textOf(dialog.getByRole('status')).toBe('Nothing found for “<u>zzyzx</u>”.');
    expect(await dialog.locator('img, u').count()).toBe(0);
  });

  test('the referee’s screen lists every table, and filters by title or row', async () => {
    const page = await site.visit('referee-screen.html');
    const titles = page.locator('.screen-card:visible h3');
    await textOf(titles).toMatch(
      /^Weather . Strangers . Names . Reaction . Omens . Rumours.* . Graffiti . Salvage . Gems$/,
    );
    const filter = page.getByRole('searchbox', { name: 'Filter tables' });
    await filter.pressSequentially('GÉM');
    await textOf(titles).toBe('Strangers | Gems');
    await filter.fill('dead gull');
    await textOf(titles).toBe('Omens');
    await textOf(page.locator('.screen-filter output')).toBe('Tables shown: 1');
  });

  test('pinned tables keep together, roll at once and print on one sheet', async () => {
    const page = await site.visit('referee-screen.html');
    for (const name of ['Gems', 'Omens', 'Weather', 'Omens']) {
      await page
        .getByRole('button', { name: `Pin ${name}` })
        .first()
        .press('Enter');
    }
    await page.reload();
    const pinned = page.locator('.screen-pinned');
    await textOf(pinned.locator('h3')).toBe('Gems | Weather');
    await pinned.getByRole('button', { name: 'Roll all' }).click();
    await textOf(page.locator('.gathered li')).toMatch(
      /^Gems \d (Jet|Opal|Beryl|Garnet) \| Weather \d+ .*(Salt storm|Glare|Cloud)$/,
    );

    const sides = await readSides(await page.pdf());
    expect(sides).toHaveLength(1);
    const printed = sides[0].words.map(({ text }) => text).join(' ');
    for (const row of ['d4', 'Jet', 'Garnet', 'storm', 'Cloud']) expect(printed).toContain(row);
    expect(printed).not.toMatch(/gull|Relic|Filter/);
  });

  test('a result leads to the very match that it quotes, marked, on this page or another', async () => {
    const page = await site.visit('travel.html');
    const chosen = page.locator('mark.match:focus');
    for (const number of ['83', '41', '41']) {
      await page.getByRole('button', { name: 'Search' }).tap();
      await page.getByRole('textbox', { name: 'Search' }).fill(`"number ${number}"`);
      await page.locator('.search a', { has: page.locator(`mark:text("${number}")`) }).tap();
      await textOf(page.locator('td', { has: chosen })).toBe(`Relic number ${number}`);
      await page.waitForURL(`${site.url}hoards.html#salvage`);
      await inView(chosen).toBe(true);
      await page.evaluate(() => scrollTo(0, 0));
    }
  });

  test.each([
    ['the start of a word', 'footpr', 'Chapters found: 1'],
    ['another form of a word', 'footprinting', 'Chapters found: 1'],
    ['a word that only begins like one in the book', 'isinglass', 'Nothing found for “isinglass”.'],
    ['alt text, which nobody sees', 'pan', 'Nothing found for “pan”.'],
  ])('searching for %s', async (_, query, status) => {
    const dialog = await search(await site.visit('hoards.html'), query);
    await textOf(dialog.getByRole('status')).toBe(status);
  });

  test('an excerpt keeps a table’s heads apart', async () => {
    const dialog = await search(await site.visit('hoards.html'), 'family');
    await textOf(dialog.locator('a')).toMatch(/d4 Given Family/);
  });

  test.each([
    ['family', 'Names'],
    ['d10', ''],
    ['d100', 'Salvage'],
    ['2d6', 'Weather'],
    ['1d6', 'Strangers | Reaction'],
    ['d4 opal', 'Gems'],
  ])('the screen’s filter takes “%s” for a column, a die or a row', async (typed, titles) => {
    const page = await site.visit('referee-screen.html');
    await page.getByRole('searchbox').fill(typed);
    await textOf(page.locator('.screen-card:visible h3')).toBe(titles);
  });

  test('a double tap pins or unpins one table, which leaves word in its place', async () => {
    const page = await site.visit('referee-screen.html');
    const pinned = page.locator('.screen-pinned h3');
    const pin = page.getByRole('button', { name: 'Pin Reaction' });
    await page.getByRole('button', { name: 'Pin Gems' }).press('Enter');
    await pin.scrollIntoViewIfNeeded();
    const before = await pin.boundingBox();
    await pin.dblclick();
    await textOf(pinned).toBe('Gems | Reaction');
    expect((await pin.last().boundingBox()).y).toBeCloseTo(before.y, -0.5);

    await page.getByRole('button', { name: 'Pinned above' }).first().press('Enter');
    await inView(pinned.last()).toBe(true);
    await page.getByRole('button', { name: 'Pin Gems' }).first().dblclick();
    await textOf(pinned).toBe('Reaction');
  });
}
