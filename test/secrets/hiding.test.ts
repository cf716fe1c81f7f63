import { describe, expect, it } from 'vitest';
import { bookFor } from '../../src/model/for-edition.ts';
import { folder } from '../support/book.ts';
import { body, load, loadPath } from '../support/manuscript.ts';

const filesOf = (text) => (typeof text === 'string' ? { 'a.md': `# A\n\n${text}` } : text);
const forPlayers = (text) => load(filesOf(text), [], { players: true });
const errors = ({ messages }) => messages.filter(({ severity }) => severity === 'error');
const words = ({ chapters }) => JSON.stringify(chapters.map((each) => [each.title, body(each)]));
const brew = (text) => `**HP** :: 4\n\n${text}`;

async function keepsBack(text) {
  const book = await forPlayers(text);
  expect(errors(book)).toEqual([]);
  expect(words(book)).not.toContain('LEAK');
  expect(words(book).match(/PUBLIC/g)?.length).toBe(JSON.stringify(text).match(/PUBLIC/g)?.length);
  return book;
}

describe('what another tool shows to nobody is in no copy', () => {
  it.each([
    'PUBLIC <span hidden>LEAK</span> PUBLIC',
    '<div style="color: red; display : none !important">\n\nLEAK[^a]\n\n</div>\n\nPUBLIC\n\n[^a]: LEAK',
    '<p style="visibility:hidden">LEAK</p>\n\n<p style="opacity:0.5">PUBLIC</p>',
    '<style>.a, .gm { display: none } .b { display: none } @media print { .b { display: block } }</style>\n\n<p class="gm">LEAK</p><p class="b">PUBLIC</p>',
    'PUBLIC [LEAK]{style="display:none"}',
    '::: {style="display:none"}\nLEAK\n:::\n\nPUBLIC',
    brew('{{display:none LEAK}}\n\n{{visibility:hidden\nLEAK\n}}\n\nPUBLIC {{opacity:0 LEAK}}'),
    brew('PUBLIC\n\n| LEAK |\n|-|\n| LEAK |\n{display:none}'),
    { 'a.md': '```css\n.page .gm { display: none }\n```\n\n{{gm\nLEAK\n}}\n\nPUBLIC' },
    'PUBLIC locked%%LEAK%% at PUBLIC night%%LEAK%% PUBLIC. 50%%LEAK 5%% PUBLIC',
    'Roll d%% PUBLIC, or 1d%% PUBLIC %%LEAK :secret[LEAK%%',
    '<div>PUBLIC card%%LEAK%%</div>',
    '{% comment %}\nLEAK\n\nLEAK\n{% endcomment %}\n\nPUBLIC {%- comment -%}LEAK{% endcomment %}',
    'PUBLIC {# LEAK #} {{/* LEAK */}} {::comment}LEAK{:/} PUBLIC',
    '{{< comment >}}\nLEAK\n{{< /comment >}}\n\\iffalse\nLEAK\n\\fi\n\nPUBLIC',
    '\\begin{comment}\nLEAK\n\n# LEAK\n\\end{comment}\nPUBLIC',
    '[//]: # (LEAK)\n\n[comment]: <> (LEAK)\n\nPUBLIC',
    { 'a.mdx': "PUBLIC <span hidden>LEAK</span>\n\n<div style={{ display: 'none' }}>LEAK</div>" },
    ...[
      'draft: true\ntitle: Act 2: the fall',
      'draft: ture',
      'headless: true',
      'build: { render: never }',
    ].map((matter) => ({ 'a.md': 'PUBLIC', 'b.md': `---\n${matter}\n---\nLEAK` })),
    { 'a.md': 'PUBLIC', '_drafts/b.md': 'LEAK' },
    { '_drafts/a.md': 'PUBLIC', '_drafts/b.md': 'LEAK', 'book.yaml': 'chapters: [_drafts/a.md]' },
    { 'a/gm/a.md': 'PUBLIC', 'gm/b.md': 'LEAK', '_config.yml': 'exclude: [gm/]' },
    {
      'mkdocs.yml':
        'x: !!python/name:a.b\ndraft_docs: |\n  wip/\n  *_gm.md\n  !a_gm.md\nexclude_docs: /c.md',
      'docs/a_gm.md': 'PUBLIC',
      'docs/wip/a.md': 'LEAK',
      'docs/b/b_gm.md': 'LEAK',
      'docs/c.md': 'LEAK',
    },
  ])('%j', async (text) => {
    expect((await keepsBack(text)).hasSecrets).toBe(false);
    expect(words(await load(filesOf(text)))).not.toContain('LEAK');
  });
});

describe("what another tool marks as secret is the referee's", () => {
  it.each([
    '<section class="secret">LEAK</section>\n\n<section class="secret revealed">PUBLIC</section>',
    'PUBLIC [LEAK]{.secret}',
    { 'a.md': 'PUBLIC', 'b/_index.md': '---\ndraft: true\n---', 'b/c.md': 'LEAK' },
    { 'a.md': 'PUBLIC', 'b/index.md': '---\ndraft: true\nsecret: true\n---', 'b/c.md': 'LEAK' },
    { 'a.md': 'PUBLIC', 'b/_index.md': '---\ncascade: { draft: true }\n---', 'b/c.md': 'LEAK' },
    {
      '_config.yml': 'defaults:\n- scope: { path: gm }\n  values: { published: false }',
      'gm/a.md': 'LEAK',
      'gm/b.md': '---\npublished: true\n---\nPUBLIC',
      'gmail.md': 'PUBLIC',
    },
    '## :secret[LEAK]\n\n:::secret\nLEAK\n:::\n\n## 2. :secret[LEAK]\n\nPUBLIC',
    'PUBLIC\n\nLEAK\n{: .gm-only}',
    '## LEAK {.secret}\n\nLEAK\n\n### LEAK\n\n## PUBLIC',
    '- PUBLIC\n- LEAK {.secret}\n- PUBLIC',
    '<table><tr><td>PUBLIC</td></tr><tr class="secret"><td>LEAK</td></tr></table>',
    '::: {.content-hidden}\nLEAK\n:::\n\nPUBLIC',
    '::: {.content-visible when-profile="gm"}\nLEAK\n:::\n\nPUBLIC',
    '::: {.box .secret}\nLEAK\n:::\n\n:::aside[Secret doors]\nPUBLIC\n:::',
    '!!! secret "LEAK"\n    LEAK\n\nPUBLIC',
    '```ad-secret\nLEAK\n```\n\nPUBLIC',
    '> [!secret]- LEAK\n> LEAK\n\nPUBLIC',
    'PUBLIC ||LEAK|| and >!LEAK!< PUBLIC',
    brew('PUBLIC {{secret LEAK}}\n\n{{note,secret\n##### LEAK\nLEAK\n}}'),
    brew('{{note\n##### PUBLIC :secret[LEAK]\nPUBLIC\n}}'),
    brew(':::secret\n$[who]: LEAK\n:::\n\nPUBLIC\n\n:secret[$[who]]'),
    ...[
      'publish: false',
      'published: no',
      'dg-publish: false',
      'secrets: true',
      'private: true',
      'title: B\nsecret:true',
    ].map((matter) => ({ 'a.md': 'PUBLIC', 'b.md': `---\n${matter}\n---\nLEAK` })),
  ])('%j', async (text) => {
    expect((await keepsBack(text)).hasSecrets).toBe(true);
    expect(words(await load(filesOf(text)))).toContain('LEAK');
  });
});

it("MkDocs' drafts stay out of a book that is its folder of pages", async () => {
  const dir = folder({ 'mkdocs.yml': 'draft_docs: b.md', 'docs/a.md': 'A', 'docs/b.md': 'B' });
  expect((await loadPath(`${dir}/docs`)).chapters.map(({ file }) => file)).toEqual(['a.md']);
});

it("Quarto's formats are the site and paper", async () => {
  const text =
    '::: {.content-hidden when-format="pdf"}\nA\n:::\n\n::: {.content-visible when-format="pdf"}\nB\n:::';
  expect(body((await forPlayers(text)).chapters[0])).toBe(
    '<WebOnly><p>A</p></WebOnly><PrintOnly><p>B</p></PrintOnly>',
  );
});

describe("where what a mark covers is in doubt, the players' copy stops", () => {
  it.each([
    [9, ':::secret\n::aside[Well]\nDeep\n:::\n\nLEAK\n:::'],
    [4, '1. Room\n   :::secret\n   Trap\n\nLEAK\n:::'],
    [3, ':::secret\nLEAK\n\n## PUBLIC'],
    [11, brew(':::secret\nOne\n\n:::\n\nLEAK\n:::')],
    [5, brew('{{display:none\nLEAK\n\nPUBLIC')],
    [9, brew(':::secret\n$[who]: LEAK\n:::\n\nIt was $[who].')],
    [5, brew('> [!note] Who {{display:none LEAK}}\n> Text')],
    ...['secret[', ';secret[', '：secret[', ':ecret[', 'secret:[', '[:secret ', ':secret '].map(
      (mark) => [3, `He ${mark}LEAK].`],
    ),
    [3, ';;;secret\nLEAK'],
    [3, 'He :secret[one] LEAK].'],
    [3, 'He :secret[]LEAK.'],
    [3, '    :secret[LEAK]'],
    [3, '>!LEAK!<'],
    [5, '```mermaid\ngraph TD\nA --> B[":secret[LEAK]"]\n```'],
    [2, { 'a.md': '---\nsecrets: yes\n# LEAK' }],
    [5, '```\ncode\n:secret[LEAK]\nmore'],
    [3, 'He [**LEAK** too]{.secret}'],
    [3, '## :secret[The vault]\n\nLEAK'],
    [2, { 'a.md': '{\n  "draft": true\n}\n\nLEAK' }],
    [2, { 'SUMMARY.md': '- [A](a.md)\n- :secret[[B](b.md)]', 'a.md': 'A', 'b.md': 'LEAK' }],
    [2, { 'SUMMARY.md': '- [A](a.md)\n:::secret\n- [B](b.md)\n:::', 'a.md': 'A', 'b.md': 'LEAK' }],
    [2, { 'mkdocs.yml': 'nav:\n- "A :secret[LEAK]": a.md', 'docs/a.md': 'A' }],
    [3, '!!! secret\nLEAK'],
    [3, '!!! secret "Title"\nLEAK'],
    [3, '> [!secret]\n\nLEAK'],
    [3, '> [!note] Who ||LEAK||\n> Text'],
    [3, ':::note[Who <span hidden>LEAK</span>]\nText\n:::'],
    [3, 'He <span hidden>LEAK'],
    [3, 'He <span hidden>one\n\nLEAK</span>'],
    [3, '<div class="secret">\n\nLEAK\n\nPUBLIC'],
    [3, 'He <!-- LEAK\n\nLEAK -->'],
    [3, 'He %% LEAK\n\nLEAK'],
    [3, 'It is 50%% LEAK 5%% pennies'],
    [3, '{% comment %}\nLEAK'],
    [4, 'Text\n[//]: # (LEAK)'],
    [5, '| d2 | Name |\n|-|-|\n| :secret[1] | LEAK |\n| 2 | Ann |'],
    [5, '| | |\n|-|-|\n| Name | :secret[Truth] |\n| Ann | LEAK |'],
    [5, '| Name | :secret[Truth] | Home |\n|-|-|-|\n| Ann | one | LEAK | Mill |'],
    [2, { 'a.md': 'A', 'book.yaml': 'title: A\nblurb: "A tale :secret[LEAK]"' }],
    [1, { 'a.md': 'A', 'editions/a/edition.yaml': 'title: "A :secret[LEAK]"' }],
    [2, { 'a.md': '---\ntitle: "A :secret[LEAK]"\n---\nA' }],
  ])('at line %i of %j', async (line, text) => {
    expect(errors(await forPlayers(text))[0]).toMatchObject({ line });
    const referee = await load(filesOf(text));
    expect([errors(referee), referee.hasSecrets]).toEqual([[], true]);
  });

  it.each([
    'A secret[^1] and a [secret](a.md), or secret[[a]]. Note: secret doors [sic].\n\n[^1]: N',
    'Type \\:secret[words], \\<!-- or 100%% of `%%` and `<b hidden>`.',
    ':::note Secret doors\nText',
    ':::secret\n:::note\n<!-- a -->\nText\n:::\n:::\n\n[a :secret[b] c] and :secret[a \\] b]',
    '<div><span hidden>a</span> <span>b</span></div>\n\n<abbr title="hidden">c</abbr> a || b || c',
  ])('but not for %j', async (text) => expect(errors(await forPlayers(text))).toEqual([]));
});

describe('a secret column is cut from the grid', () => {
  it.each([
    '| d3 | Name | Trade | :secret[LEAK] |\n|-|-|-|-|\n| 1 | PUBLIC | PUBLIC | LEAK |\n| 2 | PUBLIC | ^| LEAK |\n| 3 | PUBLIC || LEAK |',
    '| PUBLIC |||\n| d2 | Rumour | :secret[True?] |\n|-|-|-|\n| 1 | PUBLIC | LEAK |\n| 2 | PUBLIC | LEAK |',
    '| PUBLIC | | |\n|-|-|-|\n| d2 | Rumour | :secret[True?] |\n| 1 | PUBLIC | LEAK |\n| 2 | PUBLIC | LEAK |',
    '| | |\n|-|-|\n| **Name** | :secret[**Truth**] |\n| PUBLIC | LEAK[^a] |\n\n[^a]: LEAK',
    '| d2 | Name | :secret[Truth] | Home |\n|-|-|-|-|\n| 1 | PUBLIC | LEAK | PUBLIC |\n| 2 | ^| LEAK | PUBLIC |',
    '| | :secret[LEAK] ||\n| Name | LEAK | LEAK |\n|-|-|-|\n| PUBLIC | LEAK | LEAK |',
    '| d2 | 1 | 2 |\n|-|-|-|\n| Says | PUBLIC | PUBLIC |\n| :secret[Truth] | LEAK | LEAK |',
  ])('%j', keepsBack);

  it('and its spans shrink', async () => {
    const book = await forPlayers(
      '<table><tr><th colspan="3">T</th></tr><tr><th>A</th><th>:x</th><th class="secret">C</th></tr><tr><td rowspan="2">a</td><td>b</td><td rowspan="2">c</td></tr><tr><td>d</td></tr></table>',
    );
    expect(body(book.chapters[0]).replace(/<\/?(table|tbody|thead)>| scope="\w+"/g, '')).toBe(
      '<tr><th colspan="2">T</th></tr><tr><th>A</th><th>:x</th></tr><tr><td rowspan="2">a</td><td>b</td></tr><tr><td>d</td></tr>',
    );
  });
});

const STYLED = '# A\n\nOpen <span class="gm">Hag</span>\n\n::: {.gm}\nHag\n:::\n';
const styled = (css, style = 'a.css') =>
  load({ 'book.yaml': `style: ${style}`, 'a.css': css, 'a.md': STYLED }, [], { players: true });

it.each([
  ['.gm { display: none }', undefined],
  ['.other, main .gm { visibility: hidden !important }', undefined],
  ['.gm { display: none }', '{ web: a.css, print: a.css }'],
])("what the book's own sheet hides is cut: %s %s", async (css, style) => {
  expect(body((await styled(css, style)).chapters[0])).toBe('<p>Open</p>');
});

it.each([
  ['.gm { display: none }', '{ print: a.css }'],
  ['.gm { display: none } @media print { .gm { display: block } }', undefined],
  ['.gm { opacity: 0 } p:hover .gm { opacity: 1 }', undefined],
  ['.gm { color: transparent; background-clip: text }', undefined],
  ['.gm::before, .other .gm { display: none }', undefined],
])('what it shows somewhere stays: %s %s', async (css, style) => {
  expect(body((await styled(css, style)).chapters[0]).match(/Hag/g)).toHaveLength(2);
});

it("what one edition's sheet hides is cut from that edition alone", async () => {
  const book = await load({
    'a.md': STYLED,
    'editions/full/edition.yaml': '',
    'editions/table/edition.yaml': 'style: a.css',
    'editions/table/a.css': '.gm { display: none }',
  });
  const hasIt = (id) => body(bookFor(book, { id }).chapters[0]).includes('Hag');
  expect([hasIt('full'), hasIt('table')]).toEqual([true, false]);
});
