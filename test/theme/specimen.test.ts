import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { select } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { nearestText } from '../../print/sheets/text-margins.ts';
import { listThemes } from '../../src/book/themes.ts';
import { readPdf } from '../print/pdf.ts';
import { COLOUR_RULES, violations } from '../site/axe.ts';
import { reader } from '../site/reader.ts';
import { build, checkout, folder, run } from '../support/book.ts';
import { paperSelectors, siteSelectors } from './documented.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { loadPath } from '../support/manuscript.ts';

const specimen = path.join(checkout, 'test/specimen');
// THEME=riot builds that one alone.
const ids = listThemes(nodeHost)
  .map(({ id }) => id)
  .filter((id) => [id, undefined].includes(process.env.THEME));
const themes = ids.map((id, index) => ({ id, home: index === 0 ? '' : `editions/${id}/` }));

/** Prints on the back cover the number of each documented selector that no page matches. */
const probe = [
  ...paperSelectors.map(
    (each, at) => `:root:not(${each}, :has(${each})) { --lacks-${at}: '${at} ' }`,
  ),
  `.cover[data-side=back] > .cover-words::after {
    content: 'Lacking ' ${paperSelectors.map((_, at) => `var(--lacks-${at}, '')`).join(' ')} 'done';
    font-variant: normal;
  }`,
].join('\n');

// One build, with an edition for each theme. It fails if a PDF loses or clips any text.
const site = reader(() => {
  const editions = ids.map((id, index) => [
    `editions/${id}/edition.yaml`,
    `theme: ${id}\n${index === 0 ? 'style: { print: probe.css }\nragged: true' : ''}`,
  ]);
  const dir = folder({ ...Object.fromEntries(editions), [`editions/${ids[0]}/probe.css`]: probe });
  cpSync(specimen, dir, { recursive: true });
  return build(dir, '--only', 'site,pdf', '--set', `editions=[${ids.join()}]`);
});

const booklet = (home) => path.join(site.dir, home, 'pdf/booklet.pdf');
const pagesIn = (home) =>
  readdirSync(path.join(site.dir, home)).filter((name) => /^(?!404).*\.html$/.test(name));
const treeOf = (home, name) => fromHtml(readFileSync(path.join(site.dir, home, name), 'utf8'));

test('the specimen checks clean', async () => {
  expect((await loadPath(specimen)).messages).toEqual([]);
});

test('axe-core finds no violation in the markup, which themes share', async () => {
  const page = await site.visit('index.html');
  const found = [];
  for (const name of pagesIn('')) {
    await page.goto(site.url + name);
    found.push(...(await violations(page, { rules: { 'color-contrast': { enabled: false } } })));
  }
  expect(found).toEqual([]);
});

test('every documented class is on the site', () => {
  const trees = pagesIn('').map((name) => treeOf('', name));
  expect(siteSelectors.length).toBeGreaterThan(20);
  expect(siteSelectors.filter((each) => !trees.some((tree) => select(each, tree)))).toEqual([]);
});

test('every documented class is on paper', async () => {
  const { pages } = await readPdf(booklet(''));
  const [, numbers] = /Lacking([\d\s]*)done/i.exec(pages.at(-1).text);
  expect(paperSelectors.length).toBeGreaterThan(30);
  expect((numbers.match(/\d+/g) ?? []).map((at) => paperSelectors[at])).toEqual([]);
});

describe.each(themes)('$id', ({ home }) => {
  test('keeps all text 12.7 mm from the trim', async () => {
    const { pages } = await readPdf(booklet(home));
    const trim = { x: 9, y: 9, width: (148 * 72) / 25.4, height: (210 * 72) / 25.4 };
    const pdf = readFileSync(booklet(home));
    const nearest = await nearestText(
      pdf,
      pages.map(() => [trim]),
    );
    const tooNear = nearest
      .map((each, at) => ({ page: at + 1, ...each }))
      .filter(({ distance }) => distance < 36);
    expect(tooNear).toEqual([]);
  });

  test('has its contents on one page', async () => {
    const { pages } = await readPdf(booklet(home));
    expect(pages[1].text).toMatch(/The\s+Marsh.*The\s+Salt\s+Cellar/i);
  });

  test('embeds its own fonts, and none as Type 3', async () => {
    const { stdout } = await run('pdffonts', [booklet(home)]);
    expect(stdout).toContain('TrueType');
    expect(stdout).not.toContain('Type 3');
  });

  test('can be read on a phone, light and dark', async () => {
    // Every chapter on one page, since a run of axe-core is dear.
    const chapters = pagesIn(home).flatMap((name) => select('.chapter', treeOf(home, name)) ?? []);
    const found = [];
    for (const name of ['index.html', 'tables.html']) {
      const page = await site.visit(home + name);
      await page.evaluate((html) => {
        const chapter = document.querySelector('.chapter');
        if (chapter) chapter.outerHTML = html;
      }, toHtml(chapters));
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        found.push(
          ...(await violations(page, { runOnly: COLOUR_RULES })).map(
            (fault) => `${colorScheme} ${fault}`,
          ),
        );
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > 390) found.push(`${name} is ${width} px wide`);
    }
    expect(found).toEqual([]);
  });
});
