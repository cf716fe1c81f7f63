import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { h } from 'hastscript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { OUTPUTS } from '../../src/build/outputs/index.ts';
import { settingsSchema } from '../../src/model/settings/book.ts';
import { zineSteps } from '../../src/site/print-it/steps.ts';
import { readSides } from '../print/sheets/support.ts';
import { build } from '../support/book.ts';
import { serve } from '../support/site.ts';
import { violations } from './axe.ts';

test('the guide follows the zine settings', () => {
  const guide = (zine) =>
    zineSteps(settingsSchema.parse({ zine }))
      .map(({ text }) => text)
      .join(' ');
  expect(guide({})).toMatch(/short edge.*staple twice/);
  expect(guide({})).not.toMatch(/long edge|fronts|piles/);
  expect(guide({ flip: 'long-edge', duplex: 'manual', backs: 'reversed', signature: 6 })).toMatch(
    /long edge.*last one printed goes in first.*piles of 6.*Sew/,
  );
});

test.for(OUTPUTS.filter(({ name }) => name !== 'site'))('$name offers just its files', (output) => {
  const settings = settingsSchema.parse({ zine: { grey: true, mini: true, duplex: 'manual' } });
  const book = {
    settings,
    chapters: [{ slug: 'hero', worksheet: true, tree: h(null) }],
    tables: [],
  };
  const offered = output.downloads(book).flatMap(({ links }) => links.map(({ file }) => file));
  expect(offered.toSorted()).toEqual(output.files(book).toSorted());
});

describe('a built book', () => {
  let out, site, browser, page;
  const read = (name) => readSides(readFileSync(path.join(out, 'pdf', name)));
  const text = ({ words }) => words.map((word) => word.text).join(' ');

  beforeAll(async () => {
    const book = {
      'book.yaml': [
        'title: Salt Roads',
        'zine: { grey: true, mini: true, duplex: manual }',
        'press: { shop: mixam }',
        'words: { guideFold: Falten }',
      ].join('\n'),
      '1-roads.md': '# Roads\n\nEvery road ends in brine.\n',
      '2-record.md': '---\nworksheet: true\n---\n\n# Record\n\nName your mules.\n',
    };
    out = await build(book, '--only', 'site,pdf,zine,press');
    site = await serve(out);
    browser = await launchBrowser();
    page = await browser.newPage();
    await page.goto(`${site.url}print-it.html`);
  });

  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  test('links to each of its files once', async () => {
    const links = await page.$$eval('main a[href^="pdf/"]', (all) =>
      all.map((link) => link.getAttribute('href')),
    );
    const files = readdirSync(path.join(out, 'pdf')).map((name) => `pdf/${name}`);
    expect(links.toSorted()).toEqual(files.toSorted());
    expect(files).toHaveLength(24);
  });

  test('draws each step of both guides, in the book’s words', async () => {
    const steps = await page.locator('main ol > li:has(svg path) h3').allTextContents();
    expect(steps.map((title) => title.trim())).toEqual(
      expect.arrayContaining(['Falten', 'Or one side at a time', 'Push']),
    );
  });

  test.for([
    [320, 'light'],
    [1280, 'dark'],
  ])('has an accessible page at %i px, %s', async ([width, colorScheme]) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.reload();
    expect(await violations(page, { within: 'main' })).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });

  test('has its text once in the zine and the interior, and the worksheet alone in its own file', async () => {
    for (const name of ['zine-a4.pdf', 'zine-letter-grey.pdf', 'press-interior.pdf']) {
      expect((await read(name)).map(text).join(' ').match(/brine/g)).toHaveLength(1);
    }
    const sheets = (await read('record-a4.pdf')).map(text);
    expect(sheets).toEqual([expect.stringContaining('your mules')]);
    expect(sheets[0]).not.toContain('brine');
  });

  test('passes preflight with the default layout', () => {
    const report = readFileSync(path.join(out, 'pdf/press-preflight.txt'), 'utf8');
    expect(report).toMatch(/^ok +Black text/m);
    expect(report).not.toContain('WARN');
  });
});
