import * as fc from 'fast-check';
import { VFile } from 'vfile';
import { describe, expect, test } from 'vitest';
import { parseChapter } from '../../src/markdown/parse/index.ts';
import { read, readMdx } from '../support/manuscript.ts';

const gives = async (text, expected) => {
  const { html, at } = await read(text);
  expect([html, at]).toEqual([expected, []]);
};

describe('directives', () => {
  test.each([
    [':::aside[Hi]{kind=tip}\nText\n:::', '<Aside kind="tip" title="Hi"><p>Text</p></Aside>'],
    [':::stat-block[Rat]\nText\n:::', '<StatBlock name="Rat" id="rat"><p>Text</p></StatBlock>'],
    ['::page-break{to=left}', '<PageBreak to="left"></PageBreak>'],
    ['\\newpage', '<PageBreak></PageBreak>'],
    ['::odds[2d6]', '<Odds dice="2d6"></Odds>'],
    ['Roll :dice[to hit]{roll=d20}.', '<p>Roll <Dice roll="d20">to hit</Dice>.</p>'],
    [
      ':web-only[Click]:print-only[Roll]',
      '<p><WebOnly>Click</WebOnly><PrintOnly>Roll</PrintOnly></p>',
    ],
    [
      ':::columns\n:::aside\nIn\n:::\nOut\n:::\nAfter',
      '<Columns><Aside><p>In</p></Aside><p>Out</p></Columns><p>After</p>',
    ],
    [':::tip Go left\nText\n:::', '<Aside kind="tip" title="Go left"><p>Text</p></Aside>'],
    ['::: {.boxed #b} :::\nText\n::::::', '<div id="b" class="boxed"><p>Text</p></div>'],
    ['```\n::: note\n[[a|b]] %%c%%\n```', '<pre><code>::: note\n[[a|b]] %%c%%\n</code></pre>'],
    [
      '::contents\n\n## B',
      '<ul class="chapter-contents"><li><a href="a.html#b">B</a></li></ul><h2 id="b">B</h2>',
    ],
  ])('%j', gives);

  test.each(['Odds 1:2 at 10:30am', 'Note:this, Type:art and Roll:dice', 'See:here[1]{a=b} a:b:c'])(
    '%j stays text',
    (text) => gives(text, `<p>${text}</p>`),
  );

  test.each([
    ['Text\n\n::pagebrake', 'a.md:3 directive-unknown', '::pagebrake'],
    [':::asid\nKept\n:::', 'a.md:1 directive-unknown', 'Kept'],
    ['Text\n\n:::aside\nKept', 'a.md:3 directive-unclosed', 'Kept'],
    [':::columns{count=nine}\nKept\n:::', 'a.md:1 component-prop', 'Kept'],
    [':::aside{titel=x}\nKept\n:::', 'a.md:1 component-prop', 'Kept'],
    [':::edition{id=gold}\nKept\n:::', 'a.md:1 edition-unknown', 'Kept'],
    [':::edition\nKept\n:::', 'a.md:1 component-prop', 'Kept'],
    ['Text\n\n[^a]: Kept', 'a.md:3 footnote-unused', 'Kept'],
    ['| A |\n|-|\n| B | Kept |', 'a.md:3 cell-extra', '<td>B | Kept</td>'],
    ['Text\n\n<!-- To do\n\n## Kept', 'a.md:3 comment-unclosed', 'Kept</h2>'],
    ['Text\n{% include x.html %}', 'a.md:2 template-tag', '{% include x.html %}'],
    ['## B {#x}\n## C {#x}', 'a.md:2 id-duplicate', '<h2 id="c">'],
  ])('%j is reported and loses nothing', async (text, place, kept) => {
    const { html, at } = await read(text);
    expect(at).toEqual([place]);
    expect(html).toContain(kept);
  });
});

describe('Obsidian', () => {
  test.each([
    ['> [!TIP]- Go *left*\n> Text', '<Aside kind="tip" title="Go left"><p>Text</p></Aside>'],
    [
      '> [!NOTE]\n> **Text**',
      '<Aside kind="note" title="Note"><p><strong>Text</strong></p></Aside>',
    ],
    ['A %%secret%%b\n\n%%\nmore\n\nsecrets\n%%\nC', '<p>A b</p><p>C</p>'],
    ['==Lit== and a == b == c', '<p><mark>Lit</mark> and a == b == c</p>'],
    ['**Roll: **`dice: 1d20|nodice`', '<p><strong>Roll:</strong> <Dice>1d20</Dice></p>'],
    ['Text ^here', '<p id="here">Text</p>'],
    ['Ten ^2', '<p>Ten ^2</p>'],
    ['- A\n- B\n\n^list', '<ul id="list"><li>A</li><li>B</li></ul>'],
    ['- A\n- B\n^list', '<ul id="list"><li>A</li><li>B</li></ul>'],
    ['- A ^first\n- B ^last', '<ul><li id="first">A</li><li id="last">B</li></ul>'],
  ])('%j', gives);

  test('an inline roll in double brackets is no link', async () => {
    const { html, at } = await read('Take [[/r 1d6+1]].');
    expect([html.replace(/<.*?>/g, ''), at]).toEqual(['Take 1d6+1.', []]);
  });

  test('a pointer to the list below goes; one to a list elsewhere rolls in place', async () => {
    const { html, at } = await read(
      '`dice: [[a#^fog]]`\n\n1. Thin\n2. Thick\n\n^fog\n\nOr `dice: [[a#^fog]]`.',
    );
    expect(html).toMatch(/^<Roller[^>]*><ol id="fog"/);
    expect(html).toMatch(/<p>Or <Dice table="a\/fog"/);
    expect(at).toEqual([]);
  });
});

describe('kramdown and Pandoc', () => {
  const table =
    '<table id="t"><thead><tr><th>A</th></tr></thead><tbody><tr><td>B</td></tr></tbody></table>';
  test.each([
    ['## B\n{: .no_toc }', '<h2 class="no_toc" id="b">B</h2>'],
    ['## B {#c .wide}', '<h2 id="c" class="wide">B</h2>'],
    ['## B {-}', '<h2 id="b">B</h2>'],
    ['{: .lead }\nText', '<p class="lead">Text</p>'],
    ['Text\n{: #p }', '<p id="p">Text</p>'],
    ['| A |\n|-|\n| B |\n{: #t}', table],
    ['| A |\n|-|\n| B |\n\n{#t}', table],
    ['| A |\n|-|\n| B |\n^t', table],
    ['[Loud]{.caps} *b*{: .c} d', '<p><span class="caps">Loud</span> <em class="c">b</em> d</p>'],
    ['- TOC\n{:toc}', '<ul class="chapter-contents"></ul>'],
    ['A set {1, 2} or {x=3}', '<p>A set {1, 2} or {x=3}</p>'],
    ['**Cost** {x=3} and *a*{b}', '<p><strong>Cost</strong> {x=3} and <em>a</em>{b}</p>'],
  ])('%j', gives);
});

describe('HTML in .md', () => {
  test.each([
    ['Greet <name> of <title>, if a < b', '<p>Greet &lt;name> of &lt;title>, if a &lt; b</p>'],
    ['<your name>\nis *here*', '<p>&lt;your name>\nis <em>here</em></p>'],
    ['A<br>b<BR>c<!-- d -->', '<p>A<br>b<br>c</p>'],
    [
      '<input type="checkbox"> Rope',
      '<p><input type="checkbox" aria-label="Rope" disabled> Rope</p>',
    ],
    ['<a name="old"></a>Text', '<p><a id="old"></a>Text</p>'],
    ['<div markdown="1">\n*A*\n</div>', '<div><p><em>A</em></p></div>'],
    ['[STR]: Strength', '<p>[STR]: Strength</p>'],
    [
      '<div>A **b** &amp; 2*3<br>_c_</div>',
      '<div>A <strong>b</strong> &amp; 2*3<br><em>c</em></div>',
    ],
    ['<pre>**b**</pre>', '<pre>**b**</pre>'],
    ['<center>Text</center>', 'Text'],
    ['~5 or ~6 feet', '<p>~5 or ~6 feet</p>'],
  ])('%j', gives);

  test.each([
    ['<script>alert(1)</script>', ''],
    ['<style>p {}</style>', ''],
    ['<svg><circle r="1"/></svg>', '<p></p>'],
    ['<b onclick="x()">A</b>', '<p><b>A</b></p>'],
    ['[A](javascript:x)', '<p><a>A</a></p>'],
    ['<p style="color:red">A</p>', '<p>A</p>'],
    [
      '<iframe src="https://example.com/x" title="Map"></iframe>',
      '<a href="https://example.com/x">Map</a>',
    ],
  ])('%j is removed with a message', async (text, expected) => {
    const { html, at } = await read(`# T\n\n${text}`);
    expect([html, at]).toEqual([expected, ['a.md:3 html-removed']]);
  });

  test('a component tag is shown, with how to write it', async () => {
    const { html, messages } = await read('Text\n\n<Aside title="x">\nKept\n</Aside>');
    expect(html).toContain('Kept');
    expect(messages).toMatchObject([{ rule: 'component-in-md', line: 3 }]);
    expect(messages[0].message).toContain(':::aside');
  });
});

describe('MDX', () => {
  test('literal JSX becomes the elements that Markdown would give', async () => {
    const { html, at } = await readMdx(
      '<Columns count={3}>\n## B {#c}\n[x](#c)\n</Columns>\n\n<table>\n<tr><td colspan="2">A</td></tr>\n</table>',
    );
    expect(html).toBe(
      '<Columns count="3"><h2 id="c">B</h2><p><a href="a.html#c">x</a></p></Columns><table><tr><td colspan="2">A</td></tr></table>',
    );
    expect(at).toEqual([]);
  });

  test('code is passed on with its syntax tree', async () => {
    const { chapter, at } = await readMdx(
      '---\ncost: 3\n---\nimport Aside from "./x.astro"\n\n<Aside />\n\n<Odds dice={frontmatter.cost} />',
      { 'x.astro': '' },
    );
    const code = chapter.tree.children.filter(({ type }) => type.startsWith('mdx'));
    expect(code.map(({ name }) => name)).toEqual([undefined, 'Aside', 'Odds']);
    expect(code[0].data.estree.type).toBe('Program');
    expect([chapter.frontmatter, at]).toEqual([{ cost: 3 }, []]);
  });

  test.each([
    ['<Asde />', 'component-unknown', 'Did you mean `Aside`?'],
    ['<Aside>\n\nText\n\nMore', 'mdx-syntax', 'Close every tag'],
    ['A<br>b', 'mdx-syntax', 'Close every tag'],
    ['If HP <5, flee', 'mdx-syntax', 'put a backslash'],
    ['A set {1 2}', 'mdx-syntax', 'put a backslash'],
  ])('%j is an error on its line', async (text, rule, advice) => {
    const { messages } = await readMdx(`---\ntitle: T\n---\n\n${text}`);
    expect(messages).toMatchObject([{ rule, severity: 'error', file: 'a.mdx', line: 5 }]);
    expect(messages[0].message).toContain(advice);
  });
});

describe('quotation marks', () => {
  test.each([
    [
      `"*Run*," he said. It's the ogres' 'home'.`,
      '<p>“<em>Run</em>,” he said. It’s the ogres’ ‘home’.</p>',
    ],
    [`A 10' pole, 5'6" tall, "room 3" 3--5...`, `<p>A 10' pole, 5'6" tall, “room 3” 3--5...</p>`],
    ['`"as typed"`', '<p><code>"as typed"</code></p>'],
  ])('%j', gives);

  test('are left alone in a language whose marks are not known', async () => {
    expect((await read('"Lauf"', { 'book.yaml': 'language: he' })).html).toBe('<p>"Lauf"</p>');
  });
});

test('any mixture of syntax gives a tree, and never throws', async () => {
  const pieces = [
    ...[
      '\n',
      '\n\n',
      ' ',
      'a',
      '---\n',
      'k: ',
      '*',
      ':::',
      '::',
      ':dice[',
      'aside',
      '[',
      ']',
      '[[',
    ],
    ...[']]', '!', '|', '{', '}', '{: .a}', '{#a}', '^a', '%%', '<', '>', '<td>', '</p>', '<svg>'],
    ...['> [!a]', '- ', '# ', '`', '`dice: ', '(%)', '[^a]', '\\', '"', '<Aside>', '</Aside>'],
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' });
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('a.md', 'a.mdx'), async (parts, path) => {
      const tree = await parseChapter(new VFile({ path, value: parts.join('') }));
      expect(tree.type).toBe('root');
    }),
    { seed: 1, numRuns: 1000 },
  );
}, 60_000);
