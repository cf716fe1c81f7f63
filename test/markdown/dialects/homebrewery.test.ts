import { describe, expect, test } from 'vitest';
import { read } from '../../support/manuscript.ts';
import { gives, grid, plain, rolled, warns } from './expect.ts';

/** Makes the file a brew, and adds no line above the text. */
const brew = (text) => `${text}\n\n{{pageNumber,auto}}`;

describe('blocks and spans', () => {
  test.each([
    ['{{note\n##### Damp\nWet.\n}}', '<Aside title="Damp"><p>Wet.</p></Aside>'],
    ['{{descriptive\nMist.\n}}', '<ReadAloud><p>Mist.</p></ReadAloud>'],
    ['{{wide\n{{note\n- A\n  }}\n}}\nB', '<Wide><Aside><ul><li>A</li></ul></Aside></Wide><p>B</p>'],
    ['{{note, wide\n    A\n    }}', '<Wide><Aside><p>A</p></Aside></Wide>'],
    ['{{note\n<p>A</p>\n}}\nB', '<Aside><p>A</p></Aside><p>B</p>'],
    ['{{column-count:3\nA\n}}', '<Columns count="3"><p>A</p></Columns>'],
    [
      '{{quote\nRun.\n\n{{attribution Ada}}\n}}',
      '<blockquote><p>Run.</p><p><span>— Ada</span></p></blockquote>',
    ],
    [
      '{{monster,frame,wide\n## Rat\n___\n**AC** :: 11\nHP :: 2\n:\nBites.\n### Actions\n}}',
      '<Wide><StatBlock name="Rat" id="rat"><p><strong>AC</strong> 11<br><strong>HP</strong> 2</p><p>Bites.</p><p><strong>Actions</strong></p></StatBlock></Wide>',
    ],
    [
      'A {{pen,#b *B* {{font-weight:bold C}}}} d',
      '<p>A <span id="b" class="pen"><em>B</em> <span><strong>C</strong></span></span> d</p>',
    ],
    ['## B\n{#c,tall}\n*A* {red}', '<h2 id="c" class="tall">B</h2><p><em class="red">A</em> </p>'],
    ['A\n:\nB\n:::\nC', '<p>A</p><p>B</p><p>C</p>'],
    [':::aside\nA\n:::\n::page-break\nB', '<Aside><p>A</p></Aside><PageBreak></PageBreak><p>B</p>'],
    ['Eel\n::Long\n::Wet', '<dl><dt>Eel</dt><dd>Long</dd><dd>Wet</dd></dl>'],
    ['1^st^ H^^2^^O a:>>b', '<p>1<sup>st</sup> H<sub>2</sub>O a b</p>'],
    [':df_d20: :df_d6_3: at 10:30:15', '<p>d20 3 at 10:30:15</p>'],
    ['`{{note a :: b}}`', '<p><code>{{note a :: b}}</code></p>'],
    [
      '\\page\nA\n\\column\n\\page{color:red}\nB\n\\page',
      '<p>A</p><PageBreak></PageBreak><p>B</p>',
    ],
    ['A\n\\column\nB', '<p>A</p><ColumnBreak></ColumnBreak><p>B</p>'],
    [
      '[B](#p2)\n\\page\n## B',
      '<p><a href="a.html#p2">B</a></p><PageBreak></PageBreak><h2 id="b"><a id="p2"></a>B</h2>',
    ],
    ['___\n- **A:** 1\n- **B:** 2', '<p><strong>A:</strong> 1<br><strong>B:</strong> 2</p>'],
    ['{{wide,margin-top:9px}}\nA', '<p>A</p>'],
    ['{{monster\n{{\nA\n\\column\nB\n}}\n}}', '<StatBlock><p>A</p><p>B</p></StatBlock>'],
  ])('%j', (text, expected) => gives(brew(text), expected));

  test('a paragraph is aligned by its mark', async () => {
    const { html } = await read(brew(':-: A\n\n-: B'));
    expect(html).toBe('<p align="center">A</p><p align="right">B</p>');
  });

  test.each([
    ['A\n\n{{color:red B}}', 3, 'theme', '<p>A</p><p>B</p>'],
    ['A\n{{footnote Part 1}}\n{{footnote\nPart 2\n}}', 2, 'Also on line 3.', '<p>A</p>'],
    ['{{toc,wide\n# Contents\n- [{{ A}}{{ 3}}](#p3)\n}}\nA', 1, 'its own', '<p>A</p>'],
    ['A\n\n<style>\n.page {}\n\n</style>', 3, 'theme', '<p>A</p>'],
    ['{{imageMaskEdge3,--offset:1cm\nA\n}}', 1, 'mask', '<p>A</p>'],
    ['A :ei_fire: b', 1, 'icons', '<p>A (fire) b</p>'],
    ['A {{date}}', 1, '`date`', '<p>A <span class="date"></span></p>'],
    ['A {{red b', 1, 'no partner', '<p>A {{red b</p>'],
    ['A\n}}', 2, 'closes nothing', '<p>A</p>'],
    ['```css\n.page {}\n```\nA', 1, 'theme', '<p>A</p>'],
    ['A $[nobody]', 1, 'no value', '<p>A $[nobody]</p>'],
  ])('%j is reported', (text, ...rest) => warns(brew(text), ...rest));

  test('a block left open is reported, and keeps its words', async () => {
    const { html, at } = await read('A\n\n{{note\nB');
    expect([html, at]).toEqual(['<p>A</p><Aside><p>B</p></Aside>', ['a.md:3 directive-unclosed']]);
  });

  test('furniture that is left open takes no text with it', async () => {
    const long = 'Words of the author. '.repeat(8).trim();
    const { html } = await read(
      `<div class='toc'>\n\n- A\n\\page\nB\n<div class='pageNumber'>\n\n${long}`,
    );
    expect(html).toBe(`<p>B</p><p>${long}</p>`);
  });

  test('the title comes from the metadata', async () => {
    const { book, html, at } = await read('```metadata\ntitle: Salt\nrenderer: V3\n```\n\nA');
    expect([book.title, html, at]).toEqual(['Salt', '<p>A</p>', []]);
  });

  test("other tools' breaks go where the book says so, and ours stay", async () => {
    const text = 'A\n\\page\nB\n\\column\nC\n\n::page-break\n\nD';
    const { html } = await read(text, { 'book.yaml': 'print: { importedBreaks: false }' });
    expect(html).toBe('<p>A</p><p>B</p><p>C</p><PageBreak></PageBreak><p>D</p>');
  });
});

describe('variables', () => {
  test.each([
    ['$[foe]: *Ogre*\n\nAn $[foe].', '<p>An <em>Ogre</em>.</p>'],
    ['An $[foe].\n\n[foe]: old ogre', '<p>An old ogre.</p>'],
    ['$[str](15) gives $[signed(floor((str - 10) / 2))].', '<p>15 gives +2.</p>'],
    ['$[n]: 1\n\nA $[n]\n\n$[n]: $[n + 1]\n\nB $[n]', '<p>A 1</p><p>B 2</p>'],
    ['$[list]:\n- A\n- B\n\n$[list]', '<ul><li>A</li><li>B</li></ul>'],
  ])('%j', (text, expected) => gives(brew(text), expected));

  test('values that hold themselves, or double at each step, are reported', async () => {
    const doubling = Array.from({ length: 40 }, (_, at) => `$[v${at}]: $[v${at + 1}]$[v${at + 1}]`);
    const { at } = await read(
      brew(`A $[a] $[v25]\n\n$[a]: $[a]\n${doubling.join('\n')}\n$[v40]: ${'ha '.repeat(99)}`),
    );
    expect(at).toEqual(['a.md:1 foreign-syntax', 'a.md:1 foreign-syntax']);
  });
});

describe('the legacy renderer', () => {
  test.each([
    ['___\n>##Ox\n>Big', '<StatBlock name="Ox" id="ox"><p>Big</p></StatBlock>'],
    [
      '___\n> ## Rat\n> *Tiny*\n> ___\n> - **AC** 11\n> - **HP** 2',
      '<StatBlock name="Rat" id="rat"><p><em>Tiny</em></p><p><strong>AC</strong> 11<br><strong>HP</strong> 2</p></StatBlock>',
    ],
    [
      '___\n___\n> ## Ox\n> Big',
      '<Wide><StatBlock name="Ox" id="ox"><p>Big</p></StatBlock></Wide>',
    ],
    [
      "<div class='descriptive'>\n*Mist*\n</div>\n\n> ##### Tip\n> Run\n\n```\n```\n\nA\n<div class='pageNumber'>1</div>",
      '<ReadAloud><p><em>Mist</em></p></ReadAloud><Aside title="Tip"><p>Run</p></Aside><ColumnBreak></ColumnBreak><p>A</p>',
    ],
  ])('%j', gives);
});

describe('tables', () => {
  test('a row that only continues the one above joins it', async () => {
    const { rows } = await rolled(
      '| d2 | Gift |\n|:-|:-|\n| 1 | A goose that |\n|  ^| follows ^|\n| 2 | A comb |',
    );
    expect(rows).toEqual(['A goose that follows', 'A comb']);
  });

  test('two header rows name the columns', async () => {
    const { rows } = await rolled(
      '| | Season ||\n| d2 | Hot | Cold |\n|-|-|-|\n| 1 | Haze | Sleet |\n| 2 | Sun | Snow |',
    );
    expect(rows).toEqual(['Haze / Sleet', 'Sun / Snow']);
  });

  test('cells span rows and columns, and widths are passed over', async () => {
    const { html } = await read(brew('| A | B | C |\n|:- 10% -:|-|-|\n| a | b ||\n| c^| d | e |'));
    expect(plain(html)).toContain(
      '<tr><td rowspan="2">a c</td><td colspan="2">b</td></tr><tr><td>d</td><td>e</td></tr>',
    );
  });

  test('outside a brew, two bars are an empty cell', () =>
    gives(
      '|A|B|C|\n|-|-|-|\n|a||c^|',
      grid([
        ['A', 'B', 'C'],
        ['a', '', 'c^'],
      ]),
    ));
});

test.each([
  ['#tag\n##\u00a0B', '<p>#tag</p><h2 id="b">B</h2>'],
  ['A\n:\nB', '<p>A : B</p>'],
  ['std::vector and a :: b', '<p>std::vector and a :: b</p>'],
  ['```\n{{note\n}}\n```\n\na :: b', '<pre><code>{{note }} </code></pre><p>a :: b</p>'],
  ['> ##### Said\n> So', '<blockquote><h2 id="said">Said</h2><p>So</p></blockquote>'],
])('%j is no brew', gives);

test("a picture's variable is shown with a warning", () =>
  warns('![eel]: eel.png\n\n{{pageNumber}}', 1, "picture's variable", '<p>![eel]: eel.png</p>'));

test.each([
  [
    'A -- b --- c `--` <http://a.b/c--d>',
    'A – b — c <code>--</code> <a href="http://a.b/c--d">http://a.b/c--d</a>',
  ],
  ['$[toRomans(14)] $[toRomansLower(4)] $[toChar(28)] $[toCharLower(2)]', 'XIV iv AB b'],
])('a brew reads %j', async (text, html) =>
  expect((await read(`**A** :: b\n\n${text}`)).html).toContain(`<p>${html}</p>`),
);

test('a function that is not worked out is not called a variable', async () => {
  const { messages } = await read('**A** :: b\n\n$[toWords(3)]');
  expect(messages[0].message).toMatch(/can't be worked out.*write the words/);
});
