import { fromHtml } from 'hast-util-from-html';
import { expect, test } from 'vitest';
import { excerptOf } from '../../src/site/client/search/excerpt.ts';
import { indexSections } from '../../src/site/client/search/sections.ts';
import { searchFiles } from '../../src/site/search-index.ts';

/** Gives each result as its chapter, section and excerpt, with matches in brackets. */
async function searchOf(chapters, language = 'en') {
  const book = { chapters: Object.keys(chapters).map((title) => ({ slug: title, title })) };
  const pages = Object.entries(chapters).map(([slug, html]) => [
    slug,
    fromHtml(`<article class=chapter>${html}</article>`),
  ]);
  const [script] = Object.values(searchFiles(book, new Map(pages)));
  const find = await indexSections(JSON.parse(script.slice(script.indexOf('['))), language);
  return (query) =>
    find(query).map((found) => {
      const quoted = excerptOf(found).runs.map(({ text, marked }) => (marked ? `[${text}]` : text));
      return `${found.chapter.title}#${found.section.id} ${quoted.join('')}`;
    });
}

const search = await searchOf({
  Sheet: '<p>Beard</p><p data-unsearched>Reroll</p>',
  Colophon: '<p>The settlement events came from a blog, as did the armorial.</p>',
  Taxes: `<h2 id=gate>At the gate</h2><p>The town taxes feet and beards, and armour too.</p>
    <table><tr><td>15</td><td>Wheels</td></tr><tr><td>16</td><td><p>Beards</p></td><td>1 gp</td></tr></table>
    <h2 id=boards>Boards</h2><p>The café’s notices.</p>`,
  Events: '<p>Each day something happens in your settlement.</p>',
});

test.each([
  ['beards', ['Taxes#gate 16 [Beards] 1 gp', 'Sheet# [Beard]']],
  ['cafes', ['Taxes#boards The [café’s] notices.']],
  ['taxes wheels', ['Taxes#gate 15 [Wheels]']],
  ['"beards and armour"', ['Taxes#gate The town taxes feet and [beards], [and] [armour] too.']],
  ['"armour and beards"', []],
  ['reroll', []],
  ['" ?', []],
])('%s', (query, results) => expect(search(query)).toEqual(results));

test('a title comes before a mention', () => {
  expect(search('settlement events').map((result) => result.split('#')[0])).toEqual([
    'Events',
    'Colophon',
  ]);
});

test('a near spelling is found', () => {
  expect(search('armor').join()).toContain('[armour]');
});

test('Japanese and Chinese are found from any character, in order', async () => {
  const find = await searchOf(
    { 一: '<p>洞窟にゴブリンが住む。</p>', 二: '<p>巨龙守护着宝藏。窟洞</p>' },
    'ja',
  );
  expect(find('ゴブリン')).toEqual(['一# 洞窟に[ゴ][ブ][リ][ン]が住む。']);
  expect(find('宝藏')).toEqual(['二# 巨龙守护着[宝][藏]。窟洞']);
  expect(find('洞窟')).toHaveLength(1);
  expect(find('コフリン')).toEqual([]);
});
