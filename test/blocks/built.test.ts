import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { inView, openLog, reader, textOf } from '../site/reader.ts';
import { checkout, folder, rollfold } from '../support/book.ts';

const MM = 72 / 25.4;
const specimen = (name) => [name, readFileSync(path.join(checkout, 'test/specimen', name))];
let log;
const site = reader(async () => {
  const book = folder({
    ...Object.fromEntries(['16-the-cellar.md', '17-a-sheet.md', 'cellar.svg'].map(specimen)),
    '18-wordy.md': `# Wordy\n\n:::cards{size=mini}\n| Find | Use |\n|-|-|\n| Tome | ${'It goes on. '.repeat(70)}|\n:::\n`,
    '19-edges.md':
      '# Edges\n\nIt is a tenth :secret[of all]. See.\n\n:::map[Corners]{src=cellar.svg}\n- [Upper corner](#edges) 0 0\n- [Lower corner](#edges) 100 100\n:::\n',
    'book.yaml': 'rules: { card-overfull: warning }',
  });
  const out = path.join(folder(), 'out');
  log = (await rollfold(['build', book, '--out', out, '--only', 'site,pdf'])).stderr;
  return out;
});

const bytesOf = (name) => new Uint8Array(readFileSync(path.join(site.dir, 'pdf', name)));

async function pagesOf(name) {
  const pdf = await getDocument({ data: bytesOf(name), verbosity: 0 }).promise;
  const numbers = Array.from({ length: pdf.numPages }, (_, index) => index + 1);
  return Promise.all(
    numbers.map(async (number) => {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const links = (await page.getAnnotations()).map(({ dest }) => decodeURIComponent(dest));
      const text = items
        .map(({ str }) => str)
        .join(' ')
        .replace(/\s+/g, ' ');
      const find = (words) => items.filter(({ str }) => str.startsWith(words));
      return { number, text, links, find, width: page.view[2] };
    }),
  );
}

describe('on paper', () => {
  test('a map keeps its text, its pins and links work, and it faces its key', async () => {
    const pages = await pagesOf('booklet.pdf');
    const map = pages.find(({ text }) => text.includes('North is up'));
    const rooms = map.links.join().match(/the-(stair|cistern|apple-store)/g);
    expect(rooms.toSorted()).toEqual([
      'the-apple-store',
      'the-cistern',
      'the-cistern',
      'the-stair',
    ]);
    const key = pages.find(({ text }) => text.includes('counted the apples'));
    expect(Math.floor(key.number / 2)).toBe(Math.floor(map.number / 2));
  });

  test('pins at a map’s edges stay in their corners', async () => {
    const page = (await pagesOf('booklet.pdf')).find(({ text }) => text.includes('Upper'));
    const [[left, top], [right, bottom]] = ['Upper', 'Lower'].map((name) =>
      page.find(name)[0].transform.slice(4),
    );
    expect(right - left).toBeGreaterThan(50 * MM);
    expect(top - bottom).toBeGreaterThan(40 * MM);
  });

  test('a term is in the index, with the page that defines it', async () => {
    const pages = await pagesOf('booklet.pdf');
    const { number } = pages.find(({ text }) => text.includes('is the number of wounds'));
    expect(pages.findLast(({ text }) => text.includes('Nerve')).text).toContain(`Nerve ${number} `);
  });

  test.each(['a4', 'letter'])(
    'cards on %s are true to size, with their backs behind',
    async (paper) => {
      const [fronts, backs] = await pagesOf(`cards-${paper}.pdf`);
      const [[cider], [rope], [apple]] = ['Cider', 'Wet rope', 'An apple'].map(fronts.find);
      expect(Math.abs(rope.transform[4] - cider.transform[4] - 63 * MM)).toBeLessThan(0.75);
      expect(Math.abs(cider.transform[5] - apple.transform[5] - 88 * MM)).toBeLessThan(0.75);
      const last = backs.find('Finds').at(-1);
      const behind = fronts.width - (last.transform[4] + last.width / 2);
      expect(Math.abs(behind - (fronts.width / 2 - 63 * MM))).toBeLessThan(0.75);
    },
  );

  test('a card that cannot hold its words is named', () => {
    expect(log.match(/.*\[card-overfull]/g)).toEqual([
      expect.stringMatching(/18-wordy\.md:6 .*“Tome”/),
    ]);
  });

  test('a worksheet has real form fields, over the places to write', async () => {
    const fields = (await PDFDocument.load(bytesOf('a-sheet-a4.pdf'))).getForm().getFields();
    const labelled = (label) =>
      fields.find(({ acroField }) => acroField.dict.get(PDFName.of('TU')).decodeText() === label);
    expect(fields).toHaveLength(2 + 6 + 6 + 1 + 3 + 4);
    expect([labelled('Notes').isMultiline(), labelled('Alarm 6').isChecked()]).toEqual([
      true,
      false,
    ]);

    const box = labelled('Name').acroField.getWidgets()[0].getRectangle();
    const [page] = await pagesOf('a-sheet-a4.pdf');
    const [, , , , x, y] = page.find('N')[0].transform;
    expect(Math.abs(box.y - y)).toBeLessThan(6);
    expect(box.x - x).toBeGreaterThan(20);
    expect(box.x - x).toBeLessThan(70);
  });
});

describe('on a phone', () => {
  test('a pin shows its room with the map still in view, and its table rolls there', async () => {
    const page = await site.visit('the-cellar.html');
    const map = page.locator('.map').first();
    await map.locator('.map-pin', { hasText: '2' }).tap();
    await textOf(map.locator('.map-place')).toContain('Black water');
    await inView(map.locator('.map-pin[aria-current]')).toBe(true);
    await map.locator('.die').tap();
    await textOf(map.locator('.roller-result')).toMatch(/bucket|ledger|eel|reflection/);
    expect(page.url()).not.toContain('#');
    await page.reload();
    await textOf(map.locator('.map-place')).toContain('Black water');
  });

  test('a map zooms by its buttons and by a pinch, and the page stays as wide as it was', async () => {
    const page = await site.visit('the-cellar.html');
    const stage = page.locator('.map-stage').first();
    const width = async () => (await stage.boundingBox()).width;
    const fitted = await width();
    await page.getByRole('button', { name: 'Zoom in' }).first().tap();
    expect((await width()) / fitted).toBeCloseTo(1.6, 1);

    const view = await page.locator('.map-view').first().boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, apart) => {
      const touchPoints = [-apart, apart].map((by, id) => ({
        id,
        x: 195 + by,
        y: view.y + view.height / 2,
      }));
      return session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 20);
    for (const apart of [40, 60, 80, 100]) await touch('touchMove', apart);
    await expect.poll(async () => (await width()) / fitted).toBeGreaterThan(2.4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('a link to a term shows its definition', async () => {
    const page = await site.visit('the-cellar.html');
    await page.locator('rollfold-term a').tap();
    await textOf(page.locator('.bubble')).toContain('nerve is the number of wounds');
  });

  test('a deck gives each card once, and remembers them', async () => {
    const page = await site.visit('the-cellar.html');
    const draw = page.getByRole('button', { name: 'Draw a card' });
    for (let card = 0; card < 4; card++) await draw.press('Enter');
    await page.reload();
    const titles = page.locator('.deck-play .card-title');
    await expect.poll(async () => new Set(await titles.allInnerTexts()).size).toBe(4);
    expect(await draw.isDisabled()).toBe(true);
    await textOf((await openLog(page)).locator('.log-text')).toContain('Wet rope');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Shuffle' }).tap();
    await textOf(page.locator('.deck output')).toBe('4 left');
    const undo = page.getByRole('button', { name: 'Undo' });
    expect(await undo.isVisible()).toBe(true);
    await draw.press('Enter');
    expect(await undo.isVisible()).toBe(false);
  });

  test('a double tap on a pin stops there, though the page moves under the finger', async () => {
    const page = await site.visit('the-cellar.html');
    const pin = page.locator('.map-pin', { hasText: '2' }).first();
    await pin.evaluate((node) => {
      node.scrollIntoView({ block: 'end' });
      window.strays = 0;
      document.addEventListener('click', ({ target }) => node.contains(target) || window.strays++);
    });
    const before = await pin.boundingBox();
    // Both taps bear one time, however slow the machine is.
    const session = await page.context().newCDPSession(page);
    const at = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
    const press = { ...at, button: 'left', clickCount: 1, timestamp: Date.now() / 1000 };
    for (const type of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased']) {
      await session.send('Input.dispatchMouseEvent', { type, ...press });
    }
    expect((await pin.boundingBox()).y).toBeLessThan(before.y - before.height);
    expect(await page.evaluate(() => window.strays)).toBe(0);
  });

  test('what version 1 stored opens whole', async () => {
    const frozen = readFileSync(
      path.join(checkout, 'test/released/formats/sheets-v1.json'),
      'utf8',
    );
    const page = await site.visit('a-sheet.html');
    await page.evaluate(
      (value) =>
        localStorage.setItem(`rollfold:${document.documentElement.dataset.book}:sheets`, value),
      frozen,
    );
    await page.reload();
    await expect.poll(() => page.getByLabel('Name', { exact: true }).inputValue()).toBe('Maud Żak');
    expect(await page.locator('.blank :checked').count()).toBe(2);
    expect(await page.locator('[data-filled]').count()).toBe(5);
    await page.goto(new URL('the-cellar.html', site.url).href);
    await textOf(page.locator('.deck output')).toBe('2 left');
  });

  test('a sheet keeps what is written, ticked and wound, as text', async () => {
    const page = await site.visit('a-sheet.html');
    await page.getByLabel('Name', { exact: true }).fill('<b>Maud</b>');
    await page.getByLabel('Breath 3').tap();
    await page.locator('.blank-clock > path').nth(3).tap();
    await page.getByRole('slider').press('ArrowUp');
    await page.reload();
    await expect
      .poll(() => page.getByLabel('Name', { exact: true }).inputValue())
      .toBe('<b>Maud</b>');
    expect(await page.locator('.blank :checked').getAttribute('aria-label')).toBe('Breath 3');
    expect(await page.locator('[data-filled]').count()).toBe(5);
    const stored = await page.evaluate(
      () => Object.entries(localStorage).find(([key]) => key.includes(':sheets'))[1],
    );
    const { version, data } = JSON.parse(stored);
    const values = data.characters[0].entries.flatMap(({ id, value }) =>
      value ? [[id, value]] : [],
    );
    expect([version, Object.fromEntries(values)]).toEqual([
      2,
      { 'field-name': '<b>Maud</b>', 'boxes-breath': [2], 'clock-alarm': [5] },
    ]);
  });
});
