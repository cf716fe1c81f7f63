import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { build, folder } from '../../support/book.ts';
import { serve } from '../../support/site.ts';
import { openLog, rollerOn, textOf } from '../reader.ts';

/** Every cached file's path within the site. */
const cached = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

const saved = (page) =>
  page.locator('#rollfold-saved:not([hidden])').waitFor({ state: 'attached' });

async function expectSearch(page) {
  await page.keyboard.press('Control+k');
  // All at once: between keys, the list may answer a part of the word.
  await page.keyboard.insertText('garnet');
  await page.locator('.search a').click();
  await page.waitForURL(/hoards.html#gems$/);
}

export function anywhere(site, book) {
  /** A copy of the site on a server of its own, which the test may change or stop. */
  async function host(files, base) {
    const dir = folder(files);
    cpSync(site.dir, dir, { recursive: true });
    const server = await serve(dir, base);
    onTestFinished(server.close);
    return { dir, ...server };
  }

  test('the site works at the top of a domain', async () => {
    const { url } = await host({}, '/');
    const page = await site.visit('editions/night/travel.html', { url });
    await expectSearch(page);
    const gems = rollerOn(page, 'hoards/gems');
    await gems.lookUp(1);
    await textOf(gems.result).toBe('1 Jet');
  });

  test('it works in a frame and with a query, as on itch.io', async () => {
    const frame = '<link rel=icon href=data:,><iframe src="index.html?v=17" width=370 height=700>';
    const { url } = await host({ 'shop.html': frame }, '/html/1234/');
    const game = (await site.visit('shop.html', { url })).frameLocator('iframe');
    await game.getByRole('link', { name: 'Referee’s screen' }).last().click();
    const gems = rollerOn(game, 'hoards/gems');
    await gems.lookUp(4);
    await textOf(gems.result).toBe('4 Garnet');
  });

  test('from the disk, tables roll, the log leads back and search finds', async () => {
    const url = pathToFileURL(`${site.dir}/`).href;
    const page = await site.visit('editions/night/hoards.html', { url });
    const gems = rollerOn(page, 'hoards/gems');
    await gems.lookUp(3);
    await page.goto(`${url}travel.html`);
    await (await openLog(page)).getByRole('link', { name: 'Beryl' }).tap();
    await textOf(gems.result).toMatch(/^3 Beryl/);
    await expectSearch(page);
  });

  test.each([
    ['', 'Night'],
    ['editions/night/', 'Day'],
  ])('offline in /%s, the unvisited %s edition and a PDF get a message', async (top, other) => {
    const server = await host();
    const here = `${server.url}${top}travel.html`;
    const page = await site.visit(here, { url: server.url, serviceWorkers: 'allow' });
    await saved(page);
    server.close();
    const notice = page.locator('.notice:popover-open');
    await page.getByRole('button', { name: 'Contents' }).tap();
    await page.getByRole('link', { name: other }).tap();
    await textOf(notice).toMatch(/not saved for offline use/);
    expect(page.url()).toBe(here);

    await page.goto(`${server.url}${top}pdf/booklet.pdf`);
    await textOf(notice).toMatch(/not saved for offline use/);
    expect(page.url()).toBe(`${server.url}${top}index.html`);
  });

  test('a reader whose edition is saved still reaches another', async () => {
    const page = await site.visit('index.html', { serviceWorkers: 'allow' });
    await saved(page);
    await page.locator('.front-editions').getByRole('link', { name: 'Night' }).tap();
    await expect.poll(() => page.url()).toBe(`${site.url}editions/night/index.html`);
  });

  test('it is installable', async () => {
    const page = await site.visit('editions/night/', { serviceWorkers: 'allow' });
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({
      name: 'Salt Roads',
      display: 'kStandalone',
      startUrl: `${site.url}editions/night/index.html`,
    });
    expect(manifest.icons.map(({ sizes }) => sizes)).toContain('512x512');
    for (const icon of manifest.icons) expect((await fetch(icon.url)).ok).toBe(true);
  });

  test.each(['', 'editions/night/'])(
    'after one visit to /%s, all of it works offline',
    async (top) => {
      const server = await host();
      const page = await site.visit(top, { url: server.url, serviceWorkers: 'allow' });
      await saved(page);
      server.close();
      const failed = [];
      page.on('requestfailed', (request) => failed.push(request.url()));
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

      await page.goto(`${server.url}${top}travel.html`);
      await page.locator('.chapter img').evaluate((img) => img.decode());
      await expectSearch(page);
      const gems = rollerOn(page, 'hoards/gems');
      await gems.lookUp(2);
      await gems.root.getByLabel('Show odds').check();
      await textOf(gems.root.locator('.chance')).toBe('25% | 25% | 25% | 25%');
      await page.getByRole('link', { name: 'Referee’s screen' }).click();
      await page.getByRole('button', { name: 'Pin Omens' }).click();
      await page.getByRole('button', { name: 'Roll all' }).press('Enter');
      await textOf(page.locator('.gathered')).toMatch(/^Omens \d/);
      await textOf((await openLog(page)).locator('.log-title')).toBe('Omens (d8) | Gems (d4)');
      expect(failed).toEqual([]);
      expect((await cached(page)).filter((file) => file.endsWith('hoards.html'))).toHaveLength(1);
    },
  );

  test('a new build replaces the cached one, caches no PDF, and dates old links', async () => {
    const { dir, url, close } = await host();
    const page = await site.visit('meetings.html', { url, serviceWorkers: 'allow' });
    await saved(page);
    const strangers = rollerOn(page, 'meetings/strangers');
    await strangers.lookUp(1);
    const link = await strangers.copy('Copy link');

    const revised = folder();
    cpSync(book, revised, { recursive: true });
    const edit = (name, ...change) => {
      const file = path.join(revised, name);
      writeFileSync(file, readFileSync(file, 'utf8').replace(...change));
    };
    edit('3-hoards.md', 'Garnet', 'Topaz');
    edit('book.yaml', /^url.*\n/m, '');
    rmSync(path.join(revised, '1-travel.md'));
    const out = await build(revised, '--only', 'site,pdf', '--edition', 'day');
    rmSync(dir, { recursive: true });
    cpSync(out, dir, { recursive: true });

    await page.goto(`${url}hoards.html`);
    await page.getByRole('button', { name: 'Reload' }).click();
    await page.getByRole('cell', { name: 'Topaz' }).waitFor();
    const files = await cached(page);
    expect(files.filter((file) => /\.pdf$|travel/.test(file))).toEqual([]);
    expect(files.filter((file) => file.endsWith('hoards.html'))).toHaveLength(1);

    // Without `url`, the 404 page finds the cover from wherever a host shows it.
    const lost = await site.visit('no/such/page', { url }, (tab) =>
      tab.route('**/page', (route) => route.fulfill({ path: path.join(dir, '404.html') })),
    );
    await expect.poll(() => lost.getByRole('link').getAttribute('href')).toBe(`${url}index.html`);

    close();
    await page.goto(link);
    await textOf(strangers.result).toMatch(/pilgrims.*This table has changed/);
  });
}
