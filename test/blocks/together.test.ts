import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { hasCards } from '../../src/build/outputs/cards.ts';
import { withLostWords } from '../../src/render/lost-words.ts';
import { readMdx } from '../support/manuscript.ts';
import { rendered } from './support.ts';

const ROOMS = '\n\n## Hall\n\nDust.\n\n:::secret\n## Vault\n\nGold.\n:::\n';
const drawing = (inside = '') => ({ 'm.svg': `<svg viewBox="0 0 9 9">${inside}</svg>` });
const map = (pins = '') => `::::map[Cellar]{src=m.svg}\n${pins}\n::::${ROOMS}`;
const forPlayers = (text, others) => rendered(text, 'print', others, { players: true });

describe('secrets in other blocks', () => {
  test.each([
    '- :secret[[2](#vault) 31 41]',
    '- :secret[[2](#vault)] 31 41',
    ':::secret\n- [2](#vault) 31 41\n:::',
  ])('%j is a marked pin, and players get the map without it', async (pin) => {
    const referee = await rendered(map(pin), 'print', drawing());
    expect([referee.at, referee.texts('.map-pin[data-secret]')]).toEqual([[], ['2']]);
    const players = await forPlayers(map(pin), drawing());
    expect([players.at, players.all('.map svg').length]).toEqual([[], 1]);
    expect(toHtml(players.tree)).not.toMatch(/vault|map-pin|31\W/i);
  });

  test('a link from a drawing or a spreadsheet to a secret is dropped without a message', async () => {
    const others = {
      ...drawing('<a href="#vault"><rect/></a><a href="b.md"><rect/></a>'),
      'b.md': '---\nsecret: true\n---\n# Plot',
      'x.csv': 'd2,Way\n1,[door](#vault)\n2,wall',
    };
    const { at, tree } = await forPlayers(`::roller{src=x.csv}\n\n${map()}`, others);
    expect(at).toEqual([]);
    expect(toHtml(tree)).not.toMatch(/href/);
  });

  test('a mark in a spreadsheet stops the players’ copy', async () => {
    const others = { 'x.csv': 'd2,Pie\n1,pork\n2,:secret[rat] pie' };
    const { messages } = await forPlayers('::roller{src=x.csv}', others);
    expect(messages).toMatchObject([{ file: 'x.csv', line: 3, severity: 'error' }]);
  });

  test('a generator that rolls on a secret table is named', async () => {
    const table = ':::secret\n## Names\n|d2|N|\n|-|-|\n|1|Ann|\n|2|Bea|\n:::';
    const { at } = await forPlayers(`:::generator\nI am [Given](#names).\n:::\n\n${table}`);
    expect(at).toEqual(['a.md:2 secret-named']);
  });

  test('secret words stay in a stat line, and a secret field in its row', async () => {
    const { texts, all } = await rendered(
      ':::stat-block{compact}\n- :secret[3 HP]\n- bite\n:::\n\n:field[Name] :secret[:field[Debt]]',
    );
    expect(texts('.stat-line')).toEqual(['Referee: 3 HP · bite']);
    expect(all('.blank-row .blank')).toHaveLength(2);
  });

  test('a pin’s text ends where a secret section begins', async () => {
    const { one } = await rendered(map('- [1](#hall) 1 2'), 'web', drawing());
    expect(toHtml(one('template'))).toContain('Dust');
    expect(toHtml(one('template'))).not.toContain('Gold');
  });

  test.each([
    ['handout', '.aside[data-kind=secret] > .handout'],
    ['wide', 'p.secret-label + *'],
    ['page', '.fixed-pages > .secret-label'],
  ])('a secret round a %s is marked as a block', async (name, selector) => {
    const { all } = await rendered(`:::secret\n:::${name}\nHush.\n:::\n:::`);
    expect(all('span.secret')).toEqual([]);
    expect(all(selector)).toHaveLength(1);
  });
});

describe('a drawing from a drawing program', () => {
  test('a dead link leaves the rest of it standing', async () => {
    const others = drawing('<a href="#nowhere" transform="scale(2)"><rect/></a>');
    const { at, one } = await rendered(map(), 'print', others);
    expect(at).toEqual(['a.md:1 link-anchor']);
    expect(toHtml(one('svg > *'))).toBe('<a transform="scale(2)"><rect></rect></a>');
  });

  test('hidden layers are left out, unless something visible uses them', async () => {
    const layers =
      '<style>.st3{display:none;}</style><text class="st3">Pit</text><g style="display:none"><text>Trap</text></g><g display="none"><circle id="c"/></g><use href="#c"/>';
    const { all } = await rendered(map(), 'print', drawing(layers));
    expect([all('svg text').length, all('svg circle').length]).toEqual([0, 1]);
  });

  test('flowed text and a linked picture get advice, and leave no black box', async () => {
    const parts =
      '<flowRoot><flowRegion><rect/></flowRegion><flowPara>Hall</flowPara></flowRoot><image xlink:href="scan.png"/>';
    const { all, at } = await rendered(map(), 'print', drawing(parts));
    expect([at, all('svg rect')]).toEqual([['a.md:1 map-picture', 'a.md:1 map-picture'], []]);
  });
});

test('pins that are not a list get a hint', async () => {
  const { at } = await rendered(map('[1](#hall) 20 85'), 'print', drawing());
  expect(at).toEqual(['a.md:2 map-pin']);
});

test('a hex’s name leaves out a footnote’s mark, and is divided where it has no spaces', async () => {
  const rows = '|0101|sea|[The tithe barn](#hall)[^1]|\n|0102|sea|北の古い塔の廃墟|';
  const text = `:::hex-map\n|H|T|P|\n|-|-|-|\n${rows}\n:::\n\n[^1]: Wet.${ROOMS}`;
  const { texts, one } = await rendered(text);
  expect(texts('.hex-name')).toEqual(['The tithe', 'barn', '北の古い塔の', '廃墟']);
  expect(texts('svg a')).toEqual([one('svg a').properties.ariaLabel]);
});

describe('cards', () => {
  const TABLE = '|Find|Use|\n|-|-|\n|Key|Opens|';

  test('are titled by words, where a picture comes first', async () => {
    const text = ':::cards\n|Look|Find|Use|\n|-|-|-|\n|![](m.svg)|Key|Opens|\n||Pin|Pricks|\n:::';
    const { texts, all } = await rendered(text, 'print', drawing());
    expect([texts('.card-title'), texts('.card-text')]).toEqual([
      ['Key', 'Pin'],
      ['Opens', 'Pricks'],
    ]);
    expect(all('.card-picture img')).toHaveLength(1);
  });

  test.each([
    ['back=false', []],
    ['back=true', ['Finds']],
  ])('%s is not lettering', async (option, backs) => {
    const { texts } = await rendered(`:::cards[Finds]{${option}}\n${TABLE}\n:::`);
    expect(texts('.card-back')).toEqual(backs);
  });

  test('keep the words of a box that holds their table', async () => {
    const { book, texts } = await rendered(`:::cards\n:::note\nShuffle.\n\n${TABLE}\n:::\n:::`);
    expect([withLostWords(book).messages, texts('.aside')]).toEqual([[], ['Shuffle.']]);
  });

  test('with no table make no deck and no sheets', async () => {
    const { book, all, texts } = await rendered(':::cards\n- Key\n:::', 'web');
    expect([hasCards(book), all('.deck'), texts('li')]).toEqual([false, [], ['Key']]);
  });
});

test('a place to write needs no label, and may have a line of its own', async () => {
  const { all, at } = await rendered('Breath :boxes{count=3}\n\n::field[Notes]{lines=2}');
  expect([at, all('.blank-box').length, all('.blank-row .blank-line').length]).toEqual([[], 3, 2]);
});

test('an import of a package that is not installed is named', async () => {
  const names = ['no-such-package/x', 'zod', 'node:fs', 'path', 'rollfold/kit', 'astro:assets'];
  const imports = names.map((name, index) => `import a${index} from '${name}';`);
  expect((await readMdx(imports.join('\n'))).at).toEqual(['a.mdx:1 mdx-package']);
});
