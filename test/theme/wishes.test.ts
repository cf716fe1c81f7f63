import { readdirSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../print/pdf.ts';
import { reader } from '../site/reader.ts';
import { build, folder, run } from '../support/book.ts';
import { rowsUnder } from './documented.ts';

const png = (body) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="700" height="1000">${body}</svg>`),
  )
    .png()
    .toBuffer();
const field = (colour) => png(`<path d="M0 0H700V1000H0Z" fill="${colour}"/>`);
const PROSE = 'The road goes down to the river and does not come up on the other side. ';
const RING = '![A ring](ring.png){size=30}';

const readable = ['Properties to read', 'Covers']
  .flatMap(rowsUnder)
  .flatMap(({ codes }) => codes.filter((code) => code.startsWith('--')));
const lacks = (name, where) =>
  `@container not style(${name}) { ${where}::before { content: 'lacks ${name}' } }`;
function placeOf(name) {
  if (rowsUnder('Covers').some(({ codes }) => codes.includes(name))) return '.cover-line';
  const { label } = rowsUnder('Properties to read').find(({ codes }) => codes.includes(name));
  return label.includes('`h1`') ? '.chapter h1' : '.folio';
}
/** Prints the name of each documented property that has no value where it is promised. */
const probe = [
  lacks('--control', '.folio'),
  ...readable.map((name) => lacks(name, placeOf(name))),
].join('\n');

const site = reader(async () =>
  build(
    {
      'book.yaml': `title: Der Fluss
language: de
cover: { file: green.png, place: plate, alt: Grass }
back: { file: green.png, lettering: false, alt: Grass }
paper: { colour: '#ffff00', texture: grain.png }
accent: '#ff80ff'
exactAccent: true
dropCaps: false
runningHeads: false
style: { all: css/look.css, print: css/paper.css }
print: { contents: false }`,
      '1-box.md': `# Box\n\n${PROSE.repeat(3)}\n\n## Fluss\n\n### Würfeln\n\n:::aside\n${RING}\n:::\n\n> Quoted.\n\n::page-break\n\nMore.`,
      '2-night.md': `# Night\n\n${RING}`,
      'css/look.css': `@import "more.css"; blockquote { height: 20mm; background: url(../blue.png) } img { max-width: 100%; height: auto }`,
      'css/more.css': 'aside { background: #00ffff }',
      'css/paper.css': `[data-page-chapter=night] { color-scheme: dark; background: var(--paper); color: var(--ink) }\n${probe}`,
      'green.png': await field('#00ff00'),
      'grain.png': await png('<path d="M0 0H700V100H0Z" fill="#ff0000"/>'),
      'blue.png': await field('#0000ff'),
      'ring.png': await png(
        '<circle cx="350" cy="500" r="300" fill="none" stroke="#000" stroke-width="60"/>',
      ),
    },
    '--only',
    'site,pdf',
  ),
);

/** The share of a picture that each pure colour covers. */
async function colours(picture) {
  const data = await sharp(picture).removeAlpha().raw().toBuffer();
  const names = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];
  const shares = Object.fromEntries(names.map((name) => [name, 0]));
  for (let at = 0; at < data.length; at += 3) {
    const [red, green, blue] = [...data.subarray(at, at + 3)].map((value) => Number(value > 160));
    shares[names[red * 4 + green * 2 + blue]] += 3 / data.length;
  }
  return shares;
}

describe('on paper', () => {
  const file = () => path.join(site.dir, 'pdf/booklet.pdf');
  async function page(number) {
    const dir = folder();
    await run('pdftoppm', [
      '-r',
      '72',
      '-f',
      `${number}`,
      '-l',
      `${number}`,
      '-png',
      file(),
      `${dir}/p`,
    ]);
    return path.join(dir, readdirSync(dir)[0]);
  }

  test("the title lies over the cover's picture, and finished art fills the back", async () => {
    const [front, back] = [await colours(await page(1)), await colours(await page(5))];
    expect(front.green).toBeGreaterThan(0.7);
    expect(front.magenta).toBeGreaterThan(0.05);
    expect(back.green).toBeGreaterThan(0.99);
  });

  test('paper, an imported rule and a named file are printed, and a clear picture has no box', async () => {
    const image = await page(2);
    const { yellow, red, blue, magenta } = await colours(image);
    expect(yellow).toBeGreaterThan(0.4);
    expect(red).toBeGreaterThan(0.02);
    expect(blue).toBeGreaterThan(0.05);
    expect(magenta).toBeGreaterThan(0);

    const { data, info } = await sharp(image)
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const rows = Array.from({ length: info.height }, (_, y) => y).filter(
      (y) => String([...data.subarray((y * info.width + 60) * 3).subarray(0, 3)]) === '0,255,255',
    );
    const box = { left: 60, top: rows[0], width: 300, height: rows.length };
    const inside = await colours(await sharp(image).extract(box).toBuffer());
    expect(inside.yellow + inside.white).toBe(0);
    // The ring is 30% of the box's width; at its own size it would cover far more.
    expect(inside.black).toBeGreaterThan(0.02);
    expect(inside.black).toBeLessThan(0.08);
  });

  test('a reversed page takes the dark palette, and black line shows on it', async () => {
    const image = await page(4);
    expect((await colours(image)).black).toBeGreaterThan(0.95);
    const belowTitle = await sharp(image)
      .extract({ left: 0, top: 140, width: 419, height: 300 })
      .toBuffer();
    expect((await colours(belowTitle)).black).toBeLessThan(0.999);
  });

  test('there is no drop capital or running head, and every documented property has a value', async () => {
    const { pages } = await readPdf(file());
    expect(pages[2]).toMatchObject({ head: '', text: 'More.' });
    expect(pages[1].runs.slice(0, 2).map(({ text }) => text.slice(0, 3))).toEqual(['Box', 'The']);
    expect(readable.length).toBeGreaterThan(40);
    const lacking = pages.flatMap(
      ({ text, folio }) => `${text} ${folio}`.match(/(?<=lacks )[a-z-]+/gi) ?? [],
    );
    expect(new Set(lacking)).toEqual(new Set(['--control']));
  });
});

describe('on the site', () => {
  test("the author's plainest selector wins, and the files that it names are published", async () => {
    const page = await site.visit('box.html');
    const box = await colours(await page.locator('.aside .art').screenshot());
    expect(box.cyan).toBeGreaterThan(0.7);
    expect(box.yellow).toBeLessThan(0.02);
    expect((await colours(await page.locator('blockquote').screenshot())).blue).toBeGreaterThan(
      0.9,
    );
  });

  test('black line shows in the dark scheme, with no box', async () => {
    const page = await site.visit('night.html', { colorScheme: 'dark' });
    await page.locator('.art img').evaluate((image) => image.decode());
    const { white } = await colours(await page.locator('.art').screenshot());
    expect(white).toBeGreaterThan(0.1);
    expect(white).toBeLessThan(0.3);
  });

  test('German small capitals have a small capital f', async () => {
    const page = await site.visit('box.html');
    const widthIn = (lang) =>
      page.locator('.chapter h3').evaluate((heading, language) => {
        heading.lang = language;
        return heading.getBoundingClientRect().width;
      }, lang);
    expect(await widthIn('de')).toBe(await widthIn('en'));
  });
});
