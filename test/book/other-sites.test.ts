import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkout, folder } from '../support/book.ts';
import { load, loadPath } from '../support/manuscript.ts';

const sample = (name) => loadPath(path.join(checkout, 'test/fixtures/manuscripts', name));
/** The contents: a dot for each level, a part's title in brackets, and no page that only links reach. */
const contents = ({ chapters }) =>
  chapters
    .filter(({ unlisted }) => !unlisted)
    .map(({ title, depth, part }) => `${part ? `[${part}] ` : ''}${'.'.repeat(depth)}${title}`);
const pages = (...names) =>
  Object.fromEntries(names.map((name) => [name, `# ${path.parse(name).name}`]));

describe('MkDocs', () => {
  test.each(['mkdocs-nav', 'mkdocs-nav/docs'])('from %s', async (name) => {
    const book = await sample(name);
    expect([book.title, book.settings.language]).toEqual(['Sal e Cinza', 'pt-BR']);
    expect(contents(book)).toEqual(['Início', 'Regras', 'Bestiário', 'Apêndice']);
    expect(book.settings.words.contents).toBe('Sumário');
  });

  const site = {
    'mkdocs.yml': `site_name: Fen
docs_dir: pages
markdown_extensions:
  - pymdownx.emoji: { emoji_index: !!python/name:material.extensions.emoji.twemoji }
nav:
  - z.md
  - Rules: [rules/index.md, Fights: rules/fights.md]
  - Lists: [b.md, a.md]
  - Shop: https://example.com/`,
    ...pages('README.md', 'pages/z.md', 'pages/a.md', 'pages/b.md', 'pages/loose.md'),
    ...pages('pages/rules/index.md', 'pages/rules/fights.md'),
  };

  test('sections nest, a page outside the navigation is only linked to, and the README is no page', async () => {
    const book = await load(site);
    expect(contents(book)).toEqual(['z', 'Rules', '.Fights', '[Lists] b', 'a']);
    expect(book.chapters.filter(({ unlisted }) => unlisted).map(({ slug }) => slug)).toEqual([
      'loose',
    ]);
  });

  test('book.yaml wins where it speaks', async () => {
    const book = await load({
      ...site,
      'book.yaml': 'title: Mine\nchapters: [pages/a.md, pages/z.md]',
    });
    expect([book.title, ...contents(book)]).toEqual(['Mine', 'a', 'z']);
  });

  test('what readers saved before the settings were read is under the same id', async () => {
    const { 'mkdocs.yml': settings, ...plain } = site;
    expect((await load({ ...plain, 'mkdocs.yml': settings })).id).toBe((await load(plain)).id);
  });

  test('a page that is nested under a secret one is secret', async () => {
    const files = {
      'mkdocs.yml': 'nav: [a.md, Referee: [gm/index.md, killer.md]]',
      'docs/gm/index.md': '---\nsecret: true\n---\n# Referee',
      ...pages('docs/a.md', 'docs/killer.md'),
    };
    expect(contents(await load(files, [], { players: true }))).toEqual(['a']);
  });

  test('settings that are not YAML are passed over', async () => {
    expect(contents(await load({ 'mkdocs.yml': 'nav: [a: : ]]', ...pages('docs/a.md') }))).toEqual([
      'a',
    ]);
  });
});

describe('Jekyll', () => {
  test('a page with `nav_exclude` is reached only by link', async () => {
    const book = await sample('jekyll-nav-exclude');
    expect([book.title, ...contents(book)]).toEqual(['Fenland', 'Welcome', 'Rules']);
    expect(book.chapters.map(({ title }) => title)).toEqual(['Welcome', 'Rules', 'Lamp']);
    expect(book.messages).toEqual([]);
  });

  test.each(['.', 'docs'])('a site in docs/ is read from %s', async (from) => {
    const top = folder({
      'docs/_config.yml': 'title: Moor\nlang: de\nexclude: [notes]\ncollections: [beasts]',
      ...pages(
        'README.md',
        'docs/a.md',
        'docs/notes/b.md',
        'docs/_includes/c.md',
        'docs/_beasts/d.md',
      ),
    });
    const book = await loadPath(path.join(top, from));
    expect([book.title, book.settings.language]).toEqual(['Moor', 'de']);
    expect(contents(book).sort()).toEqual(['a', 'd']);
  });
});

describe('SUMMARY.md', () => {
  const list =
    '# Summary\n\n[Foreword](z.md)\n\n# Play\n\n- [Rules](b%20b.md)\n  - [Fights](a.md#top)\n- [Later]()\n';

  test.each(['.', 'src'])('mdBook’s, from %s', async (from) => {
    const top = folder({
      'book.toml': '[book]\ntitle = "Palude"\nlanguage = "it"',
      'src/SUMMARY.md': list,
      ...pages('README.md', 'src/a.md', 'src/b b.md', 'src/z.md', 'src/draft.md'),
    });
    const book = await loadPath(path.join(top, from));
    expect([book.title, book.settings.language]).toEqual(['Palude', 'it']);
    expect(contents(book)).toEqual(['Foreword', '[Play] Rules', '.Fights']);
    expect(book.chapters).toHaveLength(3);
  });

  test('GitBook’s opens with the README', async () => {
    const book = await load({
      'SUMMARY.md': list,
      'README.md': '# Hello',
      ...pages('a.md', 'b b.md', 'z.md'),
    });
    expect(contents(book)).toEqual(['Hello', 'Foreword', '[Play] Rules', '.Fights']);
  });

  test('a chapter that sums up the rules is only a chapter', async () => {
    const text = '# Summary\n\nRoll a d20.\n\nLow is good.\n\nSee [fights](a.md).';
    expect(contents(await load({ 'SUMMARY.md': text, ...pages('a.md', 'b.md') }))).toEqual([
      'a',
      'b',
      'Summary',
    ]);
  });
});

// What readers save goes by the id. These are the ids that the second release gave.
test.each([
  ['book-205830ca', { 'a.md': '# A', 'b.md': '---\npublish: false\n---\n# B', 'c.md': '# C' }],
  [
    'book-c4b3419d',
    { 'a.md': '# A', 'gm/index.md': '---\nsecret: true\n---\n# B', 'gm/c.md': '# C' },
  ],
  ['book-d7dea579', { 'a.md': '# A', 'c.md': '# C', '_drafts/d.md': '# D' }],
])("an untitled book's id is %s, whatever else is hidden", async (id, files) => {
  expect((await load(files, [], { players: true })).id).toBe(id);
});

test('but it never names a hidden chapter', async () => {
  const files = {
    'index.md': '---\npublish: false\n---\n# Hag',
    'a.md': '---\nsecret: false\n---\n# A',
  };
  expect((await load(files, [], { players: true })).id).toBe('a');
});

describe("a site's settings, as people save them", () => {
  const apart = (text) => text.normalize('NFD');
  const sites = {
    'mkdocs.yml': 'exclude_docs: œuf-é.md\nnav:\n  - été.md\n  - a.md',
    'docs/SUMMARY.md': '- [été](été.md)\n- [a](a.md)',
    'docs/_config.yml': 'exclude:\n  - œuf-é.md',
  };
  const chapters = (spelt) => ({
    'docs/a.md': '---\nnav_order: 2\n---\n# a',
    [spelt('docs/été.md')]: '---\nnav_order: 1\n---\n# été',
    [spelt('docs/œuf-é.md')]: '# Draft',
  });

  test.each(Object.entries(sites))(
    '%s, with loose accents or old line ends',
    async (name, text) => {
      for (const files of [
        { [name]: apart(text), ...chapters(String) },
        { [name]: text, ...chapters(apart) },
        { [name]: text.replaceAll('\n', '\r'), ...chapters(String) },
      ]) {
        expect((await load(files)).chapters.map(({ title }) => title)).toEqual(['été', 'a']);
      }
    },
  );

  test.each([
    ['exclude_docs: |\n\tb.md', 'error secret-unread'],
    ['nav:\n\t- a.md', 'warning foreign-syntax'],
  ])('a slip is named: %j', async (text, kind) => {
    const files = { 'mkdocs.yml': text, 'docs/a.md': '# A' };
    const { messages } = await load(files, [], { players: true });
    expect(
      messages.map((each) => `${each.file}:${each.line} ${each.severity} ${each.rule}`),
    ).toEqual([`mkdocs.yml:2 ${kind}`]);
  });
});
