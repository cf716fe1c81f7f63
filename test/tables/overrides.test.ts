import { describe, expect, test } from 'vitest';
import { keyed, list, table, tablesIn } from './support.ts';

const omens = table('d2|Omen|Hour', '1|a|x', '2|b|y');

describe.each([
  ['a.md', (props, body) => `:::roller${props && `{${props}}`}\n${body}\n:::`],
  ['a.mdx', (props, body) => `<Roller ${props}>\n${body}\n</Roller>`],
])('a Roller in %s', (name, roller) => {
  const load = (props, body) => tablesIn(roller(props, body), {}, name);

  test.each([
    ['off', omens, []],
    ['', table('Level|', keyed(1, 2, 3, 4)), ['d4: 1=a 2=b 3=c 4=d']],
    ['', list(5), ['d5: 1=a 2=b 3=c 4=d 5=e']],
    ['', '\n- a\n- b\n', ['d2: 1=a 2=b']],
    ['', table('Who|Why', 'a|x', 'b|y'), ['d2: 1=a/x 2=b/y']],
    ['dice="2d2kl1"', omens, ['2d2kl1: 1=a/x 2=b/y']],
    ['dice="3d6"', table('Score|', keyed('3-9', '10-18')), ['3d6: 3..9=a 10..18=b']],
  ])('with %j round %j', async (props, body, expected) => {
    const { sketches, messages } = await load(props, body);
    expect([sketches, messages]).toEqual([expected, []]);
  });

  test('sets the id, title and mode', async () => {
    const { tables, html } = await load('id="omens" title="Ill omens" mode="columns"', omens);
    expect(tables).toMatchObject([
      { id: 'omens', anchor: 'omens', title: 'Ill omens', mode: 'columns', line: 5 },
    ]);
    expect(html).toMatch(/^<Roller id="omens" table="omens"><table>/);
  });
});

test('an id that its heading shares leads to the table, and is on the page once', async () => {
  const { html } = await tablesIn(
    `[x](#omens)\n\n## Omens\n\n${'Words. '.repeat(99)}\n\n:::roller{#omens}${omens}:::`,
  );
  expect(html).toContain('<a href="a.html#omens" data-table="omens">');
  expect(html.match(/ id="[^"]*"/g)).toEqual([' id="omens"', ' id="omens-table"']);
});

test('ids and titles come from headings, captions and block ids', async () => {
  const { tables } = await tablesIn(
    `## Omens\n${omens}\n${table('d2|Bird', keyed(1, 2))}\n**By night**\n${omens}\n^dark\n\n## Rest\n\n**Roll 1d2**\n${omens}`,
  );
  expect(tables.map(({ id, anchor, title }) => [id, anchor, title])).toEqual([
    ['a/omens', 'omens-table', 'Omens'],
    ['a/omens-2', 'omens-table-1', 'Omens: Bird'],
    ['a/dark', 'dark', 'By night'],
    ['a/rest', 'rest-table', 'Rest'],
  ]);
});

test('“for each column” sets the mode', async () => {
  const { tables } = await tablesIn(`${omens}\nRoll once for each column.\n${omens}`);
  expect(tables.map(({ mode }) => mode)).toEqual(['row', 'columns']);
});

test('a table knows its editions', async () => {
  const { tables } = await tablesIn(`${omens}\n:::edition{id="ink"}${omens}:::`);
  expect(tables.map(({ editions }) => editions)).toEqual([undefined, ['ink']]);
});

test('an HTML table rolls in MDX, inside an author’s own component', async () => {
  const rows =
    '<tr><th>d2</th><th>Omen</th></tr>\n<tr><td>1</td><td>a</td></tr>\n<tr><td>2</td><td>b</td></tr>';
  const text = `import Box from './Box.astro';\n\n<Box>\n<table>\n${rows}\n</table>\n</Box>`;
  expect((await tablesIn(text, {}, 'a.mdx')).sketches).toEqual(['d2: 1=a 2=b']);
});
