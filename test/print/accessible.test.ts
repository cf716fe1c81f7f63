import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { beforeAll, expect, test } from 'vitest';
import { readContents } from '../../print/accessible/content.ts';
import { descend, isTag, readTags, tagsIn } from '../../print/accessible/tags.ts';
import { makeBooklet, openTrimmed } from '../../print/booklet.ts';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { entry } from '../../print/pdf-objects.ts';
import { folder, run } from '../support/book.ts';
import { bookWith, edition, printedMaster } from './sheets/support.ts';

const PROSE =
  'Two pedlars will sell you extraordinarily complicated contraptions for a well-worn penny.';
const SPACED = 'Your Name Here';

let master, booklet, faulty;
beforeAll(async () => {
  const browser = await launchBrowser();
  const divided = PROSE.replace(
    'extraordinarily',
    'ex&shy;traor&shy;di&shy;nar&shy;i&shy;ly',
  ).replace('contraptions', 'con&shy;trap&shy;tions');
  master = await printedMaster(browser, [
    `<style>.opening::first-letter { initial-letter: 3 } p { hyphenate-character: '-' }</style>
     <h1 style="letter-spacing: 0.3em; font-size: 20px">${SPACED}</h1>
     <p class="opening" style="width: 132px">${divided.replace('well-worn', '<nobr>well-worn</nobr>')}</p>
     <h4>Wares</h4><ul><li><a href="https://example.com/">A <strong>bright</strong> lamp</a></li></ul>`,
  ]);
  const drawing = await printedMaster(browser, [
    '<p>Text</p>',
    '<svg role="img" width="50" height="50"><circle r="40" /></svg>',
  ]);
  await browser.close();
  booklet = await makeBooklet(master, bookWith(), edition);
  faulty = await makeBooklet(drawing, bookWith(), edition);
});

const oneLine = (text) => text.replace(/\s+/g, ' ');
const claims = ({ pdf }) => Buffer.from(pdf).includes('<pdfuaid:part>1<');

const readers = {
  async 'the tags'(bytes) {
    const pdf = await PDFDocument.load(bytes);
    const [{ runs }] = readContents(pdf);
    const textOf = (child) => {
      if (!isTag(child))
        return runs.flatMap((each) => (each.mark === child.mark ? each.text : [])).join('');
      return entry(child.dict, 'ActualText')?.decodeText() ?? child.children.map(textOf).join('');
    };
    return textOf(readTags(pdf)).replaceAll('\u00ad', '');
  },
  async Poppler(bytes) {
    return (await run('pdftotext', ['in.pdf', '-'], { cwd: folder({ 'in.pdf': bytes }) })).stdout;
  },
  async 'PDF.js'(bytes) {
    const pdf = await getDocument({ data: Uint8Array.from(bytes), verbosity: 0 }).promise;
    const { items } = await (await pdf.getPage(1)).getTextContent();
    // Its search joins a word across a hyphen at the end of a line.
    return items
      .map(({ str, hasEOL }) => str + (hasEOL ? '\n' : ''))
      .join('')
      .replaceAll('-\n', '');
  },
};

test.for(Object.keys(readers))('words come out whole through %s, as they did not', async (name) => {
  const [before, after] = await Promise.all([master, booklet].map(({ pdf }) => readers[name](pdf)));
  expect(oneLine(before)).not.toContain(PROSE);
  expect(oneLine(after)).toContain(PROSE);
  expect(oneLine(after)).toContain(SPACED);
});

test('the page looks as it did', async () => {
  const [before, after] = await Promise.all(
    [await (await openTrimmed(master)).save(), booklet.pdf].map(async (bytes) => {
      const cwd = folder({ 'in.pdf': bytes });
      await run('pdftoppm', ['-gray', '-r', '300', '-singlefile', 'in.pdf', 'out'], { cwd });
      return readFileSync(path.join(cwd, 'out.pgm'));
    }),
  );
  expect(before.filter((grey) => grey < 128).length).toBeGreaterThan(20_000);
  expect(before.filter((grey, at) => Math.abs(grey - after[at]) > 240).length).toBeLessThan(300);
});

test('lists, headings and links have the shapes that PDF/UA asks for', async () => {
  const pdf = await PDFDocument.load(booklet.pdf);
  const tags = tagsIn(readTags(pdf));
  expect(tags.map(({ type }) => type).filter((type) => /^(H\d|L.*)$/.test(type))).toEqual([
    'H1',
    'H2',
    'L',
    'LI',
    'Lbl',
    'LBody',
    'Link',
  ]);
  const { annotation } = [...descend(tags[0])].find((child) => child.annotation);
  expect(entry(pdf.context.lookup(annotation), 'Contents').decodeText()).toBe('A bright lamp');
});

test('it claims PDF/UA only when nothing is missing, and says what is', async () => {
  expect([claims(booklet), booklet.messages]).toEqual([true, []]);
  expect(claims(faulty)).toBe(false);
  expect(faulty.messages[0].message).toContain(
    'a drawing has no alt text or `aria-label` on page 2',
  );

  const art = {
    type: 'element',
    tagName: 'Art',
    properties: { src: 'map.png', dataLine: 7 },
    children: [],
  };
  const chapters = [{ file: 'roads.md', tree: { type: 'root', children: [art] } }];
  const undescribed = await makeBooklet(master, bookWith({}, chapters), edition);
  expect(claims(undescribed)).toBe(false);
  expect(undescribed.messages[0].message).toContain('a picture has no alt text at roads.md:7');
});
