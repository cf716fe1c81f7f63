import { build } from 'rolldown';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { greyScan } from '../../src/pictures/grey.ts';
import { inkPicture } from '../../src/pictures/ink.ts';
import { picturesNeeded } from '../../src/pictures/needed.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { load } from '../support/manuscript.ts';

const SIDE = 240;
const INKS = { ink: '#102030', accent: '#c00000' };

/** Yellow, grainy paper that darkens to the right, with a shadow over its foot. */
function photo(mark) {
  const data = Uint8Array.from({ length: SIDE * SIDE * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % SIDE, Math.floor(at / 3 / SIDE)];
    const light = (1 - x / SIDE / 3) * (y > 180 ? 0.75 : 1);
    return ([235, 225, 195][at % 3] - ((x * 7 + y * 13) % 9)) * light * mark(x, y);
  });
  return { data, width: SIDE, height: SIDE, channels: 3 };
}
const pixel = ({ data }, x, y) => [...data.slice((y * SIDE + x) * 4).slice(0, 4)];

test('a line is ink in light and in shadow, and uneven paper is clear', () => {
  const inked = inkPicture(
    photo((x) => (x % 60 < 3 ? 0.4 : 1)),
    'auto',
    INKS,
  );
  for (const y of [20, 220]) {
    for (const x of [61, 181])
      expect(pixel(inked, x, y)).toEqual([16, 32, 48, expect.toSatisfy((alpha) => alpha > 245)]);
    for (const x of [30, 150, 235]) expect(pixel(inked, x, y)[3]).toBe(0);
  }
});

test('a wide black stays solid', () => {
  const inked = inkPicture(
    photo((x, y) => (x > 60 && x < 160 && y > 40 && y < 140 ? 0.1 : 1)),
    'line',
    INKS,
  );
  expect(pixel(inked, 110, 90)[3]).toBeGreaterThan(240);
});

test('washes make a duotone, with the middle tones in the accent', () => {
  const inked = inkPicture(
    photo((x) => (x % 80 < 8 ? 0.15 : x % 80 < 40 ? 0.6 : 1)),
    'auto',
    INKS,
  );
  expect(pixel(inked, 100, 50).slice(0, 3)).toEqual([192, 0, 0]);
  expect(pixel(inked, 83, 50)[0]).toBeLessThan(40);
  expect(pixel(inked, 140, 50)[3]).toBe(0);
});

test('one file may be shown as it is and inked', async () => {
  const book = await load({
    'a.md': '# A\n\n![A](s.png)\n\n![A](s.png){ink}\n\n![A](s.png){ink=duotone}',
    's.png': 'a picture',
  });
  const needed = picturesNeeded(book, book.editions[0], 6, { source: book.source, host: nodeHost });
  expect([book.messages, needed.map(({ recipe }) => recipe.ink)]).toEqual([
    [],
    [undefined, 'auto', 'duotone'],
  ]);
});

test('a scan is shrunk to the mean of what each pixel covers', async () => {
  const data = Uint8Array.of(0, 90, 180, 60, 150, 240);
  const file = await nodeHost.pictures.encode(
    { data, width: 3, height: 2, channels: 1 },
    { format: 'png' },
  );
  const small = await greyScan(file, [0, 0, 3, 2], { width: 2, height: 1 }, nodeHost.pictures);
  expect([...small.data]).toEqual([60, 180]);
});

test('a browser gives the inking the same pixels as Node does', async () => {
  const script = async (input, name) =>
    (await build({ input, write: false, output: { format: 'iife', name } })).output[0].code;
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: await script('src/pictures/grey.ts', 'grey') });
  await page.addScriptTag({ content: await script('src/host/browser/pictures.ts', 'host') });

  const hatched = photo((x, y) => ((x + y * 2) % 11 < 2 ? 0.3 : 1));
  const [crop, size] = [[7, 3, 230, 220], { width: 97, height: 93 }];
  for (const format of ['png', 'jpeg'] as const) {
    const file = await nodeHost.pictures.encode(hatched, { format });
    const inTab = await page.evaluate(
      async ([bytes, ...rest]) => {
        const { grey, host } = globalThis;
        return [...(await grey.greyScan(Uint8Array.from(bytes), ...rest, host.canvasCodec())).data];
      },
      [[...file], crop, size],
    );
    expect(inTab).toEqual([...(await greyScan(file, crop, size, nodeHost.pictures)).data]);
  }
});
