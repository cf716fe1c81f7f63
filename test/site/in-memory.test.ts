import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { loadRuntime } from '../../src/host/node/runtime.ts';
import { siteFiles } from '../../src/site/files.ts';
import { prepareEditions } from '../../src/site/prepare.ts';

async function siteOf(given, { host = nodeHost, players = false } = {}) {
  const book = await loadBook(memorySource(given), host, { players });
  const editions = await prepareEditions(book, book.editions, ['web'], host, { preview: true });
  const site = {
    book,
    editions,
    downloads: () => [],
    published: true,
    runtime: await loadRuntime(),
  };
  const files = await siteFiles(site, host.pictures);
  return { files, page: (name) => fromHtml(new TextDecoder().decode(files.get(name))) };
}

test("every link to a bundle is relative and leads to one, and an author's words stay", async () => {
  const words = '<img src="/_astro/a.png" data-line="2">';
  const { files, page } = await siteOf({
    'editions/day/edition.yaml': 'title: Day\n',
    'editions/night/edition.yaml': 'title: Night\n',
    'a.md': `# A\n\nRoll 2d6.\n\n\`${words}\`\n`,
  });
  for (const [name, up] of [
    ['a.html', ''],
    ['editions/night/a.html', '../../'],
  ]) {
    const links = selectAll('script[src], link[rel=stylesheet]', page(name)).map(
      ({ properties }) => properties.src ?? properties.href,
    );
    expect(links).toHaveLength(3);
    expect(
      links.filter((url) => !url.startsWith(`${up}_astro/`) || !files.has(url.slice(up.length))),
    ).toEqual([]);
    expect(toString(select('main code', page(name)))).toBe(words);
    expect(select('[data-line]', page(name))).toBe(undefined);
  }
  // What no page reaches is left out.
  expect([...files.keys()].filter((name) => /^_astro\/(print|rollfold-map)\./.test(name))).toEqual(
    [],
  );
  expect(files.has('.nojekyll')).toBe(true);
});

test.each([
  ['Hush: :secret[a goose].', false, 'noindex'],
  ['Hush: :secret[a goose].', true, undefined],
  ['Nothing to hide.', false, undefined],
])('search engines are kept from secrets: %s, for players: %s', async (text, players, robots) => {
  const { page } = await siteOf({ 'a.md': `# A\n\n${text}\n` }, { players });
  expect(select('meta[name=robots]', page('a.html'))?.properties.content).toBe(robots);
});

test('where no code runs, it and the tags that act like it are placeholders', async () => {
  const text = [
    "import Map from './Map.astro';",
    '# A',
    'Pay {2 + 2}{/* a note */} <b class="loud" onClick={pay}>now</b>.',
    '<Map>Inside.</Map>',
    '<meta http-equiv="refresh" content="0;url=https://example.com/" />',
    '<svg><path d="M0 0" /></svg>',
    '<script>go()</script>',
  ].join('\n\n');
  const host = { ...nodeHost, canImport: undefined };
  const article = select(
    'article',
    (await siteOf({ 'a.mdx': text, 'Map.astro': '' }, { host })).page('a.html'),
  );
  expect(selectAll('.placeholder', article).map(toString)).toEqual([
    '{2 + 2}',
    '<Map>',
    '<meta>',
    '<svg>',
    '<script>',
  ]);
  expect(select('b', article).properties).toEqual({ className: ['loud'] });
  expect(toString(article)).toMatch(/Pay \{2 \+ 2\} now\..*Inside\./s);
  expect(select('meta, svg, script', article)).toBe(undefined);
});

test('where no code runs, a cell with a computed attribute keeps its words', async () => {
  const text =
    '# A\n\n<table><tbody><tr><th>Fee</th><td colSpan={1 + 1}>{6 * 2} pence</td></tr></tbody></table>\n';
  const host = { ...nodeHost, canImport: undefined };
  const { page } = await siteOf({ 'a.mdx': text }, { host });
  expect(selectAll('article tr > *', page('a.html')).map(toString)).toEqual([
    'Fee',
    '{6 * 2} pence',
  ]);
});
