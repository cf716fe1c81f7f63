import { expect, test } from 'vitest';
import { body, load, read } from '../support/manuscript.ts';

const others = {
  'rules/02 Wild Magic.md':
    '---\npermalink: /surges/\naliases: [Chaos]\n---\n## Spells & Rites\n\nA ward. ^ward',
  'rules/index.md': '# Rules',
  'Issue #2.md': '## Café',
  'art/old map.png': '',
  'sheet.pdf': '',
};

test.each([
  ['[x](../rules/02%20Wild%20Magic.md)', 'wild-magic.html'],
  ['[x](<../rules/02 Wild Magic.md#spells--rites>)', 'wild-magic.html#spells--rites'],
  ['[x](../rules/02%20wild%20magic#Spells-Rites)', 'wild-magic.html#spells--rites'],
  ['[x](/rules/02%20Wild%20Magic.html)', 'wild-magic.html'],
  ['[x](/second-edition/rules/)', 'rules.html'],
  ['[x](/surges/)', 'wild-magic.html'],
  ['[x](wild-magic.html#ward)', 'wild-magic.html#ward'],
  ['[x]({{ site.baseurl }}/rules/)', 'rules.html'],
  ['[x]({% link rules/index.md %})', 'rules.html'],
  ['[x](../Issue%20%232.md#caf%C3%A9)', 'issue-2.html#café'],
  ['[x][r]\n\n[r]: ../rules', 'rules.html'],
  ['<a href="../rules/index.md">x</a>', 'rules.html'],
  ['[[02 wild magic|x]]', 'wild-magic.html'],
  ['[[Chaos#Spells & Rites|x]]', 'wild-magic.html#spells--rites'],
  ['[[02 Wild Magic#^ward|x]]', 'wild-magic.html#ward'],
  ['[[Issue #2#Café|x]]', 'issue-2.html#café'],
  ['[[#A|x]]', 'a.html#a'],
  ['| h |\n|-|\n| [[Rules|x]] |', 'rules.html'],
  ['| h |\n|-|\n| [[Rules\\|x]] |', 'rules.html'],
  ['[x](#)', 'a.html'],
  ['[x](/)', 'index.html'],
  ['[x](pdf/booklet.pdf)', 'pdf/booklet.pdf'],
  ['[x](https://example.com/a.md)', 'https://example.com/a.md'],
])('%j leads to %s', async (text, href) => {
  const { html, at } = await read(text, others, 'play/a.md');
  expect(html).toContain(`<a href="${href}">x</a>`);
  expect(at).toEqual([]);
});

test('a dead link keeps its text and is reported on its line', async () => {
  const text =
    'One\n[a](rules/indx.md)\n[[Nowhere]]\n\n[b](rules#gone) [c](#gone)\n\n[d](sheet.pdf)';
  const { html, at, messages } = await read(text, others);
  expect(html).toBe(
    '<p>One\n<span>a</span><span>Nowhere</span></p><p><a href="rules.html" data-unreferenced="">b</a> <span>c</span></p><p><span>d</span></p>',
  );
  expect(at.join()).toBe(
    'a.md:2 link-dead,a.md:3 link-dead,a.md:5 link-anchor,a.md:5 link-anchor,a.md:7 link-dead',
  );
  expect(messages[0].message).toContain('Did you mean `rules/index.md`?');
});

test('an index of dead links gets one message', async () => {
  const { messages } = await read([...'bcdef'].map((name) => `- [x](#${name})`).join('\n'));
  expect(messages).toHaveLength(1);
  expect(messages[0].message).toContain('The next 4 links, down to line 5');
});

test('footnotes have ids of their own in each chapter', async () => {
  const text = 'Text.[^é]\n\n[^é]: Note.';
  const { chapters, messages } = await load({ 'a.md': text, 'b.mdx': text });
  const ids = chapters.flatMap((chapter) => {
    const found = (pattern) => body(chapter).match(pattern).sort();
    expect(found(/(?<=href="#)[^"]+/g)).toEqual(found(/(?<= id=")[^"]+/g));
    expect(chapter.headings).toHaveLength(1);
    return found(/(?<= id=")[^"]+/g);
  });
  expect(new Set(ids).size).toBe(4);
  expect(messages).toEqual([]);
});

test.each([
  ['![Map](../art/old%20map.png "Old")', '<Art src="art/old map.png" alt="Map" title="Old"></Art>'],
  ['![Map](</site/art/old map.png>)', '<Art src="art/old map.png" alt="Map"></Art>'],
  ['![[Old Map.png|Map|300]]', '<Art src="art/old map.png" alt="Map" width="300"></Art>'],
  ['<img src="x.png" alt="Map" width="50%">', '<Art src="play/x.png" alt="Map"></Art>'],
  ['![Map](x.png){place=plate}', '<Art src="play/x.png" alt="Map" place="plate"></Art>'],
  ['[![Map](x.png){:height="60%"}](x.png)', '<Art src="play/x.png" alt="Map"></Art>'],
  ['![Map](x.png)\nText.', '<Art src="play/x.png" alt="Map"></Art><p>\nText.</p>'],
  ['A ![Map](x.png) b', '<p>A <Art src="play/x.png" alt="Map" inline></Art> b</p>'],
  ['![](https://example.com/x.png)', '<Art src="https://example.com/x.png" alt=""></Art>'],
])('the picture %j', async (text, expected) => {
  expect((await read(text, others, 'play/a.md')).html).toBe(expected);
});
