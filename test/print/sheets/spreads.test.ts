import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../../src/host/node/chromium/browser.ts';
import { cut, drawnMaster, labels, printedMaster, readSides } from './support.ts';

const spreadsOf = async (master, settings) =>
  (await cut(master, 'spreads', settings)).files['spreads.pdf'];

const leftToRight = (sides) =>
  labels(sides.map(({ words }) => ({ words: words.toSorted((a, b) => a.x - b.x) })));

let linked;
beforeAll(async () => {
  const browser = await launchBrowser();
  linked = await printedMaster(browser, [
    '<p>Cover</p>',
    '<h1>Roads</h1>',
    '<p><a href="#wells">To the wells</a></p><p><a href="https://example.com/">Away</a></p>',
    '<p>Dust</p>',
    '<h2 id="wells" style="margin-top: 3in">Wells</h2>',
    '<p>Back</p>',
  ]);
  await browser.close();
});

test.for([
  ['en', 6, ['P1', 'P2 P3', 'P4 P5', 'P6']],
  ['en', 5, ['P1', 'P2 P3', 'P4', 'P5']],
  ['he', 6, ['P1', 'P3 P2', 'P5 P4', 'P6']],
])('in %s, %i pages lie as the open book does', async ([language, pages, expected]) => {
  const master = await drawnMaster(pages);
  expect(leftToRight(await readSides(await spreadsOf(master, { language })))).toEqual(expected);
});

test.for(['en', 'he'])('in %s, links and bookmarks lead to their words', async (language) => {
  const pdf = await spreadsOf(linked, { language });
  const words = (await readSides(pdf)).map((side) => side.words);
  const document = await getDocument({ data: Uint8Array.from(pdf), verbosity: 0 }).promise;
  const [inner, outer] = await (await document.getPage(2)).getAnnotations();
  const under = ({ rect: [left, bottom, right, top] }) =>
    words[1].find(({ x, y }) => x > left - 1 && x < right && y > bottom && y < top).text;
  expect([under(inner), under(outer), outer.url]).toEqual([
    'To the wells',
    'Away',
    'https://example.com/',
  ]);

  const [roads] = await document.getOutline();
  const wells = words[2].find(({ text }) => text === 'Wells');
  for (const [page, , x, y] of [inner.dest, roads.items[0].dest]) {
    expect(await document.getPageIndex(page)).toBe(2);
    expect(Math.hypot(x - wells.x, y - wells.y)).toBeLessThan(30);
  }
});
