import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serve } from '../support/site.ts';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true };
export const DESK = { viewport: { width: 1280, height: 800 }, hasTouch: false };

/**
 * Serves the folder that `make` builds under a sub-path, for a whole test file. Each visit is a
 * new reader, and fails its test on a script error or a request beyond the site.
 */
export function reader(make) {
  let browser;
  let contexts = [];
  let faults = [];
  const site = {
    async visit(address, options = {}, prepare) {
      const { url = site.url, ...settings } = options;
      const context = await browser.newContext({
        ...PHONE,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        permissions: ['clipboard-read', 'clipboard-write'],
        ...settings,
      });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('request', (request) => {
        if (!request.url().startsWith(url)) faults.push(`Asked for ${request.url()}`);
      });
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(new URL(address, url).href);
      if (settings.javaScriptEnabled !== false) await page.evaluate(() => document.fonts.ready);
      return page;
    },
  };

  let server;
  beforeAll(async () => {
    [site.dir, browser] = await Promise.all([make(), launchBrowser()]);
    server = await serve(site.dir);
    site.url = server.url;
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const found = faults;
    [contexts, faults] = [[], []];
    if (found.length > 0) expect.fail(found.join('\n'));
  });
  afterAll(async () => {
    server?.close();
    await browser?.close();
  });
  return site;
}

/** An assertion on an element's text, which waits for it to come true. */
export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim());

/** An assertion on whether an element can be seen, with nothing over its middle. */
export const inView = (locator) =>
  expect.poll(() =>
    locator.evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );

/** The taps carry their own times, which a busy machine cannot stretch. */
export async function doubleTap(locator) {
  const page = locator.page();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { ...at, type, timestamp });
    }
  }
  await page.mouse.move(0, 0);
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** A table's roller, worked by keyboard, so that a tap straight after is never a double tap. */
export function rollerOn(page, id) {
  const root = page.locator(`rollfold-roller[data-tables~="${id}"]`);
  const roller = {
    root,
    die: root.locator('.die'),
    result: root.locator('.roller-result'),
    lit: root.locator('.lit'),
    button: (name) => root.getByRole('button', { name, exact: true }),
    async options() {
      const more = root.getByRole('button', { name: /^Options/ });
      if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
      await root.locator('form').waitFor();
      return root;
    },
    async lookUp(value) {
      await (await roller.options()).getByLabel('Your own roll').fill(`${value}`);
      await roller.button('Look up').press('Enter');
    },
    async copy(name) {
      await page.evaluate(() => navigator.clipboard.writeText(''));
      await roller.options();
      await roller.button(name).press('Enter');
      await expect.poll(() => clipboard(page)).not.toBe('');
      return clipboard(page);
    },
  };
  return roller;
}

export async function openLog(page) {
  await page.locator('.masthead [popovertarget=rollfold-log]').click();
  await page.locator('.log li, .log [name=clear]:disabled').first().waitFor();
  return page.locator('.log');
}
