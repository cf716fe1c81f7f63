import { expect, test } from 'vitest';
import { png } from '../../import/docx.ts';
import { read } from '../../support/manuscript.ts';

const brew = (picture = 'front.png', more = '') => String.raw`{{frontCover}}
{{logo ![](/assets/naturalCritLogoRed.svg)}}
# The Bell
## A tidal horror
___
{{banner Level 3}}
{{footnote
Ring it.
}}

![](${picture})
\page
# Arrival
Wet.
\page
{{backCover}}
# The Bell
The sea *wants* it.
___
${more}
{{logo
![](/assets/naturalCritLogoWhite.svg)

Homebrewery.Naturalcrit.com
}}
`;

test("a brew's covers become the book's, at every load", async () => {
  for (let load = 0; load < 2; load++) {
    const { book, html, at } = await read(brew(), { 'front.png': png });
    expect([book.title, html, at]).toEqual(['The Bell', '<p>Wet.</p>', []]);
    expect(book.settings).toMatchObject({
      subtitle: 'A tidal horror · Level 3',
      blurb: 'Ring it.\n\nThe sea wants it.',
    });
    expect(book.editions[0].pictures.cover.file).toBe('front.png');
  }
});

test('settings come first, and a picture on the web is named by its line', async () => {
  const { book, at } = await read(brew('https://example.com/a.png'), { 'book.yaml': 'title: B' });
  expect([book.title, book.settings.cover, at]).toEqual([
    'B',
    undefined,
    ['a.md:11 missing-image'],
  ]);
});

test('a secret on a cover reaches no setting', async () => {
  const { book, html } = await read(brew('front.png', 'It is :secret[cursed].'));
  expect(book.settings.blurb).not.toContain('cursed');
  expect(html).toContain('<Secret>cursed');
});

test('among other chapters, covers stay pages', async () => {
  const { book, html } = await read(brew(), { 'b.md': '# B', 'front.png': png });
  expect(book.settings.subtitle).toBeUndefined();
  expect(html).toMatch(/A tidal horror<\/h2><p>Level 3<\/p><p>Ring it.<\/p><Art/);
});

test('metadata names a brew, whatever its first heading, and describes it', async () => {
  const { book, at } = await read('```metadata\ntitle: Bell\ndescription: Wet.\n```\n# Arrival');
  expect([book.title, book.settings.blurb, at]).toEqual(['Bell', 'Wet.', []]);
});
