import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { checkout, cli, folder } from '../support/book.ts';
import { startServer } from '../support/server.ts';

const starter = (name) => readFileSync(path.join(checkout, 'starter', name), 'utf8');
const table = (last) => `| d6 | Noise |\n|---|---|\n| 1-3 | Drip |\n| ${last} | Howl |\n`;
const long = (word) =>
  `# Long\n\n${Array.from({ length: 200 }, (_, at) => `A ${word} counts tooth ${at} again.\n\n`).join('')}`;
const files = {
  '1-the-causeway.md': starter('1-the-causeway.md').replace('abbey.md', 'abbey.mdx'),
  '2-the-abbey.mdx':
    '# The Abbey\n\n![A bell](bell.svg)\n\n## The brothers\n\nThe treasury holds this.\n\n<Roller table="the-causeway/flotsam" />\n',
  'bell.svg': starter('bell.svg'),
  'book.yaml': 'title: Underfoot\n',
  'caves.md': `# Caves\n\n${table('4-6')}`,
  'long.md': long('goblin'),
  'maps.md': `# Maps\n\n:::map{src=bell.svg alt="A bell"}\n\n- [1](#vault) 90 10\n\n:::\n\n## Vault\n\nDamp.\n\n::roller{src=loot.csv}\n\n:::secret\nThe abbot did it.\n:::\n`,
  'loot.csv': 'd2,Loot\n1,Spoon\n2,Fork\n',
  'own.css': '',
  'tolls.mdx': '# Tolls\n\nPay {2 + 2} gold.\n',
  'Toll.astro': '<p>A toll.</p>\n',
};
const root = folder({
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`book/${name}`, text])),
  'look/theme.yaml': 'extends: classic\nstyle: look.css\n',
  'look/look.css': 'h1 { outline-color: rgb(1, 1, 1) }',
});
const dir = path.join(root, 'book');
const at = (name) => path.join(dir, name);
const save = (name, text = files[name]) => writeFileSync(at(name), text);

let server, browser, page;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer([cli, 'dev', dir, '--port', '0', '--players']),
    launchBrowser(),
  ]);
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const shows = (text, within = page) =>
  expect(
    within.getByText(text).filter({ visible: true }).first().waitFor(),
  ).resolves.toBeUndefined();
const bar = () => page.locator('rollfold-messages');
const main = () => page.locator('main');
/** A save just before may reload the page that is being left. */
const open = (name) =>
  expect.poll(() => page.goto(server.url + name).then(Boolean), { timeout: 120_000 }).toBe(true);
/** Polls a value in the page, across reloads. */
const inPage = (read, argument) =>
  expect.poll(() => page.evaluate(read, argument), { timeout: 60_000 });

test('the top address leads to the cover, with its fonts', async () => {
  const failed = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(server.url, { waitUntil: 'networkidle', timeout: 0 });
  expect(await page.locator('a[href="caves.html"]').count()).toBeGreaterThan(0);
  expect(failed).toEqual([]);
});

describe('a save reloads the page', () => {
  test('with what check says of it', async () => {
    await open('caves.html');
    save('caves.md', `# Caves\n\nMind the step.\n\n${table('5-6')}`);
    await shows('Mind the step.');
    await bar().locator('summary').click();
    await shows(/caves\.md:\d+.*table-gap/, bar());
    save('caves.md', `# Caves\n\nMind the gap.\n\n${table('5-6')}`);
    await shows('Mind the gap.');
    await shows(/table-gap/, bar());
  });

  test('even one that comes while the page is loading, and so not listening', async () => {
    const second = async (route) => {
      const response = await route.fetch();
      save('caves.md', '# Caves\n\nSecond thoughts.\n');
      const served = async () => (await fetch(`${server.url}caves.html`)).text();
      while (!(await served()).includes('Second thoughts')) await setTimeout(50);
      await route.fulfill({ response });
    };
    await page.route('**/caves.html', second, { times: 1 });
    save('caves.md', '# Caves\n\nFirst thoughts.\n');
    await shows('Second thoughts.');
  });

  test('with bad settings shown over the last good book', async () => {
    save('book.yaml', 'print:\n  trim: a9\n');
    await shows(/book\.yaml:2/, bar());
    await shows('Second thoughts.');
    save('book.yaml', 'title: Overhead\n');
    await shows('Overhead');
  });

  test("for the author's CSS, and a theme outside the book", async () => {
    const outline = () => getComputedStyle(document.querySelector('main h1')).outlineColor;
    save('book.yaml', 'theme: ../look\nstyle: own.css\n');
    await inPage(outline).toBe('rgb(1, 1, 1)');
    save('../look/look.css', 'h1 { outline-color: rgb(2, 2, 2) }');
    await inPage(outline).toBe('rgb(2, 2, 2)');
    save('own.css', 'h1 { outline-color: rgb(3, 3, 3) }');
    await inPage(outline).toBe('rgb(3, 3, 3)');
    save('book.yaml');
    await shows('Underfoot');
  });

  test('for a CSV table', async () => {
    await open('maps.html');
    await shows('Spoon');
    save('loot.csv', 'd2,Loot\n1,Ladle\n2,Fork\n');
    await shows('Ladle');
  });
});

test('--players leaves out the secrets', async () => {
  for (const name of ['maps', 'print-preview']) {
    const html = await (await fetch(`${server.url}${name}.html`)).text();
    expect([html.includes('Damp.'), html.includes('did it')]).toEqual([true, false]);
  }
});

test("each click on a map gives the next pin's line", async () => {
  await open('maps.html');
  await shows('Print preview', bar());
  const stage = page.locator('.map-stage');
  const { width, height } = await stage.boundingBox();
  await stage.click({ position: { x: width * 0.25, y: height * 0.4 } });
  const lines = () => page.getByLabel('Pins').inputValue();
  expect(await lines()).toBe('- [2](#heading) 25 40');
  await stage.click({ position: { x: width * 0.5, y: height * 0.1 } });
  expect(await lines()).toBe('- [2](#heading) 25 40\n- [3](#heading) 50 10');
});

describe('a fault is shown in its place, until it is mended', () => {
  test.each([
    [
      'renamed',
      () =>
        save('1-the-causeway.md', files['1-the-causeway.md'].replace('## Flotsam', '## Jetsam')),
    ],
    ['deleted', () => rmSync(at('1-the-causeway.md'))],
  ])('a borrowed table that was %s', async (_, spoil) => {
    await open('the-abbey.html');
    spoil();
    await shows(/2-the-abbey\.mdx:\d+ .*the-causeway\/flotsam/, main());
    await shows('The treasury holds');
    save('1-the-causeway.md');
    await shows('Psalter, dry as toast');
  });

  test.each([
    ['an unknown name', 'Pay {gold}.', /tolls\.mdx:3 .*gold/],
    ['a missing import', "import Map from './Map.astro';\n\n<Map />", /tolls\.mdx:3 .*Map\.astro/],
    ['a missing package', "import x from 'no-such-dice';\n\n{x}", /tolls\.mdx:3 .*no-such-dice/],
    ['bad dice', '<Odds dice="2dd6" />', /tolls\.mdx:3 .*2dd6/],
    ['code that throws', '{JSON.tolls.first}', /tolls\.mdx:3 .*first/],
    ['an open tag', '<Aside>', /tolls\.mdx:3/, bar],
  ])('%s in MDX', async (name, line, message, place = main) => {
    await open('tolls.html');
    save('tolls.mdx', `# Tolls\n\n${line}\n`);
    await shows(message, place());
    await shows(/tolls\.mdx:3/, bar());
    expect(await page.locator('vite-error-overlay').count()).toBe(0);
    save('tolls.mdx', `# Tolls\n\nPay {3 + 3} gold for ${name}.\n`);
    await shows(`Pay 6 gold for ${name}.`);
  });

  test('a component that will not compile', async () => {
    save('tolls.mdx', "import Toll from './Toll.astro';\n\n# Tolls\n\n<Toll />\n");
    await open('tolls.html');
    await shows('A toll.');
    save('Toll.astro', '---\nconst a = 1;\nconst = 2;\n---\n');
    await shows(/Toll\.astro:3/, main());
    save('Toll.astro', '<p>Two tolls.</p>\n');
    await shows('Two tolls.');
  });
});

test.each(['tolls.html', 'print-preview.html'])(
  '%s keeps its place among like tables, through a fault',
  async (name) => {
    const tolls = (code) =>
      `# Tolls\n\nPay {${code}}.\n\n${Array.from({ length: 20 }, (_, at) => `## Gate ${at}\n\n${table('4-6')}\n`).join('')}`;
    const topOfGate = () => {
      const gate = [...document.querySelectorAll(':is(main, .spreads) h2')].find(
        (h) => h.textContent === 'Gate 12',
      );
      return gate && Math.round(gate.getBoundingClientRect().top / 10);
    };
    save('tolls.mdx', tolls('2 + 2'));
    await open(name);
    // In one step, on a page whose scripts have run: that save may still reload it.
    await page.waitForFunction(() => {
      const headings = [...document.querySelectorAll(':is(main, .spreads) h2')];
      const gate = headings.find((h) => h.textContent === 'Gate 12');
      const isReady = document.readyState === 'complete' && document.fonts.status === 'loaded';
      if (!isReady || !gate?.checkVisibility()) return false;
      scrollBy({ top: gate.getBoundingClientRect().top - 100, behavior: 'instant' });
      return true;
    });
    save('tolls.mdx', tolls('gold'));
    await shows(/tolls\.mdx:3/, page.locator('main, .spreads'));
    save('tolls.mdx', tolls('3 + 3'));
    await inPage(topOfGate).toBe(10);
    save('tolls.mdx');
  },
);

test('the page for a wrong address leads to this copy, and not to the published one', async () => {
  save('book.yaml', 'title: Astray\nurl: https://example.com/\n');
  await open('no/such/page.html');
  await shows('Astray');
  expect(await page.locator('main a').getAttribute('href')).toBe('/index.html');
  expect(await page.locator('a[href*="example.com"]').count()).toBe(0);
  save('book.yaml');
});

test('an open chapter is followed when it is renamed, deleted and made again', async () => {
  save('wells.md', '# Wells\n\nThey are deep.\n');
  await open('caves.html');
  await page.locator('a[href="wells.html"]:visible').first().click();
  await shows('They are deep.');
  renameSync(at('wells.md'), at('pits.md'));
  await inPage(() => location.pathname).toBe('/pits.html');
  await shows('They are deep.');
  rmSync(at('pits.md'));
  await shows('There is no such page in this book.');
  save('pits.md', '# Pits\n\nThey are back.\n');
  await shows('They are back.');
});

describe('the print preview', () => {
  const sheet = (number) => page.locator(`.pagedjs_page[data-page-number="${number}"]`);
  const laidOut = () => shows(/^\d+ pages/, bar());
  const pageCount = () => page.locator('.pagedjs_page').count();
  const topOf = (text) =>
    [...document.querySelectorAll('.spreads p')]
      .filter(({ textContent }) => textContent.includes(text))
      .map((paragraph) => Math.round(paragraph.getBoundingClientRect().top / 10))[0];

  test('is linked from a chapter, opens at it, and counts its facing pages', async () => {
    await open('long.html');
    await bar().getByText('Print preview').click();
    await laidOut();
    await shows(`${await pageCount()} pages`, bar());
    const first = await page.locator('[data-page-chapter=long]').first().boundingBox();
    expect(Math.abs(first.y)).toBeLessThan(50);
    const [left, right] = [await sheet(6).boundingBox(), await sheet(7).boundingBox()];
    expect(right.y).toBe(left.y);
    expect(right.x).toBeGreaterThan(left.x);
    expect(await bar().locator('li.error').allTextContents()).toEqual([]);
  });

  test('keeps its passage over an edit, and over a change of trim', async () => {
    const leftPage = page.locator('[data-page-chapter=long][data-page-side=left]').nth(1);
    await leftPage.evaluate((element) => element.scrollIntoView());
    const [passage] = /tooth \d+ /.exec(await leftPage.locator('p').first().textContent());
    const top = await page.evaluate(topOf, passage);
    save('long.md', long('kobold'));
    await shows('kobold');
    await inPage(topOf, passage).toBe(top);

    const before = await pageCount();
    save('book.yaml', 'print:\n  trim: a6\n');
    await inPage(() => document.querySelectorAll('.spreads > *').length).toBeGreaterThan(before);
    await inPage(topOf, passage).toBe(top);
  });

  test("shows print warnings, and a chapter's fault among the other pages", async () => {
    save('book.yaml');
    save('long.md', `# Long\n\n:::keep\n${long('imp').slice(8, 2000)}\n:::\n`);
    save('tolls.mdx', '# Tolls\n\nPay {gold}.\n');
    await shows(/long\.md:3 .*print-divided/, bar());
    await shows(/tolls\.mdx:3 .*gold/, page.locator('.spreads'));
    save('long.md', '# Long\n\nShort.\n');
    save('tolls.mdx');
    await shows('Pay 4 gold.');
  });

  test('names the line of a page count that cannot be met', async () => {
    save('book.yaml', 'title: Underfoot\nprint:\n  pages: 4\n');
    await shows(/book\.yaml:3 .*print-pages/, bar());
    save('book.yaml');
  });
});

test('the menu shows the book in another theme, until the author writes one', async () => {
  const theme = () => document.documentElement.dataset.theme;
  await open('caves.html');
  await bar().getByRole('combobox').selectOption('compact');
  await inPage(theme).toBe('compact');
  expect(await bar().getByLabel('put in book.yaml').inputValue()).toBe('theme: compact');
  await bar().getByText('Print preview').click();
  await shows(/^\d+ pages/, bar());
  await inPage(theme).toBe('compact');
  save('book.yaml', 'theme: riot\n');
  await inPage(theme).toBe('riot');
  await bar().getByRole('combobox').selectOption('compact');
  await shows('replace line 1 of book.yaml', bar());
});

test('nothing is written beside the manuscript', () => {
  expect(readdirSync(dir).sort()).toEqual([...Object.keys(files), 'pits.md'].sort());
});
