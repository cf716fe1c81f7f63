import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { describe, expect, test } from 'vitest';
import { tools } from '../game/tools.ts';
import { readSides } from '../print/sheets/support.ts';
import { build, checkout } from '../support/book.ts';
import { COLOUR_RULES, violations } from './axe.ts';
import { DESK, inView, openLog, PHONE, reader, rollerOn, textOf } from './reader.ts';

const content = path.join(checkout, 'content');
const built = await build(content, '--only', 'site');
const site = reader(() => built);
const pages = () => readdirSync(site.dir).filter((name) => /^(?!404).*\.html$/.test(name));
const editions = readdirSync(path.join(content, 'editions')).map((id) => ({
  id,
  folder: id === 'smith' ? '' : `editions/${id}/`,
}));

/** Calls `inspect` in each state that a chapter with rollers can be in. */
async function tour(page, inspect) {
  // The same rolls on every run, and among them a row with both a chance and a quantity.
  await page.evaluate(() => void (crypto.getRandomValues = (words) => words.fill(1)));
  await rollerOn(page, 'collector-law').lookUp(5);
  await page.keyboard.press('Escape');
  const roller = page.locator('rollfold-roller').first();
  await roller.getByRole('button', { name: /^Options/ }).click();
  for (const name of ['No repeats', 'Show odds']) await roller.getByLabel(name).check();
  await roller.locator('.chance').first().waitFor();
  await roller.locator('.die').click();
  await roller.locator('.die').click();
  await inspect();
  await page.keyboard.press('Escape');
  for (const [open, shown] of [
    [() => page.locator('.roll-all').first().click(), '.gathered'],
    [() => openLog(page), '.log li'],
    [() => page.getByRole('button', { name: 'Contents' }).click(), '.chapters'],
    [() => page.keyboard.type('/tax'), '.search a'],
  ]) {
    await open();
    await page.locator(shown).first().waitFor();
    await inspect();
    await page.keyboard.press('Escape');
  }
}

test.each(editions)('each page of $id wears it, and names only files that exist', (edition) => {
  const faults = pages().flatMap((name) => {
    const file = path.join(site.dir, edition.folder, name);
    const tree = fromHtml(readFileSync(file, 'utf8'));
    const missing = selectAll('[href], [src]', tree)
      .map(({ properties: { href, src } }) => new URL(href ?? src, pathToFileURL(file)))
      .filter((url) => url.protocol === 'file:' && !existsSync(url));
    const worn = select('html', tree).properties.dataEdition;
    return [...missing, ...(worn === edition.id ? [] : [worn])].map((fault) => `${name}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

/** axe-core knows no top layer. It would read such a bubble's text against any die beneath it. */
function underBars() {
  const level = (node) => Number(getComputedStyle(node).zIndex) || 0;
  const bars = Math.max(...[...document.querySelectorAll('.roller-bar')].map(level));
  const low = [...document.querySelectorAll('.bubble')].filter((bubble) => level(bubble) <= bars);
  return low.map(() => 'A bubble is stacked below a roller’s bar');
}

// Editions share their markup, so a few pages of each show its colours and its own rules.
test.each(editions)('axe-core finds no violation in $id, light or dark', async ({ folder }) => {
  const page = await site.visit(`${folder}taxes.html`);
  const found = [];
  const inspect = async () => {
    found.push(...(await page.evaluate(underBars)));
    found.push(...(await violations(page)));
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await violations(page, { runOnly: COLOUR_RULES });
    found.push(...dark.map((fault) => `dark ${fault}`));
    await page.emulateMedia({ colorScheme: 'light' });
  };
  await tour(page, inspect);
  for (const name of ['index', 'house-rules', 'monsters', 'referee-screen']) {
    await page.goto(`${site.url}${folder}${name}.html`);
    await inspect();
  }
  expect(found).toEqual([]);
});

const SMALL = { width: 360, height: 640 };

/** Controls with less than 44 px to touch. Links within running text are exempt, as in WCAG. */
function smallTargets() {
  const controls = 'a, button, input, select, summary, [role=button]';
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    const inText = control.matches('a') && getComputedStyle(control).display === 'inline';
    // A folded result takes a tap as a whole.
    const inert = getComputedStyle(control).pointerEvents === 'none';
    if (inText || inert || !control.checkVisibility()) return [];
    const boxes = [control, control.closest('label')].flatMap(
      (node) => node?.getBoundingClientRect() ?? [],
    );
    for (const pseudo of ['::before', '::after']) {
      const { width, height } = getComputedStyle(control, pseudo);
      boxes.push({ width: parseFloat(width), height: parseFloat(height) });
    }
    const roomy = boxes.some(({ width, height }) => Math.min(width, height) > 43.5);
    return roomy ? [] : [control.outerHTML.slice(0, 120)];
  });
}

async function tooTight(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  const small = await page.evaluate(smallTargets);
  return width > SMALL.width ? [`${page.url()} is ${width} px wide`, ...small] : small;
}

/** Gzipped bytes of script. What rolling and the options load on demand counts too. */
async function scriptWeight(page) {
  for (const roller of (await page.locator('rollfold-roller').all()).slice(0, 1)) {
    await roller.locator('.die').first().press('Enter');
    await roller.locator('.roller-more').press('Enter');
    await roller.locator('form').waitFor();
  }
  const { files, inline } = await page.evaluate(() => ({
    files: performance.getEntriesByType('resource').map(({ name }) => name),
    inline: [...document.querySelectorAll('script:not([type$=json])')].map(({ text }) => text),
  }));
  const scripts = files
    .filter((url) => url.endsWith('.js'))
    .map((url) => readFileSync(path.join(site.dir, url.slice(site.url.length))));
  return [...scripts, inline.join('')].reduce((sum, js) => sum + gzipSync(js).length, 0);
}

// One visit to each page serves all three, since loading it is most of the cost.
test('every page is accessible, fits 360 px with 44 px controls, and loads little script', async () => {
  const page = await site.visit('404.html', DESK);
  const faults = await violations(page);
  const phone = await site.visit('taxes.html', { ...PHONE, viewport: SMALL });
  await tour(phone, async () => faults.push(...(await tooTight(phone))));

  const weights = { rollers: [], tools: [] };
  for (const name of pages()) {
    await phone.setViewportSize(DESK.viewport);
    await phone.goto(site.url + name);
    faults.push(...(await violations(phone)));
    await phone.setViewportSize(SMALL);
    faults.push(...(await tooTight(phone)));
    const bytes = await scriptWeight(phone);
    if (await phone.locator('.tool').count()) weights.tools.push(bytes);
    else if (await phone.locator('rollfold-roller').count()) weights.rollers.push(bytes);
  }
  expect.soft(faults).toEqual([]);
  expect(Math.min(weights.rollers.length, weights.tools.length)).toBeGreaterThan(0);
  expect.soft(Math.max(...weights.rollers)).toBeLessThanOrEqual(22_000);
  expect.soft(Math.max(...weights.tools)).toBeLessThanOrEqual(39_000);
});

test.each(['treasure', 'duels'])('in %s, a short table stands beside the cut-out', async (slug) => {
  const page = await site.visit(`${slug}.html`, DESK);
  const cutout = page.locator('.art[data-place=cutout]');
  const art = await cutout.boundingBox();
  const roller = await cutout.locator('xpath=following::rollfold-roller[1]').boundingBox();
  expect(roller.y).toBeLessThan(art.y + art.height);
  expect(roller.x + roller.width).toBeLessThanOrEqual(art.x);
});

test('changing edition below a tool keeps the place, time after time', async () => {
  const page = await site.visit('events.html');
  const last = page.locator('.chapter > p').last();
  const top = () => last.evaluate((line) => line.getBoundingClientRect().top);
  await last.evaluate((line) => scrollBy(0, line.getBoundingClientRect().top - 100));
  for (let round = 0; round < 3; round++) {
    // At a point, since Playwright's own tap would scroll to the button.
    await page.touchscreen.tap(25, 25);
    const other = page.locator('.editions a:not([aria-current])').first();
    const address = await other.evaluate((link) => link.href);
    await other.tap();
    await page.waitForURL(address);
    await expect.poll(top).toBeCloseTo(100, -2);
  }
});

test('a match far below its heading stays in view while the page loads', async () => {
  const page = await site.visit('play.html');
  await page.keyboard.press('/');
  await page.keyboard.insertText('heresy');
  await page.locator('.search a').first().tap();
  await page.waitForURL(/events.html$/);
  await inView(page.locator('mark.match:focus')).toBe(true);
});

test.each([
  ['beards', 'taxes', /^16 Beards/],
  ['settlement events', 'events', /an event in your settlement/],
  ['armor', 'fighter', /class allows armour/],
])('from the disk, “%s” leads first to its passage in %s', async (query, slug, passage) => {
  const page = await site.visit('play.html', { url: pathToFileURL(`${site.dir}/`).href });
  await page.getByRole('button', { name: 'Search' }).tap();
  await page.getByRole('textbox', { name: 'Search' }).fill(query);
  await page.locator('.search a').first().tap();
  await page.waitForURL(new RegExp(`/${slug}.html`));
  const match = page.locator('mark.match:focus');
  await textOf(page.locator('tr, p').filter({ has: match })).toMatch(passage);
  await inView(match).toBe(true);
});

test('from the disk, a tool draws its answer', async () => {
  const page = await site.visit('taxes.html', { url: pathToFileURL(`${site.dir}/`).href });
  await textOf(page.locator('.tool .verdict')).toMatch(/\d+ gp/);
});

test.each([
  'reactions monsters taxes events treasure',
  'events reactions names monsters taxes',
  'monsters rooms treasure reactions events',
])('pinned, %s print with no blank page', async (ids) => {
  const page = await site.visit('referee-screen.html');
  for (const id of ids.split(' ')) await page.locator(`[data-id=${id}] [name=pin]`).press('Enter');
  const sides = await readSides(await page.pdf());
  // More than the title.
  expect(sides[0].words.length).toBeGreaterThan(20);
  expect(sides.filter(({ words }) => words.length === 0)).toEqual([]);
});

test.each([390, 560, 700, 1280])('at %i px, the character sheet reads in order', async (width) => {
  const page = await site.visit('character-sheet.html', { viewport: { width, height: 800 } });
  await page.evaluate(() => document.fonts.ready);
  const rowsOf = async (selector) => {
    const boxes = await page.locator(selector).evaluateAll((labels) =>
      labels.map((label) => ({
        text: label.textContent,
        ...label.getBoundingClientRect().toJSON(),
      })),
    );
    return [...Map.groupBy(boxes, ({ top }) => Math.round(top)).values()];
  };
  const slots = await rowsOf('.slots .blank:not([data-lines]) > .blank-label');
  expect(slots.map((row) => row.map(({ text }) => Number(text)))).toEqual(
    Array.from({ length: 9 }, (_, at) => [at + 1, at + 10]),
  );
  const scores = await rowsOf('.shields .blank-label');
  expect(scores.map((row) => row.length)).toBeOneOf([[6], [3, 3]]);
  const gaps = scores.flatMap((row) => row.slice(1).map(({ left }, at) => left - row[at].right));
  expect(Math.min(...gaps)).toBeGreaterThan(8);
});

describe('the tools', () => tools(built));
