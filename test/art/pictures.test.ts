import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { prepareAssets } from '../../src/theme/assets.ts';
import { completePalette } from '../../src/theme/palette.ts';
import { render } from '../../src/pictures/render.ts';
import { load } from '../support/manuscript.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { memorySource } from '../../src/book/memory-source.ts';

const colours = completePalette({ accent: '#0000aa', ink: '#000000' }).light;
const svg = (body, size = 100) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 100 100">${body}</svg>`;
const png = (body, size) =>
  sharp(Buffer.from(svg(body, size)))
    .png()
    .toBuffer();

// An inked red disc on a yellow ground, under a numeral.
const CARD = `<path d="M0 0H100V100H0Z" fill="#f8e040"/><path d="M45 5h10v8H45Z"/>
  <circle cx="50" cy="60" r="25" fill="#d02020" stroke="#000" stroke-width="3"/>`;

async function rendered(source, recipe, name = 'a.png') {
  const files = { [name]: await source };
  const whole = { path: `/book/${name}`, wanted: 600, ...recipe };
  const home = { source: memorySource(files), host: nodeHost };
  const again = async (changes) => {
    const made = await render({ ...whole, ...changes }, home, colours, ['web', 'print']);
    return { ...made, print: made.print.bytes };
  };
  return { ...(await again()), again, files };
}

/** Names the colour of the printed picture at a point given in percent. */
async function reader(file) {
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  const names = { '000': 'black', 111: 'white', 100: 'red', 110: 'yellow', '001': 'blue' };
  return (x, y) => {
    const at =
      Math.floor((y * info.height) / 100) * info.width + Math.floor((x * info.width) / 100);
    return names[[...data.subarray(at * 3, at * 3 + 3)].map((value) => value >> 7).join('')];
  };
}

test('a picture is cropped, and sized as WebP for the web and JPEG for print', async () => {
  const picture = await rendered(png(CARD, 2000), { crop: [0, 1000, 2000, 500], wanted: 1200 });
  expect(picture).toMatchObject({ width: 2000, height: 500 });
  expect(await sharp(picture.print).metadata()).toMatchObject({ format: 'jpeg', height: 300 });
  const web = await Promise.all(picture.web.map(({ bytes }) => sharp(bytes).metadata()));
  expect(web.map(({ format, width }) => `${format} ${width}`)).toEqual([
    'webp 480',
    'webp 900',
    'webp 1200',
  ]);
  const at = await reader(picture.print);
  expect([at(50, 5), at(5, 5)]).toEqual(['red', 'yellow']);
});

test('a photograph is turned upright, and never enlarged', async () => {
  const sideways = sharp({ create: { width: 200, height: 100, channels: 3, background: 'red' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { print } = await rendered(sideways, {}, 'a.jpg');
  expect(await sharp(print).metadata()).toMatchObject({ width: 100, height: 200 });
});

test('the cache is used until the picture or its recipe changes', async () => {
  const { print, again, files } = await rendered(png(CARD));
  const draw = vi.spyOn(nodeHost.pictures, 'draw');
  expect((await again()).print).toEqual(print);
  expect(draw).not.toHaveBeenCalled();
  expect((await again({ crop: [0, 0, 50, 50] })).print).not.toEqual(print);
  files['a.png'] = await png('<path d="M0 0H100V100H0Z" fill="blue"/>');
  expect((await reader((await again()).print))(50, 50)).toBe('blue');
});

test('an SVG takes the palette, and text can follow its outline', async () => {
  const wedge = svg('<path d="M0 0V100H100Z" fill="var(--accent)"/>');
  const { print, outline, pixels } = await rendered(wedge, {}, 'a.svg');
  const at = await reader(print);
  expect([pixels, at(20, 80), at(80, 20)]).toEqual([600, 'blue', 'white']);
  expect(outline[0][1]).toBeLessThan(8);
  expect(outline.at(-1)).toEqual([0, 100]);
});

describe('restoring', () => {
  test('gives an edge under half as wide as plain enlargement does', async () => {
    const source = await png(CARD);
    const { print } = await rendered(source, { restore: 'colour' });
    // Across the disc's left edge, in the red channel, which is light in both fills.
    const blurred = async (image) => {
      const row = image.extract({ left: 120, top: 360, width: 60, height: 1 }).extractChannel(0);
      return (await row.raw().toBuffer()).filter((value) => value > 60 && value < 170).length;
    };
    const plain = await blurred(sharp(await sharp(source).resize(600).toBuffer()));
    expect(await blurred(sharp(print))).toBeLessThan(plain / 2);
  });

  test.each([
    [{ restore: 'colour' }, 'yellow black black red'],
    [{ restore: 'colour', erase: [[42, 2, 16, 14]] }, 'yellow yellow black red'],
    [{ restore: 'colour', clear: [[5, 5]] }, 'white black black red'],
    [{ restore: 'line' }, 'white black black blue'],
    [{ restore: 'line', accent: [[5, 5]] }, 'blue black black white'],
  ])('%j leaves ground, numeral, line and disc %s', async (recipe, expected) => {
    const { print, outline } = await rendered(png(CARD), recipe);
    const at = await reader(print);
    expect([at(10, 90), at(50, 9), at(25, 60), at(50, 60)].join(' ')).toBe(expected);
    expect(outline !== undefined).toBe('clear' in recipe);
  });

  test('counts points from the corner of the scan, not of the crop', async () => {
    const recipe = { restore: 'line', crop: [40, 40, 60, 60], accent: [[50, 60]] };
    const at = await reader((await rendered(png(CARD), recipe)).print);
    expect([at(15, 30), at(90, 90)]).toEqual(['blue', 'white']);
  });
});

test.each([
  [
    'file: broken.png',
    /^unreadable-image `broken.png` can't be used as a picture: it is cut short or damaged/,
  ],
  ['file: a.png, crop: [50, 0, 60, 60]', /^unreadable-image .*reaches past its 100 × 100 pixels/],
  ['file: a.png, restore: line, accent: [[100, 5]]', /^unreadable-image .*point \[100, 5\]/],
  ['file: a.png', /^coarse-image `a.png` is 100 pixels wide/],
])('a build warns of { %s }', async (entry, expected) => {
  const book = await load({
    'a.md': '# A\n\n::art{name=a place=plate}\n',
    'editions/ink/edition.yaml': `credit: X\npictures:\n  a: { alt: A, ${entry} }`,
    'editions/ink/a.png': await png(CARD),
    'editions/ink/broken.png': 'Not a picture',
  });
  const { messages } = await prepareAssets(book, book.editions[0], ['print'], nodeHost);
  expect(messages.map(({ rule, message }) => `${rule} ${message}`)).toEqual([
    expect.stringMatching(expected),
  ]);
  expect(messages[0]).toMatchObject({ file: 'editions/ink/edition.yaml', line: 3 });
});
