import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { nodeHost } from '../../src/host/node/index.ts';
import { cleanSvg, fitToPublish } from '../../src/markdown/hidden/pictures.ts';
import { prepareAssets } from '../../src/theme/assets.ts';
import { body, load } from '../support/manuscript.ts';

const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${inner}</svg>`;
const photo = (format) =>
  sharp({ create: { width: 6, height: 4, channels: 3, background: 'teal' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Copyright: 'LEAK' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">LEAK</x:xmpmeta>')
    .toFormat(format)
    .toBuffer();
const decoded = (text) => text.replace(/base64,([\w+/=]*)/g, (_, data) => decoded(atob(data)));

describe('an SVG', () => {
  it.each([
    '<style>.a, .b { fill: red; display: none }</style><g class="x b"><text>LEAK</text></g>',
    '<style><![CDATA[ #gm { visibility: hidden } g > .c { opacity: 0 } ]]></style><text id="gm">LEAK</text><g><path class="c" d="LEAK"/></g>',
    '<g visibility="hidden"><text>LEAK<tspan visibility="visible">PUBLIC</tspan></text><path d="LEAK"/></g>',
    '<g opacity="0"><a href="#LEAK"><text>LEAK</text></a></g><a href="#PUBLIC"><rect opacity="0"/></a>',
    '<style>.a { display: none } #b { display: inline }</style><text class="a" id="b">PUBLIC</text><text class="a" style="display:block">PUBLIC</text>',
    '<g style="display:none"><circle id="a" r="LEAK"/><use href="#a"/><text>LEAK</text></g>',
    '<g display="none"><g id="a"><use href="#b"/></g><path id="b" d="PUBLIC"/><text>LEAK</text></g><use href="#a"/>',
    '<defs><text id="a">LEAK</text><symbol id="b"><text>PUBLIC</text></symbol><filter id="PUBLIC"/></defs><use href="#b"/>',
    '<g fill="none"><text>LEAK</text><text stroke="red">PUBLIC</text><path d="PUBLIC"/></g><text font-size="0">LEAK</text>',
    '<g transform="scale(0)"><text>LEAK</text></g><metadata>LEAK</metadata><!-- LEAK --><i:aipgf>LEAK</i:aipgf>',
    `<image href="data:image/svg+xml;base64,${btoa(svg('<text display="none">LEAK</text><text>PUBLIC</text>'))}"/>`,
  ])('loses only what it does not draw, in %s', (inner) => {
    const clean = decoded(cleanSvg(svg(inner)));
    expect(clean).not.toContain('LEAK');
    expect(clean.match(/PUBLIC/g)).toEqual(decoded(inner).match(/PUBLIC/g));
  });

  it('is left as typed where nothing is hidden', () => {
    const text = svg('\n<g fill="red"><path d="M0 0"/><text>A &amp; <tspan>B</tspan></text></g>\n');
    expect(cleanSvg(text)).toBe(text);
  });
});

describe("a photo's metadata", () => {
  it.each(['jpeg', 'png', 'webp', 'gif'])(
    'is taken out of a %s, and no pixel changes',
    async (format) => {
      const made = await photo(format);
      const comment = Buffer.from('!\xfe\x04LEAK\0;', 'latin1');
      const file = format === 'gif' ? Buffer.concat([made.subarray(0, -1), comment]) : made;
      const clean = Buffer.from(fitToPublish('a', file));
      expect([file.includes('LEAK'), clean.includes('LEAK')]).toEqual([true, false]);
      expect(await sharp(clean).raw().toBuffer()).toEqual(await sharp(file).raw().toBuffer());
      if (format === 'jpeg') expect((await sharp(clean).metadata()).orientation).toBe(6);
    },
  );

  it('stops a file that it cannot be taken out of', async () => {
    const file = await photo('avif');
    expect(() => fitToPublish('a.avif', file)).toThrow('Save it as JPEG');
  });

  it('is in no style sheet, ornament or map', async () => {
    const file = await photo('jpeg');
    const embedded = `data:image/jpeg;base64,${file.toString('base64')}`;
    const book = await load({
      'book.yaml': 'style: a.css\ntheme: ./own',
      'own/theme.yaml': 'ornaments: { fleuron: a.svg }',
      'own/a.svg': svg(`<image href="${embedded}"/>`),
      'a.css': `a { background: url(a.jpg), url(a.svg), url("${embedded}") }`,
      'a.jpg': file,
      'a.svg': svg(`<image href="${embedded.replace(/(?<=,.*).{76}/g, '$&&#10;')}"/>`),
      'a.md': ':::map{src=a.svg alt=A}\n:::',
    });
    const { files, style } = await prepareAssets(book, book.editions[0], ['web'], nodeHost, {
      preview: true,
    });
    const pictures = Object.entries(files).filter(([name]) => /\.(jpg|svg)$/.test(name));
    const texts = [
      body(book.chapters[0]),
      style.at(-1).css,
      ...pictures.map(([, bytes]) => Buffer.from(bytes).toString('latin1')),
    ].map(decoded);
    expect(texts.filter((text) => text.includes('\xff\xd8\xff'))).toHaveLength(5);
    expect(texts.filter((text) => text.includes('LEAK'))).toEqual([]);
  });
});
