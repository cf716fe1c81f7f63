import { describe, expect, test } from 'vitest';
import { read } from '../../support/manuscript.ts';
import { gives, grid, plain, rolled, warns } from './expect.ts';

const lines = (...all) => all.join('\n');

describe('tables', () => {
  const rows = ['A stranger asks in', 'Rain'];
  test.each([
    [
      'simple, pasted',
      lines(' d2  Event', '---- -----', '\u00a0\u00a01\u00a0\u00a0A stranger asks in', '  2  Rain'),
    ],
    ['simple', lines(' d2  Event', '---- -----', '  1  A stranger asks in', '  2  Rain')],
    [
      'simple, set right',
      lines(
        '     d2  Event',
        '-------  -----',
        '      1  A stranger asks in',
        '      2  Rain',
        '-------  -----',
      ),
    ],
    [
      'multiline',
      lines(
        '-----------------',
        ' d2  Event',
        '---- ------------',
        '  1  A stranger',
        '     asks in',
        '',
        '  2  Rain',
        '-----------------',
      ),
    ],
    [
      'grid',
      lines(
        '+----+------------+',
        '| d2 | Event      |',
        '+====+============+',
        '| 1  | A stranger |',
        '|    | asks in    |',
        '+----+------------+',
        '| 2  | Rain |',
        '+----+------------+',
      ),
    ],
    [
      'grid with no header rule',
      lines(
        '+--+--+',
        '|d2|Event|',
        '+--+--+',
        '|1|A stranger asks in|',
        '+--+--+',
        '|2|Rain|',
        '+--+--+',
      ),
    ],
    [
      'with plus signs',
      lines(
        '| d2 | Event |',
        '|----+-------|',
        '| 1 | A stranger asks in |',
        '| 2 | Rain |',
        '|----+-------|',
      ),
    ],
  ])('%s', async (_, table) => {
    expect(await rolled(`${table}\n\n: Nights`)).toEqual({ title: 'Nights', dice: 'd2', rows });
    expect(await rolled(`Table: Nights\n\n${table}`)).toMatchObject({ title: 'Nights', rows });
    expect(await rolled(table.replace(/^/gm, '> '))).toMatchObject({ rows });
  });

  test("a grid's cells span, and hold blocks", async () => {
    const { html } = await read(
      lines(
        '+---+-----+---+',
        '| A | B       |',
        '+===+=====+===+',
        '| a | - b | d |',
        '|   | - c |   |',
        '|   +-----+---+',
        '|   | e   | f |',
        '+---+-----+---+',
      ),
    );
    expect(plain(html)).toBe(
      '<table><thead><tr><th>A</th><th colspan="2">B</th></tr></thead><tbody><tr><td rowspan="2">a</td><td><ul><li>b</li><li>c</li></ul></td><td>d</td></tr><tr><td>e</td><td>f</td></tr></tbody></table>',
    );
  });

  test('rows that have slipped, or are set with tabs, keep their cells', () =>
    gives(
      lines('Coin   PM   GM', '-----  ---  ---', 'Old penny    1/5    12', 'Groat\t\t1'),
      grid([
        ['Coin', 'PM', 'GM'],
        ['Old penny', '1/5', '12'],
        ['Groat', '', '1'],
      ]),
    ));

  test('wide characters take two columns', () =>
    gives(
      lines('名前名前  Cost', '--------  ----', '剣        ten'),
      grid([
        ['名前名前', 'Cost'],
        ['剣', 'ten'],
      ]),
    ));

  test("a cell finds the chapter's links and notes, and keeps its line", async () => {
    const { html, at } = await read(
      lines(
        'A       B',
        '------  ---',
        '[x][y]  z[^n]',
        'a       [b](gone.md)',
        '',
        '[y]: https://example.com',
        '[^n]: Note',
      ),
    );
    expect(html).toMatch(/<a href="https:\/\/example.com">x<\/a>.*data-footnote-ref/s);
    expect(at).toEqual(['a.md:4 link-dead']);
  });

  test("captions between tables follow the chapter's habit", async () => {
    const table = '| A |\n|-|\n| b |\n\n';
    const { html } = await read(
      `: One\n\n${table}Text.\n\n${table}: Two\n\n${table}Text.\n\n: Three\n\n${table}`,
    );
    expect(html.match(/<table>(<caption>\w+)?/g)).toEqual([
      '<table><caption>One',
      '<table>',
      '<table><caption>Two',
      '<table><caption>Three',
    ]);
  });

  test('a crooked grid is shown as typed', () =>
    warns(
      '+--+--+\n| a |\n+--+--+',
      1,
      'line up',
      '<pre><code>+--+--+ | a | +--+--+ </code></pre>',
    ));
});

describe('text', () => {
  test.each([
    [
      'Eel\n: Long\n  and wet\n: *Rare*\n\nPike\n\n:   Big\n\n    Very',
      '<dl><dt>Eel</dt><dd>Long and wet</dd><dd><em>Rare</em></dd><dt>Pike</dt><dd><p>Big</p><p>Very</p></dd></dl>',
    ],
    ['2$\\times$3, $\\frac{1}{2} \\le x^2$, $-1$', '<p>2×3, ½ ≤ x<sup>2</sup>, -1</p>'],
    ['$$\n\\lfloor \\text{HD}/2 \\rfloor\n$$', '<p>⌊ HD/2 ⌋</p>'],
    ['2^nd^ H~2~O St.\\ Ada', '<p>2<sup>nd</sup> H<sub>2</sub>O St. Ada</p>'],
    ['\\textbf{A} \\emph{b}', '<p><strong>A</strong> <em>b</em></p>'],
    [
      'A\n\\clearpage\nB\n\n```{=latex}\n\\cleardoublepage\n```',
      '<p>A</p><PageBreak></PageBreak><p>B</p><PageBreak to="right"></PageBreak>',
    ],
    ['\\begin{multicols}{3}\nA\n\\end{multicols}', '<Columns count="3"><p>A</p></Columns>'],
    ['\\lettrine{G}{o on}, \\emph{a\nb}', '<p>Go on, <em>a b</em></p>'],
    ['#. A\n   b\n\n#. C', '<ol><li>A b</li><li>C</li></ol>'],
    ['a) A\n   b\nb) C', '<p>a) A b<br>b) C</p>'],
    ['| One\n| Two', '<p>One<br>Two</p>'],
    ['% Title\n% Ada\n\nA', '<p>Ada</p><p>A</p>'],
  ])('%j', gives);

  test('an inline note is a footnote', async () => {
    const { html, at } = await read('Eels^[Of the *long*\nsort.] bite.');
    expect(html).toMatch(
      /^<p>Eels<sup>.*1<\/a><\/sup> bite.<\/p>.*<li.*Of the <em>long<\/em> sort\./s,
    );
    expect(at).toEqual([]);
  });

  test('an index entry adds no words to a heading or a paragraph', async () => {
    const { html, at } = await read('## Eels\\index{eel@Eels}\n\n\\index{Market!day}\n\nA');
    expect([html.replace(/<.*?>/g, ''), at]).toEqual(['EelsA', []]);
    expect(html).toMatch(/<h2 id="eels">.*"Eels".*<p><Term[^>]*under="Market" entry="day"/);
  });

  test('maths within dice is rolled', async () => {
    const { book } = await read('| d2 | Ware |\n|-|-|\n| 1 | 2d6 $\\cdot$ 10 eggs |\n| 2 | Rope |');
    expect(book.tables[0].rows[0].cells[0][0]).toMatchObject({ type: 'dice', text: '2d6 · 10' });
  });

  test.each([
    ['A\n\n$\\int_0^1 x$', 3, 'simple sums', '<p>A</p><p>$\\int_0^1 x$</p>'],
    ['So [@gygax79, p. 3]', 1, 'citation', '<p>So [@gygax79, p. 3]</p>'],
    ['A \\dnd{b}', 1, '`\\dnd`', '<p>A \\dnd{b}</p>'],
    ['\\vspace{1cm}\n\\noindent A', 1, 'layout', '<p>A</p>'],
    ['```{=typst}\n#v(1em)\n```', 1, '`typst`', ''],
  ])('%j is reported', warns);
});

describe('ordinary Markdown', () => {
  test.each([
    '$5 and $10',
    '$5/$10, 5$/10$ or $5-$8',
    'From $$ to $$$, says $name$',
    'C:\\Users\\small and\\or this',
    'x^2 + y^2, 1~3 or 4~6',
    ': not a caption',
    '!!! Danger !!!',
    '% of them',
  ])('%j stays as typed', (text) => gives(text, `<p>${text}</p>`));

  test.each([
    [
      'It was a long and weary road.\n: so he said',
      '<p>It was a long and weary road. : so he said</p>',
    ],
    ['Weight\n~ 5 lb', '<p>Weight ~ 5 lb</p>'],
    [
      'Something ended here\n--- --- ---\nAnother began',
      '<p>Something ended here</p><hr><p>Another began</p>',
    ],
    [
      'A\n\n    B  C\n    -- ---\n    b  c\n\n    :::note',
      '<p>A</p><pre><code>B C -- --- b c :::note </code></pre>',
    ],
    ['A\n\n---\nB\n\n---', '<p>A</p><hr><p>B</p><hr>'],
  ])('%j', gives);
});

describe('maths between brackets', () => {
  test.each([
    [String.raw`\(x\) or \(2 + x\)`, '<p>x or 2 + x</p>'],
    [String.raw`\(2 \times 3\) \(or so\)`, '<p>2 × 3 (or so)</p>'],
    [String.raw`\[n^2\]`, '<p>n<sup>2</sup></p>'],
    ['\\[\na \\cdot b\n\\]', '<p>a · b</p>'],
    // An exporter's escapes.
    [String.raw`\(a\) a club \(1d6\) or \(b\) eel\(s\)`, '<p>(a) a club (1d6) or (b) eel(s)</p>'],
    [
      String.raw`Armour \(X\) \(see below\) \[sic\] \[^1\]`,
      '<p>Armour (X) (see below) [sic] [^1]</p>',
    ],
  ])('%s', gives);

  test('too large to set', () =>
    warns(String.raw`\(\sum x\)`, 1, 'simple sums', String.raw`<p>\(\sum x\)</p>`));
});

describe('a heading’s name alone in brackets', () => {
  const heading = '<h2 id="tides">Tides</h2>';
  const link = '<a href="a.html#tides">Tides</a>';

  test.each([
    ['See [Tides].', `<p>See ${link}.</p>`],
    [
      'Mind the [Tides] [sic].\n\n\\newpage',
      `<p>Mind the ${link} [sic].</p><PageBreak></PageBreak>`,
    ],
    ['A spell [Tides].', '<p>A spell [Tides].</p>'],
    ['See \\[Tides].', '<p>See [Tides].</p>'],
    ['See [Tides]{.big}.', '<p>See <span class="big">Tides</span>.</p>'],
  ])('%j', (text, html) => gives(`## Tides\n\n${text}`, heading + html));

  test('that the chapter lacks', () =>
    warns('A\n\nSee [Tides].', 3, '[[Chapter#Heading]]', '<p>A</p><p>See [Tides].</p>'));
});

describe('words that only a filter or LaTeX would set', () => {
  test.each([
    [
      '::: {.box title="Tides"}\nA\n:::',
      '<div class="box"><p><strong>Tides</strong></p><p>A</p></div>',
    ],
    [
      '::: {.beast name="Eel"}\nA\n:::',
      '<div class="beast"><p><strong>Eel</strong></p><p>A</p></div>',
    ],
    ['[Eel]{custom-style="Name"}', '<p><span>Eel</span></p>'],
    ['(1) Wade\n(2) Swim', '<p>(1) Wade<br>(2) Swim</p>'],
    [String.raw`2 \times 3 \dots`, '<p>2 × 3 …</p>'],
    [
      String.raw`and\or C:\eels \maps\mire \map.png`,
      String.raw`<p>and\or C:\eels \maps\mire \map.png</p>`,
    ],
  ])('%j', gives);

  test('a command with no braces', () =>
    warns(String.raw`Made \today.`, 1, '`\\today`', String.raw`<p>Made \today.</p>`));
});

describe('dashes', () => {
  test.each([
    ['A -- b --- c `--` \\emph{d}', '<p>A – b — c <code>--</code> <em>d</em></p>'],
    ['A --flag, and `\\emph{d}`', '<p>A --flag, and <code>\\emph{d}</code></p>'],
  ])('%j', gives);

  test('leave an id, and a link to it, alone', async () => {
    const { html, at } = await read(
      '## Eels -- owls {#a--b}\n\n## C -- d\n\n\\emph{See} [them](#a--b), or [C -- d].',
    );
    expect(at).toEqual([]);
    expect(html).toMatch(/id="a--b".*Eels – owls.*#a--b">them.*#c--d">C – d/s);
  });
});
