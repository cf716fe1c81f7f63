import { toHtml } from 'hast-util-to-html';
import { expect, test } from 'vitest';
import { load } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

const settings = `language: de
authors: [Ida, Uwe]
words: { calloutWarning: Warnung, calloutTip: Tipp, backToReference: 'Zurück zu {number}' }`;
const german = async (text) =>
  toHtml(rendered(await load({ 'a.md': `# A\n\n${text}\n`, 'book.yaml': settings })));

test.each([
  ['> [!warning]\n> Eis.', '>Warnung<'],
  ['!!! warning\n    Eis.', '>Warnung<'],
  ['> [!TIP]\n> Eis.', '>Tipp<'],
  ['> [!warning] Tip\n> Eis.', '>Tip<'],
  ['Eis[^a], Eis[^a].\n\n[^a]: Kalt.', /aria-label="Zurück zu 1".*aria-label="Zurück zu 1-2"/],
])('a label that the parser adds is translated: %j', async (text, label) => {
  expect(await german(text)).toMatch(label);
});
