import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { SHOPS } from '../../print/sheets/shops.ts';
import { build, checkout, folder } from '../support/book.ts';
import { validator } from '../support/validator.ts';
import { epubMessages, failedClauses, inEveryTheme, themeFolder, THEMES } from './books.ts';
import { loadPath } from '../support/manuscript.ts';

const SITE = 'https://example.com/almanac/';

/** Each side of a PDF as a grey picture, no sharper than a phone sees a sheet from a hand's length. */
async function photograph(pdf, ppi) {
  const dir = folder();
  await validator('pdftoppm', ['-gray', '-png', '-r', String(ppi), pdf, path.join(dir, 'side')]);
  return readdirSync(dir).map((name) => path.join(dir, name));
}

test('no shop asks for wider margins than Lulu, against which the themes are checked', () => {
  const margins = Object.values(SHOPS).map(({ safeMargin }) => safeMargin);
  expect(SHOPS.lulu.safeMargin).toBe(Math.max(...margins));
});

describe.for([
  ['starter', ['--only', 'pdf,press,epub']],
  [
    'test/specimen',
    ['--only', 'pdf,press,epub,zine', '--set', 'print.qr=true', '--set', 'zine.grey=true'],
  ],
])('%s', ([book, flags]) => {
  let out;
  const file = (theme, name) => path.join(themeFolder(out, theme), 'pdf', name);
  beforeAll(async () => {
    out = await build(...inEveryTheme(book), ...flags, '--set', 'press.shop=lulu');
  }, 1_800_000);

  test('is PDF/UA-1 in every theme', async () => {
    const booklets = THEMES.map((theme) => file(theme, 'booklet.pdf'));
    expect(await failedClauses(booklets)).toEqual(
      Object.fromEntries(booklets.map((name) => [name, []])),
    );
  });

  test('is an EPUB of which EPUBCheck says nothing', async () => {
    expect(await epubMessages(path.join(out, 'book.epub'))).toEqual([]);
  });

  test.for(THEMES)('in %s keeps its text clear of the trim', (theme) => {
    const report = readFileSync(file(theme, 'press-preflight.txt'), 'utf8');
    expect(/^.*Safe margins.*$/m.exec(report)[0]).toMatch(/^ok/);
  });

  if (!flags.includes('print.qr=true')) return;

  test.for(THEMES)(
    'in %s has codes that scan from the zine, at its printed size',
    async (theme) => {
      const { tables } = await loadPath(path.join(checkout, book));
      const edition = theme === THEMES[0] ? '' : `editions/${theme}/`;
      const wanted = new Set([
        SITE,
        ...tables.map(({ chapter }) => `${SITE}${edition}${chapter}.html`),
      ]);
      // Letter shrinks an A5 page most.
      for (const name of ['zine-a4.pdf', 'zine-letter-grey.pdf']) {
        const sides = await photograph(file(theme, name), 200);
        const options = ['--nodbus', '--quiet', '--raw', '-Sdisable', '-Sqrcode.enable'];
        const { stdout } = await validator('zbarimg', [...options, ...sides]);
        expect(new Set(stdout.trim().split('\n')), name).toEqual(wanted);
      }
    },
  );

  test.for(THEMES)('in %s is light on ink as a grey zine', async (theme) => {
    // The first side is the cover.
    const [, ...sides] = await photograph(file(theme, 'zine-a4-grey.pdf'), 30);
    for (const side of sides) {
      const { channels } = await sharp(side).stats();
      expect(1 - channels[0].mean / 255, side).toBeLessThan(0.25);
    }
  });
});
