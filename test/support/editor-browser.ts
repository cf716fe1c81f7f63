import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { contentOf } from '../../src/editor/state/files.ts';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { bundledEditor } from '../../src/host/node/editor/bundle.ts';
import { serve } from './site.ts';

/** In milliseconds. It only catches a hang: a busy machine may take a minute over a book's pages. */
const PATIENCE = 120_000;

/** The editor, served under a sub-path, and a real browser to open it in. */
export async function launchEditor(folder?) {
  folder ??= await bundledEditor();
  const [server, browser] = await Promise.all([serve(folder), launchBrowser()]);
  const faults = [];
  return {
    url: server.url,
    browser,
    faults,
    stopServing: server.close,

    /** A tab in a new profile, with a book of these files open, or else as on a first visit. */
    async open(files?, { prepare, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1440, height: 900 },
        locale: 'en-GB',
        ...options,
      });
      context.setDefaultTimeout(PATIENCE);
      context.on('weberror', (thrown) => faults.push(thrown.error().stack));
      await refuseOtherAddresses(context, server.url, faults);
      const page = await context.newPage();
      // The shelf, unlike a first visit, makes no book of its own.
      await page.goto(files ? `${server.url}#books` : server.url);
      await prepare?.(page);
      if (files) await startBook(page, files);
      await loaded(page);
      return page;
    },

    /** What a first visit asks for until it shows pages, fonts aside: each file's size, gzipped. */
    async firstLoad() {
      const context = await browser.newContext();
      const names = new Set();
      // What the service worker fetches for later is no part of it.
      context.on('request', (asked) => {
        if (!asked.serviceWorker()) names.add(asked.url().slice(server.url.length) || 'index.html');
      });
      const page = await context.newPage();
      await page.goto(server.url);
      await page.locator('.preview-stage iframe.shown').waitFor({ timeout: PATIENCE });
      await context.close();
      const sizes = [...names]
        .filter((name) => !/\.(ttf|woff2?)$/.test(name) && existsSync(path.join(folder, name)))
        .map((name) => [name, gzipSync(readFileSync(path.join(folder, name))).length]);
      return new Map(sizes);
    },

    async closeTabs() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return faults.splice(0);
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

export async function startBook(page, files) {
  const sent = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
    typeof contentOf(name, Buffer.from(content)) === 'string',
  ]);
  await page.waitForFunction(() => globalThis.rollfold);
  await page.evaluate(async (sent) => {
    const read = ([name, base64, isText]) => {
      const bytes = Uint8Array.fromBase64(base64);
      return [name, isText ? new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') : bytes];
    };
    await globalThis.rollfold.startBook(new Map(sent.map(read)));
  }, sent);
}

const refuseOtherAddresses = (context, own, faults) =>
  context.route(
    (url) => url.origin !== new URL(own).origin,
    (route) => (faults.push(`Asked for ${route.request().url()}`), route.abort()),
  );

export const loaded = (page) =>
  page.waitForFunction(() => globalThis.rollfold?.manuscript?.loaded.value);

/** The preview's frame that is on show. */
export const shownFrame = (page) => page.frameLocator('.preview-stage iframe.shown >> nth=-1');

/** Waits until the preview has caught up with every edit. */
export const settled = (page) =>
  page.waitForFunction(
    () =>
      document.querySelectorAll('.preview-stage iframe').length === 1 &&
      !document.querySelector('.preview-busy, .preview-wait'),
    null,
    { polling: 100 },
  );

/** The open book's files: text as it is, and anything else as its size. */
export const filesOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...globalThis.rollfold.manuscript.files.value].map(([name, content]) => [
        name,
        typeof content === 'string' ? content : content.length,
      ]),
    ),
  );

export const cursorOf = (page) => page.evaluate(() => globalThis.rollfold.manuscript.cursor.value);

export const edit = (page, changes) =>
  page.evaluate((changes) => globalThis.rollfold.manuscript.edit(changes), changes);

/** What axe finds wrong with the editor as it now stands, leaving out the book in its frames. */
export async function audit(page) {
  await page.evaluate(axe.source);
  // What is fading in has less contrast than it will have.
  await page.evaluate(() => {
    const ends = (each) => each.effect.getComputedTiming().endTime < Infinity;
    for (const animation of document.getAnimations().filter(ends)) animation.finish();
  });
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Another tab of the same browser, at the same address unless one is given. */
export async function openTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await tab.waitForFunction(() => globalThis.rollfold);
  return tab;
}

/** Drops files on the window, by name. */
export async function drop(page, files) {
  const sent = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  await page.evaluate((sent) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of sent) {
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, sent);
}

/** The file that pressing a control downloads. */
export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
