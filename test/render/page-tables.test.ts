import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { carriedTables, pageTables, sharedTablesScript } from '../../src/render/page-tables.ts';
import { renderTree } from '../../src/render/render.ts';
import { table, tablesIn, upTo } from '../tables/support.ts';
import { load } from '../support/manuscript.ts';

const gems = `\n## Gems\n${table('d2|Gem|Cut', '1|jet|rose', '2|opal|step')}`;

/** The former stamp of a table with this row, and the one that a version 1 link holds for it. */
async function stamps(row) {
  const { book } = await tablesIn(table('d2|', `1|${row}`, '2|b') + gems);
  const reached = pageTables(book, ['a/mire']);
  const content = reached.map(({ dice, mode, rows }) => [
    dice,
    mode,
    rows.map(({ keys, cells }) => [
      keys.map(({ min, max }) => [min, max]),
      cells.map((cell) => cell.map(({ text }) => text).join('')),
    ]),
  ]);
  const first = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 6);
  return [reached[0].formerStamp, first];
}

test.each(['1d4 rats', 'Roll twice', 'Roll twice on [Gems](#gems)', 'a 2 in 6 chance'])(
  '“%s” keeps the stamp that version 1 links hold',
  async (row) => {
    const [now, first] = await stamps(row);
    expect(now).toBe(first);
  },
);

test.each([
  '1d4 [gems](#gems)',
  'Roll again for the plot',
  '1 in 6 towns',
  '4d6-L',
  'd6 x 1 000',
  'A [cut](#gems)',
])('“%s” rolls otherwise than for those links, so its stamp differs', async (row) => {
  const [now, first] = await stamps(row);
  expect(now).not.toBe(first);
});

test('tables that many pages reach are shared, once they are large', async () => {
  const chapter = (next, words) =>
    `## Loot\n${table('d2|', `1|[on](c${next}.md#loot)`, `2|${'word '.repeat(words)}`)}`;
  const ring = (words) =>
    load(Object.fromEntries(upTo(4).map((n) => [`c${n}.md`, chapter((n % 4) + 1, words)])));

  const small = await ring(1);
  expect(sharedTablesScript(small)).toBeUndefined();
  expect(carriedTables(small, ['c1/loot']).own).toHaveLength(4);

  const large = await ring(2000);
  expect(carriedTables(large, ['c1/loot'])).toEqual({ own: [], needsShared: true });
  const self = {};
  runInNewContext(sharedTablesScript(large), { self });
  expect(self.rollfoldTables).toEqual(pageTables(large, ['c2/loot']));
});

test('on paper, a generator names the die of each link', async () => {
  const { book, chapter } = await tablesIn(
    `:::generator[Ring]\n[Gem](#gems)[Cut](#gems)\n:::\n${gems}`,
  );
  const text = (medium) =>
    toHtml(renderTree(chapter.tree, { book, edition: book.editions[0], medium })).replace(
      /<.*?>/g,
      '',
    );
  expect(text('print')).toMatch(/Gem\sd2 \+ Cut\sd2\s*Roll on each linked table/);
  expect(text('web')).toContain('Gem + Cut');
});

test('a generator of dice alone says nothing of linked tables', async () => {
  const { book, chapter } = await tablesIn(':::generator[Moth]\nIt has 2d6 spots.\n:::\n');
  const context = { book, edition: book.editions[0], medium: 'print' };
  const html = toHtml(renderTree(chapter.tree, context));
  expect(html).toContain('spots');
  expect(html).not.toContain('linked table');
});

test('a stamp changes with what is rolled, though the words stay', async () => {
  const stampOf = async (row) => {
    const { book } = await tablesIn(table('d2|', `1|${row}`, '2|b'));
    return pageTables(book, ['a/mire'])[0].stamp;
  };
  expect(await stampOf('d4 rats')).toBe(await stampOf('**d4** rats'));
  expect(await stampOf('d4 rats')).not.toBe(await stampOf(':dice[d4]{off} rats'));
});
