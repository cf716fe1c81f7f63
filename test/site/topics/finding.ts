import { expect, test } from 'vitest';
import { readSides } from '../../print/sheets/support.ts';
import { DESK, textOf } from '../reader.ts';

async function search(page, query) {
  await page.keyboard.press('/');
  await page.keyboard.type(query);
  return page.getByRole('dialog', { name: 'Search' });
}

export function finding(site) {
  test('search loads on demand, and works by keyboard alone', async () => {
    const asked = [];
    const page = await site.visit('travel.html', DESK, (tab) =>
      tab.on('request', (request) => asked.push(request.url())),
    );
    expect(asked.join()).not.toMatch(/pagefind|search/);
    const dialog = await search(page, 'footprint');
    await textOf(dialog.locator('mark')).toMatch(/^footprints/);
    await textOf(dialog.getByRole('status')).toBe('Chapters found: 1');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.url()).toBe(`${site.url}meetings.html#omens`);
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
      await page.getByRole('button', { name: `Pin ${name}` }).click();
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
}
