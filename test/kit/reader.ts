import { afterAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { doubleTap } from '../site/reader.ts';
import { serve } from '../support/site.ts';

/** Serves a built site. Each call of the result is a new reader with a phone, and seeded dice. */
export async function readers(dir) {
  const [site, browser] = await Promise.all([serve(dir), launchBrowser()]);
  afterAll(() => (site.close(), browser.close()));

  return async ({ saved = {}, ...options } = {}) => {
    const localStorage = Object.entries(saved).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
      ...options,
    });
    await context.addInitScript(() => {
      crypto.getRandomValues = (words) => words.fill(1);
    });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    const notice = page.locator('#rollfold-notice');

    async function visit(slug, name, tab = page) {
      await tab.goto(`${site.url}${slug}.html`);
      return handle(tab.locator(name ? `[data-tool="${name}"]` : '.tool').first());
    }

    /** Presses a button of the notice. */
    const answer = (name) => handle(notice).press(name);

    return { page, context, notice, answer, visit };
  };
}

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function handle(root) {
  const field = (name) => root.locator(`[name="${name}"]`);
  const texts = async (selector) => (await root.locator(selector).allInnerTexts()).map(tidy);
  const button = (name) => root.getByRole('button', { name, exact: true });
  return {
    root,
    field,
    texts,
    button,
    /** The pointer leaves afterwards, so that two presses are never taken for a double tap. */
    async press(name) {
      await button(name).click();
      await root.page().mouse.move(0, 0);
    },
    async doubleTap(name) {
      const first = button(name).first();
      await first.evaluate((it) => it.scrollIntoView({ block: 'center' }));
      await doubleTap(first);
    },
    text: async () => tidy(await root.innerText()),
    verdict: async () => (await texts('.verdict')).join(' | '),
    unfold: () =>
      root.locator('details').evaluateAll((all) => all.forEach((it) => (it.open = true))),
    async enter(values) {
      for (const [name, value] of Object.entries(values)) {
        if (typeof value === 'boolean') await field(name).setChecked(value);
        else if (await field(name).locator('option').count()) await field(name).selectOption(value);
        else await field(name).fill(String(value));
      }
    },
    upload: (text) =>
      root.getByLabel('Import').setInputFiles({
        name: 'saves.json',
        mimeType: 'application/json',
        buffer: Buffer.from(text),
      }),
  };
}
