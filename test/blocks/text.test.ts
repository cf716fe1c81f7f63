import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { parseMdxOutput, blockTags } from '../../src/render/mdx-output.ts';
import { renderTree } from '../../src/render/render.ts';
import { addDefinitions } from '../../src/site/definitions.ts';
import { rendered } from './support.ts';

test('rendering leaves the chapter as it was', async () => {
  const { book, context } = await rendered(':::aside[T]\n:print-only[a]b :dice[d6]\n:::');
  const before = structuredClone(book.chapters[0].tree);
  renderTree(book.chapters[0].tree, context).children.at(-1).properties.id = 'changed';
  expect(book.chapters[0].tree).toEqual(before);
});

test('a block in MDX keeps its props and its place, even among a table’s rows', async () => {
  const { context } = await rendered('A', 'web');
  const wrap = (name, props, html) => blockTags(name, props).join(html);
  const row = wrap('WebOnly', {}, '<tr><td>1</td></tr>');
  const html = wrap('Aside', { title: `&amp; '"<` }, `<table><tbody>${row}</tbody></table>`);
  expect(toHtml(renderTree(parseMdxOutput(html), context))).toBe(
    `<aside class="aside" data-kind="note" role="note"><p class="aside-title">&#x26;amp; '"&#x3C;</p><table><tbody><tr><td>1</td></tr></tbody></table></aside>`,
  );
});

test.each([
  ['- **HP** 4\n- Bite *1d6*\n\nFlees. \n\nSinks.', 'Eel HP 4 · Bite 1d6 · Flees. Sinks.'],
  ['| STR | DEX |\n|-|-|\n| 10 | 12 |', 'Eel STR 10 · DEX 12'],
])('a compact stat block runs %j into one line', async (body, line) => {
  const { texts, at } = await rendered(`:::stat-block[Eel]{compact}\n${body}\n:::`);
  expect([texts('h1 ~ *'), at]).toEqual([[line], []]);
});

test('a table that rolls follows a compact stat block, and still rolls', async () => {
  const { all } = await rendered(
    ':::stat-block[Eel]{compact}\nHP 4\n\n|d2|Mood|\n|-|-|\n|1|Sly|\n|2|Shy|\n:::',
    'web',
  );
  expect(all('.stat-line + rollfold-roller')).toHaveLength(1);
});

test('a link to a term carries its definition, as this medium shows it', async () => {
  const rules =
    '# B\n\n## Morale\n\nTest :term[morale] with 2d6:print-only[ in pencil].[^1]\n\n[^1]: Or not.\n\n:term[Luck] is spent.';
  const text = '[x](b.md#morale) [y](b.md#luck) [z](b.md)';
  const { tree, context, all, at } = await rendered(text, 'web', { 'b.md': rules });
  addDefinitions(tree, context);
  const definitions = all('rollfold-term').map(({ properties }) => properties.dataDefinition);
  expect([definitions, at]).toEqual([['Test morale with 2d6.', 'Luck is spent.'], []]);
});

test('each line of fields is a row, and a field among words stays among them', async () => {
  const text =
    ':field[Name] :boxes[Luck]{count=2}\n:clock[Doom]{count=6}\n\nI owe :field[] pennies.';
  const { all, at } = await rendered(text);
  expect(
    all('.blank-row').map((row) => row.children.filter(({ tagName }) => tagName).length),
  ).toEqual([2, 1]);
  expect(all('[data-form-field]')).toHaveLength(1 + 2 + 6 + 1);
  expect(at).toEqual([]);
});

test('what a field is saved as outlasts edits round it, and twins are told apart', async () => {
  const ids = async (text) =>
    (await rendered(text, 'web')).all('.blank').map(({ properties }) => properties.dataSavedAs);
  expect(await ids(':field[Name] :field[Name] :field[Age]{#years}')).toEqual([
    'field-name',
    'field-name-1',
    'years',
  ]);
  expect(await ids('## New\n\n:field[Trade]\n\n:field[Name]')).toEqual([
    'field-trade',
    'field-name',
  ]);
});

test.each([':boxes[A]{count=1000}', ':clock[A]{count=1}', ':field[A]{lines=many}'])(
  '%s gets its line',
  async (text) => {
    expect((await rendered(`# A\n\n${text}`)).at).toEqual(['a.md:3 component-prop']);
  },
);
