import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { nodeHost } from '../../src/host/node/index.ts';
import { prepareAssets } from '../../src/theme/assets.ts';
import { load } from '../support/manuscript.ts';

async function published(face) {
  const fonts = `fonts: { body: { regular: "npm:@expo-google-fonts/${face}" } }`;
  const book = await load({ 'a.md': '# A\n\nŁódź', 'book.yaml': fonts });
  const { faces, files } = await prepareAssets(book, book.editions[0], ['web'], nodeHost);
  return create(files[faces.find(({ role }) => role === 'body').url]);
}

test('a web font has the book’s letters, its small caps and its licence, and no more', async () => {
  const font = await published('eb-garamond/400Regular/EBGaramond_400Regular.ttf');
  expect([...'ŁźЖ'].map((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(font.availableFeatures).toContain('smcp');
  expect(font.getName('license')).toContain('Open Font License');
});

test('a font with a Reserved Font Name is published whole', async () => {
  const font = await published('lora/400Regular/Lora_400Regular.ttf');
  expect(font.hasGlyphForCodePoint('Ж'.codePointAt(0))).toBe(true);
});
