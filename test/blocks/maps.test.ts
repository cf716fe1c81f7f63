import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { TERRAINS } from '../../src/blocks/maps/hex/terrains.ts';
import { rendered } from './support.ts';

const ROOMS = '\n\n## Hall\n\nA long room.\n\n### Table\n\nOak.\n\n## Well\n\nDeep.\n';
const map = (pins, src = 'm.png') => `# A\n\n:::map[Keep]{src=${src}}\n${pins}\n:::${ROOMS}`;
const PNG = { 'm.png': 'stands for a picture' };

describe('a keyed map', () => {
  test.each(['20 85', '20% 85%', '20, 85', '(20, 85)', '20.0 85,0'])('reads %s', async (place) => {
    const { one, at } = await rendered(map(`- [1](#hall) ${place}`), 'print', PNG);
    expect(one('a.map-pin').properties).toMatchObject({
      href: 'a.html#hall',
      style: 'left:20%;top:85%;--x:20;--y:85',
    });
    expect(at).toEqual([]);
  });

  test.each([
    ['- [1](#hall) 20 185', 'a.md:4 map-pin'],
    ['- [1](#hall) 20', 'a.md:4 map-pin'],
    ['- 1 20 85', 'a.md:4 map-pin'],
    ['- [1](#hall) 1 1\n- [2](#wel) 20 85', 'a.md:5 link-anchor'],
  ])('names the line of %j', async (pins, expected) => {
    expect((await rendered(map(pins), 'print', PNG)).at).toEqual([expected]);
  });

  test('lists a pin that it cannot place, and every pin where the picture is missing', async () => {
    const pins = '- [Attic](#hall) high up\n- [2](#well) 5 5';
    expect((await rendered(map(pins), 'print', PNG)).texts('.map li')).toEqual(['Attic high up']);
    const bare = await rendered(map(pins));
    expect(bare.texts('li')).toHaveLength(2);
    expect(bare.at).toContain('a.md:3 missing-image');
  });

  test('carries each room’s whole section on the site, and no further', async () => {
    const { all, texts } = await rendered(map('- [1](#hall) 5 5\n- [2](#well) 9 9'), 'web', PNG);
    const [hall] = all('template');
    expect(texts('div, p', hall.content)).toEqual([
      'Hall',
      'A long room.',
      'Table',
      'Oak.',
      'Show in the text',
    ]);
    expect(toHtml(hall.content)).not.toContain(' id=');
  });

  test('may lead to the section that holds it', async () => {
    const text = '# A\n\n## Hall\n\nHere.\n\n:::map{src=m.png}\n- [1](#hall) 5 5\n:::\n';
    const { all, texts } = await rendered(text, 'web', PNG);
    expect(texts('p', all('template')[0].content)).toEqual(['Here.', 'Show in the text']);
  });

  test('never rolls its list', async () => {
    const pins = [1, 2, 3, 4].map((pin) => `${pin}. [${pin}](#hall) 5 5`).join('\n');
    const { book } = await rendered(map(`Roll d4.\n\n${pins}`), 'print', PNG);
    expect(book.tables).toEqual([]);
  });

  test('keeps an SVG’s text and links, and nothing that runs or leaks', async () => {
    const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="20mm" onload="x()">
      <style>@import url(far.css); p, #hall { fill: url(#hall) }</style><script>x()</script>
      <a xlink:href="#well"><text>a &lt;b&gt; &amp; c</text></a><a href="javascript:x()"><rect id="hall"/></a>
      <use href="#hall"/><image href="https://example.com/a.png"/><foreignObject><p>x()</p></foreignObject></svg>`;
    const { one, all, texts, at } = await rendered(map('', 'm.svg'), 'print', { 'm.svg': svg });
    const [scope] = one('.map svg').properties.className;
    expect(at).toEqual(['a.md:3 map-picture']);
    expect(one('.map').properties.style).toBe('--ratio:2.0000');
    expect(texts('svg text')).toEqual(['a <b> & c']);
    expect(all('svg a[href]').map(({ properties }) => properties.href)).toEqual(['a.html#well']);
    expect(one('use').properties.href).toBe(`#${one('rect').properties.id}`);
    expect(all('#hall')).toHaveLength(1);
    expect(texts('style')).toEqual([
      `.${scope} p, .${scope} #${scope}-hall { fill: url(#${scope}-hall) }`,
    ]);
    expect(toHtml(one('.map'))).not.toMatch(/x\(\)|example\.com|far\.css/);
  });
});

describe('a hex map', () => {
  const hexes = (...rows) =>
    `# A\n\n:::hex-map[Fen]\n| Hex | Terrain | Place |\n|-|-|-|\n${rows.join('\n')}\n:::${ROOMS}`;

  test('sets even columns half a hex lower, however the number is written', async () => {
    const { all, at, book } = await rendered(hexes('|0101|sea||', '|201|sea||', '|1.2|sea||'));
    const places = all('.hex').map(({ properties }) => properties.transform);
    expect(places).toEqual(['translate(45 52)', 'translate(90 78)', 'translate(45 104)']);
    expect([at, book.tables]).toEqual([[], []]);
  });

  test('has a legend, links its places, and names a terrain that it cannot draw', async () => {
    const rows = [
      '|0101|Swamp|[<Hall> & co](#hall)|',
      '|0102|swamp||',
      '|0103|glass||',
      '|0104|Wald (forest)||',
    ];
    const { all, one, texts } = await rendered(hexes(...rows).replace('<Hall>', '\\<Hall>'));
    expect(texts('.hex-legend > span')).toEqual(['Swamp', 'glass', 'Wald']);
    expect(all('.hex').map(({ properties }) => properties.dataTerrain)).toEqual([
      'marsh',
      'marsh',
      undefined,
      'forest',
    ]);
    expect(texts('.hex-terrain')).toEqual(['glass']);
    expect(one('svg a').properties.href).toBe('a.html#hall');
    expect(texts('.hex-name')).toEqual(['<Hall> & co']);
    expect(texts('.hex-places p')).toEqual(['0101 <Hall> & co']);
  });

  test('tells every terrain apart by its mark alone', () => {
    expect(new Set(TERRAINS.map(({ mark }) => mark)).size).toBe(TERRAINS.length);
  });

  test('names the line of a bad, doubled or misspelt hex, and keeps its words', async () => {
    const rows = ['|0101|sea||', '|north|sea|Lost|', '|101|hills|Twin|', '|0102|forrest||'];
    const { at, texts } = await rendered(hexes(...rows));
    expect(at).toEqual(['a.md:7 hex-number', 'a.md:8 hex-number', 'a.md:9 hex-terrain']);
    expect(texts('.hex-places p')).toEqual(['north sea · Lost', '101 hills · Twin']);
  });

  test.each([
    ['|1201|sea||', '', []],
    ['|2001|sea||', '', ['a.md:3 map-dense']],
    ['|1201|sea||', '{size=50}', ['a.md:3 map-dense']],
  ])('warns where its numbers would be too small to read: %s %s', async (far, size, said) => {
    const text = hexes('|0101|sea||', far).replace('[Fen]', `[Fen]${size}`);
    expect((await rendered(text)).at).toEqual(said);
  });

  test('refuses more hexes than its limit', async () => {
    const rows = Array.from(
      { length: 2501 },
      (_, index) => `|${index % 99}.${Math.floor(index / 99)}|sea||`,
    );
    expect((await rendered(hexes(...rows))).at).toEqual(['a.md:3 block-size']);
  });
});
