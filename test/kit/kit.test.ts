// Uses the manual's own example, built in a folder outside the checkout.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, checkout, folder, rollfold, run } from '../support/book.ts';
import { readers } from './reader.ts';

const manual = readFileSync(path.join(checkout, 'docs/components.md'), 'utf8');
const example = Object.fromEntries(
  [...manual.matchAll(/title="(\S+)"\n(.*?)```/gs)].map(([, name, text]) => [name, text]),
);
const files = {
  ...example,
  'book.yaml': 'id: wilds\nwords:\n  toolRequired: Who goes there?\n',
  'winter.mdx': "import Larder from './Larder.astro';\n\n# Winter\n\n<Larder />\n\n<Larder />\n",
};
const out = await build(files, '--only', 'site,pdf');
const reader = await readers(out);

const KEY = 'rollfold:wilds:tools';
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const meals = async (tool) => Number(/Meals: (\d+)/.exec(await tool.verdict())[1]);
const file = (data, more) => JSON.stringify({ book: 'wilds', version: 1, data, ...more });

async function start(text) {
  const visitor = await reader({ saved: text && { [KEY]: text } });
  return { ...visitor, tool: await visitor.visit('wilds') };
}

async function exported(page, tool, count = 1) {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await tool.press('Export saved tools');
  await expect.poll(() => downloads.length).toBe(count);
  return Promise.all(downloads.map(async (it) => readFileSync(await it.path(), 'utf8')));
}

describe('an author’s own tool', () => {
  test('rolls the book’s table, shows its die, speaks its answer and logs it', async () => {
    const { page, tool } = await start();
    await tool.press('Forage');
    const face = await meals(tool);
    const [news] = await tool.texts('.note');
    expect(news).toMatch(new RegExp(`^${face} Maud finds (nettles|a hare|wild garlic)\\.$`));
    expect(await tool.root.getByRole('img', { name: `d6: ${face}` }).count()).toBe(1);
    expect(await tool.texts('.grid .filled')).toHaveLength(face);
    expect(await page.locator('#rollfold-announcer').textContent()).toBe(await tool.verdict());
    expect(await page.evaluate(() => localStorage['rollfold:wilds:log'])).toContain('Maud finds');
  });

  test('is worked from the keyboard, and keeps the focus', async () => {
    const { page, tool } = await start(file({ meals: 24 }));
    await tool.field('forager').focus();
    await page.keyboard.press('Tab');
    await page.keyboard.type('12');
    expect(await tool.verdict()).toBe('Days of food: 2 Meals: 24');
    await page.keyboard.press('Enter');
    expect(await meals(tool)).toBeGreaterThan(24);
    expect(await page.evaluate(() => document.activeElement.name)).toBe('mouths');
  });

  test('puts a message beside a wrong number, until it is mended', async () => {
    const { tool } = await start();
    for (const mouths of ['', '-1', '2.5', '1e9']) {
      await tool.enter({ mouths });
      const id = await tool.field('mouths').getAttribute('aria-describedby');
      expect(await tool.texts(`[data-name=mouths] #${id}`)).toEqual([
        'Enter a whole number from 1 to 40.',
      ]);
      expect(await tool.texts('[data-stale] .verdict')).toEqual(['Days of food: 0 Meals: 0']);
    }
    await tool.enter({ mouths: 3 });
    expect(await tool.texts('.field-message, [data-stale]')).toEqual([]);
  });

  test('stops an action at an empty field, in the book’s words', async () => {
    const { page, tool } = await start();
    await tool.enter({ forager: ' ' });
    await tool.press('Forage');
    expect(await tool.texts('.field-message')).toEqual(['Who goes there?']);
    expect(await page.evaluate(() => document.activeElement.name)).toBe('forager');
    expect(await stored(page)).toBeNull();
  });

  test('has its paper form in the booklet and without JavaScript', async () => {
    const { stdout: text } = await run('pdftotext', [path.join(out, 'pdf/booklet.pdf'), '-']);
    expect(text).toContain('Meals in the larder');
    expect(text).not.toContain('Mouths');
    const tool = await (await reader({ javaScriptEnabled: false })).visit('wilds');
    expect(await tool.text()).toBe('The Larder Meals in the larder: ________');
  });

  test('that asks for a missing table stops the build, and says which', async () => {
    const dir = folder({ ...files, 'wilds.mdx': files['wilds.mdx'].replace('"forage"', '"food"') });
    const { code, stderr } = await rollfold(['build', dir, '--only', 'site'], { cwd: dir });
    expect(stderr).toContain('The tool “The Larder” asks for the table “forage”');
    expect([code, /\n\s+at /.test(stderr)]).toEqual([1, false]);
  });
});

describe('what a tool saves', () => {
  test('is shared with other chapters, tools and tabs', async () => {
    const { context, visit, tool } = await start();
    await tool.press('Forage');
    const before = await meals(tool);
    const tab = await context.newPage();
    const other = await visit('winter', 'larder', tab);
    expect(await meals(other)).toBe(before);
    await other.press('Forage');
    const after = await meals(other);
    expect(await tab.getByText(`Meals: ${after}`).count()).toBe(3);
    await expect.poll(() => meals(tool)).toBe(after);
  });

  test('is exported, and imported elsewhere with an undo', async () => {
    const first = await start(file({ meals: 7 }));
    const [text] = await exported(first.page, first.tool);
    expect(JSON.parse(text)).toMatchObject({ book: 'wilds', version: 1, data: { meals: 7 } });

    const { page, notice, answer, tool } = await start(file({ meals: 2, other: 'kept' }));
    await tool.upload(`\ufeff${text}`);
    await expect.poll(() => notice.textContent()).toContain('meals, replacing yours');
    expect(await meals(tool)).toBe(2);
    await answer('Import these');
    await expect.poll(() => meals(tool)).toBe(7);
    expect(JSON.parse(await stored(page)).data).toEqual({ meals: 7, other: 'kept' });
    await answer('Undo');
    expect(await meals(tool)).toBe(2);
  });

  test.each([
    ['not JSON', 'meals: 7', 'is not an export'],
    ['another book’s', file({ meals: 7 }, { book: 'other' }), 'is not an export'],
    ['damaged', file({ meals: 'seven' }), 'is not an export'],
    ['newer', file({ meals: 7 }, { version: 2 }), 'comes from a newer version'],
  ])('is untouched by a file that is %s', async (_, text, message) => {
    const { page, notice, tool } = await start(file({ meals: 2 }));
    await tool.upload(text);
    await expect.poll(() => notice.textContent()).toContain(`saves.json ${message}`);
    expect(await stored(page)).toBe(file({ meals: 2 }));
  });

  test.each([
    ['cut short', '{"version":1,"da', 2],
    ['newer', file({ meals: 70 }, { version: 2 }), 2],
    ['misshapen', file({ meals: 'seventy' }), 1],
  ])('is never written over while %s, until the reader discards it', async (_, text, files) => {
    const { page, notice, tool } = await start(text);
    await tool.press('Forage');
    expect(await stored(page)).toBe(text);
    await tool
      .button('Export saved tools')
      .evaluate((it) => it.scrollIntoView({ block: 'center' }));
    const copies = await exported(page, tool, files);
    expect(copies.some((copy) => copy === text || copy.includes('seventy'))).toBe(true);
    await notice.getByRole('button', { name: 'Discard saved data' }).click();
    expect(JSON.parse(await stored(page)).data.meals).toBe(await meals(tool));
  });

  test('lives on in the page where storage is full', async () => {
    const { page, notice, tool } = await start(file({ meals: 9 }, { book: undefined }));
    await page.evaluate(() => {
      for (let size = 2 ** 22, filler = ''; size >= 1; size /= 2) {
        try {
          localStorage.filler = filler + 'x'.repeat(size);
          filler = localStorage.filler;
        } catch {
          // Half as much may still fit.
        }
      }
    });
    await tool.press('Forage');
    expect(await notice.textContent()).toContain('storage is full');
    expect(JSON.parse(await stored(page)).data.meals).toBe(9);
    expect(await meals(tool)).toBeGreaterThan(9);
  });

  test('lives on in the page where storage is blocked', async () => {
    const { page, notice, visit } = await reader();
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    });
    const tool = await visit('wilds');
    await tool.press('Forage');
    expect(await notice.textContent()).toContain('blocks storage');
    await notice.getByRole('button', { name: 'Close' }).click();
    const [text] = await exported(page, tool);
    expect(JSON.parse(text).data.meals).toBe(await meals(tool));
  });
});
