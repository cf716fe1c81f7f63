import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { wordSettings } from '../../src/model/settings/words.ts';
import { LANGUAGES } from '../../src/words/languages/index.ts';
import { checkout, rollfold, folder } from '../support/book.ts';
import { body, load, loadPath, read } from '../support/manuscript.ts';

const sample = (name) => loadPath(path.join(checkout, 'test/fixtures/manuscripts', name));
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
// No page shows this one, but a stored book.yaml may have it.
const { searchNeedsServer, ...english } = wordSettings.parse({});

/** A page of prose in a language: its own instructions for folding a zine. */
const prose = (words) =>
  Object.entries(words)
    .flatMap(([name, text]) => (/^guide.*Text$/.test(name) ? text : []))
    .join('\n\n');

describe.each([...LANGUAGES])('%s', (language, fetch) => {
  test('has every word of the interface, with the same placeholders', async () => {
    const shapes = (words) =>
      Object.entries(words)
        .map(([name, text]) => [name, placeholders(text)])
        .sort();
    expect(shapes((await fetch()).default)).toEqual(shapes(english));
  });

  test('is told from a page of text', async () => {
    const { default: words } = await fetch();
    const { settings, isLanguageGuessed } = await load({ 'a.md': prose(words) });
    expect([settings.language, isLanguageGuessed, settings.words.contents]).toEqual([
      language,
      true,
      words.contents,
    ]);
  });
});

test.each([
  ['English', prose(english)],
  ['a few words', '# Zorblax\n\nGrum vos tarn el dorado.'],
  [
    'a table of names',
    `| Name |\n|-|\n${'| Aldo Bruna |\n| Cosimo |\n'.repeat(4)}\n${searchNeedsServer}`,
  ],
])('%s stays English', async (_, text) => {
  expect(await load({ 'a.md': text })).toMatchObject({
    isLanguageGuessed: false,
    settings: { language: 'en' },
  });
});

test('two lines of Japanese are enough, and the build says what it chose', async () => {
  const dir = path.join(checkout, 'test/fixtures/manuscripts/language-unset');
  const { stdout } = await rollfold(['build', dir, '--only', 'epub', '--out', folder()]);
  expect(stdout).toContain('reads as Japanese, so the book is set as `language: ja`');
});

test('the author’s language and words win, and callouts’ titles are translated', async () => {
  const settings = 'language: de-AT\nwords: { search: Stöbern }';
  const { book, html } = await read('> [!warning]\n> The ice is thin.', { 'book.yaml': settings });
  expect(book.settings.words).toMatchObject({ search: 'Stöbern', contents: 'Inhalt' });
  expect(html).toContain('title="Warnung"');
});

test.each([
  ['de', 'Er rief „Halt *sofort*“, und’s half.'],
  ['fr', 'Er rief «\u202fHalt *sofort*\u202f», und’s half.'],
  ['pl', 'Er rief „Halt *sofort*”, und’s half.'],
  ['he', 'Er rief "Halt *sofort*", und\'s half.'],
])('quotation marks in %s', async (language, expected) => {
  const { chapter } = await read('Er rief "Halt *sofort*", und\'s half.', {
    'book.yaml': `language: ${language}`,
  });
  const shown = chapter.tree.children
    .at(-1)
    .children.map((node) => node.value ?? `*${node.children[0].value}*`);
  expect(shown.join('')).toBe(expected);
});

test.each([
  [
    'cjk-bold',
    '<p>このとき<strong>「幸運判定」</strong>を行う。<strong>失敗した場合、</strong>荷物を一つ失う。</p>',
  ],
  ['ruby-braces', '<p><ruby>沼守<rt>ぬまもり</rt></ruby>は夜に目を覚ます。</p>'],
  ['indented-html', /<h2 id="name">Name<\/h2>\s*<p>Write it here.<\/p>/],
  [
    'nested-statblock-traits',
    /Bite\..*4 damage<\/p><ul><li>.*On a crit\..*It holds on\..*<li>.*Once a day\./s,
  ],
  [
    'block-id-before-text',
    /^<table id="prices".*5<\/td><\/tr><\/tbody><\/table><p>All prices double in winter.<\/p>$/s,
  ],
  ['block-id-after-quote', /^<blockquote id="spark">(?!.*\^spark)/s],
])('%s', async (name, expected) => {
  const { chapters, messages } = await sample(name);
  expect(body(chapters[0])).toMatch(expected);
  expect(messages).toEqual([]);
});

test('ruby may be given letter by letter, or as novels write it; other braces stay', async () => {
  expect((await read('{沼守|ぬま|もり}と｜旅人《たびびと》と{a|b}')).html).toBe(
    '<p><ruby>沼<rt>ぬま</rt>守<rt>もり</rt></ruby>と<ruby>旅人<rt>たびびと</rt></ruby>と{a|b}</p>',
  );
});
