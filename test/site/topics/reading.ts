import { expect, test } from 'vitest';
import { DESK, textOf } from '../reader.ts';

const top = async (locator) => (await locator.boundingBox()).y;
const paper = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

export function reading(site) {
  test('the cover leads through the chapters and back', async () => {
    const page = await site.visit('');
    await textOf(page.locator('.front-text')).toMatch(/^Salt Roads A crawl.*The Salt Guild/i);
    await textOf(page.locator('.front-contents a')).toBe('Travel | Meetings | Hoards');
    expect(await page.getByAltText('A white pan').evaluate((img) => img.naturalWidth)).not.toBe(0);
    for (const [link, title] of [
      ['Start reading', 'Travel'],
      ['Next Meetings', 'Meetings'],
      ['Next Hoards', 'Hoards'],
      ['Previous Meetings', 'Meetings'],
    ]) {
      await page.getByRole('link', { name: link }).click();
      await expect.poll(() => page.title()).toBe(`${title} · Salt Roads`);
    }
  });

  test('on a phone, one drawer has the chapters and the outline', async () => {
    const page = await site.visit('travel.html');
    const links = page.locator('.contents-list a:visible');
    await page.getByRole('button', { name: 'Contents' }).click();
    await textOf(links).toBe('Travel | Meetings | Hoards');
    await textOf(page.locator('[aria-current=page]')).toBe('Travel');
    await page.getByRole('radio', { name: 'On this page' }).check();
    await textOf(links).toBe('Water | Wells | Mirages | Camp | Carts');
    await links.getByText('Mirages').click();
    expect(await links.count()).toBe(0);
    expect(await top(page.locator('#mirages'))).toBeCloseTo(68, -1);
  });

  test('on a desk, the outline stands beside the text and follows the reader', async () => {
    const page = await site.visit('travel.html', DESK);
    const [chapters, text, outline] = await Promise.all(
      ['.chapters', '.chapter', '.outline'].map((part) => page.locator(part).boundingBox()),
    );
    expect(chapters.x + chapters.width).toBeLessThan(text.x);
    expect(text.x + text.width).toBeLessThan(outline.x);
    await page.getByRole('link', { name: 'Link to Wells' }).click();
    expect(page.url()).toBe(`${site.url}travel.html#wells`);
    await textOf(page.locator('.outline [aria-current]')).toBe('Wells');
  });

  test('pages follow the system’s scheme until the reader chooses', async () => {
    const light = await paper(await site.visit('travel.html'));
    const page = await site.visit('travel.html', { ...DESK, colorScheme: 'dark' });
    expect(await paper(page)).not.toBe(light);
    await page.getByRole('button', { name: 'Dark pages', pressed: true }).click();
    await page.goto(`${site.url}editions/night/hoards.html`);
    expect(await paper(page)).toBe(light);
  });

  test('changing edition keeps the reader’s place', async () => {
    const page = await site.visit('travel.html', DESK);
    const line = page.locator('.heading:has(#mirages) + p + p');
    await line.evaluate((paragraph) => scrollBy(0, paragraph.getBoundingClientRect().top - 90));
    await page.getByRole('link', { name: 'Night' }).click();
    await page.waitForURL(`${site.url}editions/night/travel.html`);
    expect(await page.locator('#stars').count()).toBe(1);
    await expect.poll(() => top(line)).toBeCloseTo(90, -1);
  });

  test('from a section that the other edition lacks, it lands at the next', async () => {
    const page = await site.visit('editions/night/travel.html#stars', DESK);
    await page.mouse.wheel(0, 200);
    await textOf(page.locator('.outline [aria-current]')).toBe('Stars');
    await page.getByRole('link', { name: 'Day' }).click();
    await page.waitForURL(`${site.url}travel.html`);
    await expect.poll(() => top(page.locator('#water'))).toBeCloseTo(68, -1);
  });

  test('a page describes itself to social cards', async () => {
    const page = await site.visit('editions/night/travel.html');
    const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    expect(await meta('title')).toBe('Travel');
    expect(await meta('description')).toMatch(/^A day on the flats costs 2d6 pints/);
    expect(await meta('url')).toBe('https://example.com/salt/editions/night/travel.html');
    const image = await fetch((await meta('image')).replace('https://example.com/salt/', site.url));
    // No social site shows an SVG.
    expect(image.headers.get('content-type')).toMatch(/^image\/(png|jpeg|webp)$/);
  });

  test('the 404 page needs no other file, and leads to the cover', async () => {
    const asked = [];
    const page = await site.visit('404.html', {}, (tab) =>
      tab.on('request', (request) => asked.push(request.url())),
    );
    await textOf(page.locator('h1')).toBe('Page not found');
    expect(await page.getByRole('link').getAttribute('href')).toBe('https://example.com/salt/');
    expect(asked).toEqual([`${site.url}404.html`]);
  });

  test('at 360 px a wide table scrolls, by keyboard too, and the page does not', async () => {
    const page = await site.visit('travel.html', { viewport: { width: 360, height: 640 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const frame = page.locator('.table-frame[tabindex="0"]');
    await frame.press('ArrowRight');
    await expect.poll(() => frame.evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
    expect((await frame.getByText('Sledge').boundingBox()).x).toBeCloseTo(16, 0);
  });

  test('at 360 px one long word does not crowd out the prose beside it', async () => {
    const page = await site.visit('travel.html', { viewport: { width: 360, height: 640 } });
    const width = async (name) => (await page.getByRole('cell', { name }).boundingBox()).width;
    expect(await width('Keeps the sun')).toBeGreaterThan(1.5 * (await width('Counterweighted')));
  });

  test('a blank header row gives way to the real one beneath it', async () => {
    const page = await site.visit('meetings.html');
    const table = page.locator('[data-tables="meetings/omens"] table');
    await textOf(table.getByRole('columnheader')).toBe('d8 | Omen');
    expect(await table.getByRole('row').count()).toBe(4);
  });

  test('the browser’s Print gives the text in dark ink, without controls', async () => {
    const page = await site.visit('meetings.html', { ...DESK, colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    const text = await page.locator('body').innerText();
    expect(text.trim()).toMatch(/^Meetings\s+On the road\s+Weather\s+2d6\s+Sky/);
    expect(text).not.toMatch(/Search|Roll all|Next|Würfelbuch/);
    const ink = await page.evaluate(() => getComputedStyle(document.body).color);
    expect(Math.max(...ink.match(/\d+/g))).toBeLessThan(64);
  });

  test('without JavaScript, every table reads and no dead control shows', async () => {
    const page = await site.visit('meetings.html', { javaScriptEnabled: false });
    await textOf(page.locator('main')).toMatch(/Salt storm.*1d100 pilgrims.*sea is coming back/);
    expect(await page.locator('button:visible').count()).toBe(1);
    await page.getByRole('button', { name: 'Contents' }).click();
    await page.getByRole('link', { name: 'Hoards', exact: true }).click();
    await textOf(page.locator('main')).toMatch(/Relic number 100/);
    await page.getByRole('link', { name: 'Referee’s screen' }).click();
    await page.getByLabel('4 rows: Gems').click();
    await textOf(page.locator('table:visible')).toMatch(/Jet.*Garnet/);
  });
}
