import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '../../support/book.ts';
import { inView, openLog, rollerOn, textOf } from '../reader.ts';

const frozen = JSON.parse(
  readFileSync(path.join(checkout, 'test/released/formats/site-v1/storage.json')),
);
const LOG = 'rollfold:salt-roads:log';

export function remembering(site) {
  /** A reader whose browser already holds these entries. */
  function returning(address, entries) {
    const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(site.url).origin, localStorage }];
    return site.visit(address, { storageState: { cookies: [], origins } });
  }

  test('one log spans chapters and editions, and leads back to each roll', async () => {
    const page = await site.visit('hoards.html');
    await rollerOn(page, 'hoards/gems').lookUp(2);
    await page.goto(`${site.url}editions/night/meetings.html`);
    await rollerOn(page, 'meetings/weather').lookUp(7);
    await page.reload();
    const log = await openLog(page);
    await textOf(log.locator('.log-text')).toBe('7 Glare | 2 Opal');
    await log.getByRole('link', { name: 'Opal' }).click();
    await page.waitForURL(/night\/hoards/);
    await textOf(rollerOn(page, 'hoards/gems').result).toMatch(/^2 Opal/);
  });

  test('a nested roll stands on a line of its own', async () => {
    const page = await site.visit('meetings.html');
    await rollerOn(page, 'meetings/strangers').lookUp(1);
    const text = await (await openLog(page)).locator('.log-text').innerText();
    expect(text).toMatch(/^1 [^[\n]+(\n {2}↳ \d+\. [^[\n]+)+$/);
  });

  test('an entry opens as often as it is tapped, as the reader’s own roll', async () => {
    const page = await site.visit('hoards.html');
    const gems = rollerOn(page, 'hoards/gems');
    await gems.lookUp(2);
    for (let round = 0; round < 2; round++) {
      await page.keyboard.press('Escape');
      await page.evaluate(() => scrollTo(0, 0));
      await (await openLog(page)).getByRole('link', { name: 'Opal' }).tap();
      await textOf(page.locator('.open .roller-result')).toBe(
        '2 Opal This roll comes from your log.',
      );
      await inView(gems.result).toBe(true);
    }
  });

  test('the log rolls any dice, and explains what it can’t', async () => {
    const log = await openLog(await site.visit('travel.html'));
    const box = log.getByRole('textbox');
    await box.fill('4d6kh3 + 100');
    await box.press('Enter');
    await textOf(log.locator('.log-text')).toMatch(/^1[01]\d \[.*\(\d\).*\]$/);
    await log.getByRole('button', { name: 'd20' }).click();
    await textOf(log.locator('.log-title')).toBe('d20 | 4d6kh3 + 100');
    await box.fill('<u>2d6</u>');
    await box.press('Enter');
    await textOf(log.locator('output')).toContain('<u>2d6</u>');
    expect(await log.locator('li').count()).toBe(2);
  });

  test('the log exports as text, clears, and comes back on Undo', async () => {
    const page = await site.visit('hoards.html');
    await rollerOn(page, 'hoards/gems').lookUp(4);
    const log = await openLog(page);
    const saving = page.waitForEvent('download');
    await log.getByRole('button', { name: 'Export' }).click();
    const file = await saving;
    expect(file.suggestedFilename()).toBe('salt-roads-rolls.txt');
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/ · Gems \(d4\)\n4\. Garnet\n$/);

    const stored = () => page.evaluate((key) => JSON.parse(localStorage[key]).data.length, LOG);
    await log.getByRole('button', { name: 'Clear' }).click();
    expect(await stored()).toBe(0);
    await page.getByRole('button', { name: 'Undo' }).click();
    expect(await stored()).toBe(1);
  });

  test('what version 1 stored still opens', async () => {
    const entries = Object.entries(frozen).map(([key, value]) => [key, JSON.stringify(value)]);
    const page = await returning('referee-screen.html', Object.fromEntries(entries));
    await textOf(page.locator('.screen-pinned h3')).toBe('Gems | Weather');
    expect(await page.locator('.drawn[data-column]').allTextContents()).toEqual(['Opal', 'Garnet']);
    expect(await page.locator('html').getAttribute('data-scheme')).toBe('dark');
    await textOf((await openLog(page)).locator('.log-text')).toBe('9 [4 5] | 2 Opal');
  });

  test.each([
    ['{"version":1,"data":[{"time":', /could not be read/],
    ['{"version":1,"data":[{"time":1e99,"title":"","text":""}]}', /could not be read/],
    ['{"version":2,"data":{}}', /newer version/],
  ])('a log stored as %s is left alone, and the reader told', async (stored, message) => {
    const page = await returning('hoards.html', { [LOG]: stored });
    await rollerOn(page, 'hoards/gems').lookUp(1);
    await textOf(page.locator('.notice')).toMatch(message);
    expect(await page.evaluate((key) => localStorage[key], LOG)).toBe(stored);
    await page.getByRole('button', { name: 'Discard saved data' }).click();
    expect(await page.evaluate((key) => localStorage[key], LOG)).toContain('1. Jet');
  });

  test('with storage blocked, rolls last for the page and the reader is told', async () => {
    const page = await site.visit('hoards.html', {}, (tab) =>
      tab.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        }),
      ),
    );
    await rollerOn(page, 'hoards/gems').lookUp(3);
    await textOf(page.locator('.notice')).toMatch(/blocks storage/);
    await textOf((await openLog(page)).locator('.log-text')).toBe('3 Beryl');
  });
}
