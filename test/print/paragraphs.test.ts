import { h } from 'hastscript';
import { expect, test } from 'vitest';
import { markParagraphs } from '../../print/copy/paragraphs.ts';

test.for([
  ['a name over its statistics', [h('strong', 'Eel'), h('br'), '4 HP, bite (d6)'], 'named', ''],
  ['a rule that opens in bold', [h('strong', 'Wits.'), ' Roll to notice.'], '', undefined],
  ['a line that ends in a colon', ['Take these:'], undefined, ''],
])('above a list, %s is marked as such', ([, words, entry, leads]) => {
  const paragraph = h('p', words);
  markParagraphs(h('section', paragraph, h('ul', h('li', 'Lets go only for salt.'))));
  expect([paragraph.properties.dataEntry, paragraph.properties.dataLeads]).toEqual([entry, leads]);
});
