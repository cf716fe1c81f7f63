import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { reportGlyphs } from '../../print/pages/measure/glyphs.ts';
import { renderTree } from '../../src/render/render.ts';
import { load } from '../support/manuscript.ts';

test('on the site, the blocks for pages are their content and nothing else', async () => {
  const book = await load({
    'a.md':
      '# A\n\n:::page{background=black}\nOne\n:::\n\n:::spread{background=sea.png}\nTwo\n:::\n\n:::keep\nThree\n:::\n\n::column-break\n\n:::wide\nFour\n:::',
  });
  const context = { book, edition: book.editions[0], medium: 'web', assets: { pictures: {} } };
  const html = toHtml(renderTree(book.chapters[0].tree, context)).replaceAll('\n', '');
  expect(html.split('</h1>')[1]).toBe('<p>One</p><p>Two</p><p>Three</p><p>Four</p>');
});

test.each([
  ['colums: 2', 'Did you mean `columns`?'],
  ['columns: 5', 'Expected a whole number from 1 to 4 for `print.columns`'],
  ['ink: whiet', 'Expected a colour such as white'],
  ['background: night.jpg', 'night.jpg'],
  ['place: inside', '`inside-front` or `inside-back`'],
])('front matter with %s gets a message', async (line, words) => {
  const { messages } = await load({ 'a.md': `---\nprint:\n  ${line}\n---\n# A\n\nText.` });
  expect(messages.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test("another tool's `print` key is left alone", async () => {
  expect((await load({ 'a.md': '---\nprint: false\n---\n# A\n\nText.' })).messages).toEqual([]);
});

test.each([
  ['나룻배는 해질녘에 떠난다.', 'error', 'Noto Sans KR'],
  ['เรือข้ามฟากออกตอนพลบค่ำ', 'error', 'Noto Sans Thai'],
  ['The ferry leaves at dusk, and costs 2 ⛁.', 'warning', '“⛁”'],
  ['The ferry leaves at dusk, and the sign on it reads 배.', 'warning', '“배”'],
])('without a font for %s, the message is an %s', (text, severity, words) => {
  const blocks = [{ file: 'a.md', line: 3, text }];
  expect(reportGlyphs(blocks, () => true)).toMatchObject([
    { severity, line: 3, message: expect.stringContaining(words) },
  ]);
});
