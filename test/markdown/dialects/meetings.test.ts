import { describe, expect, test } from 'vitest';
import { read } from '../../support/manuscript.ts';
import { gives, grid, warns } from './expect.ts';

describe('a closing fence', () => {
  const boxed = `<Aside>${grid([
    ['A', 'B'],
    ['a', 'b'],
  ])}</Aside><p>C</p>`;

  test.each([':::', '| ::: |', '| ::: |     |'])('%j ends a table and its box', async (fence) => {
    await gives(`:::aside\n| A | B |\n|-|-|\n| a | b |\n${fence}\n\nC`, boxed);
    await gives(`:::aside\n| A | B |\n|-+-|\n| a | b |\n${fence}\n\nC`, boxed);
  });

  test('ends a list', () =>
    gives(':::aside\n- a\n:::\nC', '<Aside><ul><li>a</li></ul></Aside><p>C</p>'));
});

describe('a vault', () => {
  test.each([
    [
      '#npc\n\nType:: Eel\n**HP**:: 12',
      '<p>#npc</p><p><strong>Type</strong> Eel<br><strong>HP</strong> 12</p>',
    ],
    ['A [cost:: 5 gp] (kind:: rope)', '<p>A <strong>cost</strong> 5 gp rope</p>'],
    ['Use std::vector', '<p>Use std::vector</p>'],
    ['==a **b**==', '<p><mark>a <strong>b</strong></mark></p>'],
    ['\\==a== \\[[b]]', '<p>==a== [[b]]</p>'],
    ['A %%b\nc%% d', '<p>A d</p>'],
    ['> [!tip] Of [[a|eels]]\n> B', '<Aside kind="tip" title="Of eels"><p>B</p></Aside>'],
    ['[[1]](https://example.com/)', '<p><a href="https://example.com/">[1]</a></p>'],
  ])('%j', gives);

  test('a link may have a footnote', async () => {
    const { html } = await read('[[b]][^1]\n\n[^1]: C', { 'b.md': '# B' });
    expect(html).toContain('<a href="b.html">b</a><sup>');
  });
});

test.each([
  ['/// tip | Go\nA\n///', '<Aside kind="tip" title="Go"><p>A</p></Aside>'],
  ['A{++ b++}{-- c--} {~~d~>e~~}{>>f<<} ^^g^^', '<p>A b e <u>g</u></p>'],
  ['<div markdown>\n- A\n</div>', '<div><ul><li>A</li></ul></div>'],
  [
    '## Eels\n[These][Eels], [a][b]',
    '<h2 id="eels">Eels</h2><p><a href="a.html#eels">These</a>, [a][b]</p>',
  ],
])('%j carries over', gives);

test("Quarto's callout keeps its title", async () => {
  const { html } = await read('::: {.callout-tip title="Go"}\nA\n:::');
  expect(html).toMatch(/^<Aside .*title="Go" kind="tip"/);
});

test.each([
  ['A :smile:', 'emoji', '<p>A :smile:</p>'],
  ['See @tbl:loot', 'link', '<p>See @tbl:loot</p>'],
  ['`VIEW[hp]`', 'plugins', '<p><code>VIEW[hp]</code></p>'],
])('%j is reported', (text, ...rest) => warns(text, 1, ...rest));

test('a comment with no end is shown, and reported', async () => {
  const { html, messages } = await read('A %% b');
  expect(html).toBe('<p>A %% b</p>');
  expect(messages).toMatchObject([
    { rule: 'comment-unclosed', line: 1, message: expect.stringContaining('comment is shown') },
  ]);
});
