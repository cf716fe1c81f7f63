import { describe, expect, test } from 'vitest';
import {
  audit,
  cursorOf,
  edit,
  filesOf,
  settled,
  shownFrame as shown,
  useEditor,
} from '../support/editor.ts';

const open = useEditor();

const prose = (word, count) =>
  Array.from({ length: count }, (_, at) => `A ${word} counts tooth ${at} again.\n\n`).join('');
const PLAN =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><path d="M0 0h40v20z"/></svg>';
const BOOK = {
  'book.yaml': '# Mine\ntitle: Underfoot\n',
  '1-caves.md': `# Caves\n\n| d2 | Noise |\n|---|---|\n| 1 | Drip |\n| 2 | Howl |\n\nOn to [the teeth](2-teeth.md), or [away](https://example.com/).\n\n:::secret\nThe abbot did it.\n:::\n`,
  '2-teeth.md': `# Teeth\n\n${prose('goblin', 150)}`,
};
const lineOfTooth = (number) => 3 + 2 * number;

const inFrame = (page, read, argument?) => shown(page).locator('html').evaluate(read, argument);
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const moveCursor = (page, place) =>
  page.evaluate((place) => globalThis.rollfold.manuscript.goTo(place), place);
/** How far down the frame's window a text is, as a share of it. */
const depthOf = (page, text) =>
  shown(page)
    .getByText(text)
    .evaluate((element) => element.getBoundingClientRect().top / innerHeight);
const isInView = (page, text) =>
  expect.poll(() => depthOf(page, text)).toSatisfy((depth) => depth > 0 && depth < 1);

async function previewOf(files, medium = 'Pages', options?) {
  const page = await open(files, options);
  await choose(page, medium);
  await shown(page)
    .locator(medium === 'Site' ? 'main' : '.spreads')
    .waitFor();
  await settled(page);
  return page;
}

describe.each(['Pages', 'Site'])('%s', (medium) => {
  test('follows the cursor, keeps its place over an edit, and leads back to the source', async () => {
    const page = await previewOf(BOOK, medium);
    await moveCursor(page, { file: '2-teeth.md', line: lineOfTooth(100) });
    await isInView(page, 'tooth 100 ');
    await settled(page);
    const depth = await depthOf(page, 'tooth 100 ');

    // Whenever the editor paints, one frame at least is on show.
    await page.evaluate(() => {
      const look = () => {
        globalThis.blinked ||= !document.querySelector('.preview-stage iframe.shown');
        requestAnimationFrame(look);
      };
      look();
    });
    await edit(page, {
      '2-teeth.md': BOOK['2-teeth.md'].replace(
        'goblin counts tooth 100',
        'kobold counts tooth 100',
      ),
    });
    await shown(page).getByText('kobold').waitFor();
    // The frame may be replaced as it is read.
    await expect.poll(() => depthOf(page, 'tooth 100 ')).toBeCloseTo(depth);
    await settled(page);
    expect(await depthOf(page, 'tooth 100 ')).toBeCloseTo(depth);
    expect(await page.evaluate(() => globalThis.blinked)).toBe(false);

    await shown(page).getByText('tooth 101 ').dispatchEvent('click');
    await expect
      .poll(() => cursorOf(page))
      .toMatchObject({ file: '2-teeth.md', line: lineOfTooth(101) });
  });

  test("shows the players' copy on request, and code as placeholders", async () => {
    const code =
      "import Map from './Map.astro';\n\n# Code\n\nPay {globalThis.ran = 4} <b onClick={alert}>now</b>.\n\n<Map>Inside.</Map>\n\n:::secret\nThe abbot did it.\n:::\n";
    const page = await previewOf({ 'code.mdx': code, 'Map.astro': '<slot />' }, medium);
    const text = () => inFrame(page, () => document.body.textContent.replaceAll('\u00ad', ''));
    expect(await text()).toMatch(/Pay \{globalThis\.ran = 4\} now\..*<Map>.*Inside\..*abbot/s);
    expect(await shown(page).locator('b:not([onclick])').textContent()).toBe('now');
    await choose(page, 'Players');
    await expect.poll(text).not.toContain('abbot');
    expect(await audit(page)).toEqual([]);
  });
});

test('the edited pages are set again first, among those on show', async () => {
  const page = await previewOf(BOOK);
  await moveCursor(page, { file: '2-teeth.md', line: lineOfTooth(100) });
  const texts = () => shown(page).locator('.spreads > *').allTextContents();
  const before = await texts();
  // Steady typing leaves no pause for the whole book.
  await inFrame(page, () => (globalThis.isFirst = true));
  await page.evaluate(() => {
    const { manuscript } = globalThis.rollfold;
    const type = () => {
      const text = manuscript
        .text('2-teeth.md')
        .replace('goblin counts tooth 100', 'gobbin counts tooth 100');
      manuscript.edit({ '2-teeth.md': `${text}\n` });
    };
    globalThis.typing = setInterval(type, 100);
  });
  await shown(page).getByText('gobbin').waitFor();
  expect(await inFrame(page, () => globalThis.isFirst)).toBe(true);
  const plain = (pages) =>
    pages.map((text) => text.replaceAll('\u00ad', '').replace('gobbin', 'goblin'));
  expect(plain(await texts())).toEqual(plain(before));
  await page.evaluate(() => clearInterval(globalThis.typing));
  await settled(page);
  expect(await inFrame(page, () => globalThis.isFirst)).toBe(undefined);
});

test('steady typing shows on the site without a new page, so a roll stays', async () => {
  const page = await previewOf(BOOK, 'Site');
  await shown(page).locator('rollfold-roller .die').press('Enter');
  const result = shown(page)
    .locator('.roller-result')
    .getByText(/Drip|Howl/);
  await result.waitFor();
  await page.evaluate(() => {
    const { manuscript } = globalThis.rollfold;
    const text = manuscript.text('1-caves.md').replace('On to', 'Bats.\n\nDown to');
    let typed = '';
    setInterval(() => manuscript.edit({ '1-caves.md': text + (typed += '\n') }), 100);
  });
  await shown(page).getByText('Bats.').waitFor();
  expect(await shown(page).locator('article > p').allTextContents()).toEqual([
    'Bats.',
    'Down to the teeth, or away.',
  ]);
  expect(await result.count()).toBe(1);
});

test('the site rolls, follows its own links, offers others, and fits a phone', async () => {
  const page = await previewOf(BOOK, 'Site');
  await choose(page, 'On a phone');
  await expect.poll(() => inFrame(page, () => innerWidth)).toBe(390);
  await shown(page).locator('rollfold-roller .die').press('Enter');
  await shown(page)
    .locator('.roller-result')
    .getByText(/Drip|Howl/)
    .waitFor();
  expect(await cursorOf(page)).toMatchObject({ line: 1 });
  // A published copy of the book may share the editor's origin.
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => /^rollfold:(?!preview-)/.test(key)),
    ),
  ).toEqual([]);

  await shown(page).getByRole('link', { name: 'away' }).press('Enter');
  await page.getByText('This link leads to https://example.com/').waitFor();
  await shown(page).getByRole('link', { name: 'the teeth' }).press('Enter');
  await shown(page).getByText('tooth 0 ').waitFor();
});

test('the site follows the cursor among the chapters of one file', async () => {
  const page = await previewOf(
    { 'all.md': '# One\n\nAsh.\n\n# Two\n\nBirch.\n\n# Three\n\nCedar.\n' },
    'Site',
  );
  await moveCursor(page, { file: 'all.md', line: 7 });
  await shown(page).locator('html[data-page=two]').waitFor();
  expect(await shown(page).locator('article').textContent()).toContain('Birch.');
});

test('a long book opens at the chapter in hand, before the whole is set', async () => {
  const neverEnd = () =>
    Object.defineProperty(globalThis, 'betweenBookletPages', {
      get: () => (number) => (number > 3 ? new Promise(() => {}) : undefined),
      set() {},
    });
  const page = await open(
    { ...BOOK, '3-more.md': `# More\n\n${`${'Gnaw on. '.repeat(50)}\n\n`.repeat(200)}` },
    { prepare: (page) => page.addInitScript(neverEnd) },
  );
  await shown(page).getByText('Howl').waitFor();
  expect(await shown(page).locator('.spreads > *').count()).toBe(1);
  expect(await page.locator('.page-count').count()).toBe(0);
});

test('the page count is shown and can be set, and a miss is told at its line', async () => {
  const page = await previewOf(BOOK);
  const pages = await shown(page).locator('.spreads > *').count();
  expect(await page.locator('.page-count').textContent()).toContain(`${pages} pages`);
  await page.getByRole('button', { name: 'Fit…' }).click();
  await page.getByLabel('Pages, with the covers').fill('40');
  await page.keyboard.press('Enter');
  await page.locator('.page-count.missed').waitFor();
  expect((await filesOf(page))['book.yaml']).toBe(
    '# Mine\ntitle: Underfoot\nprint:\n  pages: 40\n',
  );
  const messages = await page.evaluate(() => globalThis.rollfold.manuscript.messages.value);
  expect(messages).toMatchObject([{ rule: 'print-pages', file: 'book.yaml', line: 4 }]);
});

test('a click on a map puts a pin there', async () => {
  const map = (pins) =>
    `# Maps\n\n:::map{src=plan.svg alt=Plan}\n${pins}:::\n\n## Porch\n\nDry.\n\n## Vault\n\nDamp.\n`;
  const page = await previewOf({ 'maps.md': map('- [1](#porch) 90 10\n'), 'plan.svg': PLAN });
  await moveCursor(page, { file: 'maps.md', line: 3 });
  const stage = shown(page).locator('.spreads .map-stage');
  await stage.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await stage.boundingBox();
  await page.mouse.click(x + width * 0.25, y + height * 0.4);
  await page.getByRole('button', { name: 'Add pin' }).click();
  await stage.locator('.map-pin').nth(1).waitFor();
  expect((await filesOf(page))['maps.md']).toMatch(
    /90 10\n- \[2\]\(#vault\) 2[456] (39|4[01])\n:::/,
  );
});

test('a theme is chosen by seeing the book in it, and can be undone', async () => {
  const page = await previewOf(BOOK);
  await page.getByRole('button', { name: 'Themes' }).click();
  const card = page.locator('.theme', { hasText: 'Compact' });
  const sample = card.frameLocator('iframe.shown');
  await sample.locator('html[data-theme=compact]').waitFor();
  expect(await sample.locator('.spreads > *').allTextContents()).toEqual([
    expect.stringContaining('Underfoot'),
    expect.stringContaining('Howl'),
  ]);
  expect(await audit(page)).toEqual([]);
  await card.getByRole('button').click();
  // The notice stays while the pointer is on it.
  const undo = page.getByRole('button', { name: 'Undo' });
  await undo.hover();
  await shown(page).locator('html[data-theme=compact]').waitFor();
  await undo.click();
  await expect.poll(async () => (await filesOf(page))['book.yaml']).toBe(BOOK['book.yaml']);
});

test('a book that will not load leaves its last pages, and says why', async () => {
  const page = await previewOf(BOOK);
  await edit(page, { 'book.yaml': 'title: [' });
  await page.locator('.preview-fault').waitFor();
  expect(await shown(page).getByText('Howl').count()).toBe(1);
  await edit(page, { 'book.yaml': 'title: Overhead\n' });
  await shown(page).locator('.cover').getByText('Overhead').first().waitFor();
  expect(await page.locator('.preview-fault').count()).toBe(0);
});

test('a preview whose script does not arrive says so, and can be tried again', async () => {
  const guide = /\/guide-[^/]*\.js/;
  const prepare = (page) => page.context().route(guide, (route) => route.abort());
  const page = await open(BOOK, { prepare });
  const fault = page.locator('.preview-fault');
  expect(await fault.textContent()).toContain('did not load');
  await page.context().unroute(guide);
  await fault.getByRole('button', { name: 'Try again' }).click();
  await shown(page).getByText('Howl').waitFor();
  await fault.waitFor({ state: 'detached' });
});
