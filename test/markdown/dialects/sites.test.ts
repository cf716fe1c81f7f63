import { describe, expect, test } from 'vitest';
import { embeddedFile } from '../../../src/pictures/embedded.ts';
import { png } from '../../import/docx.ts';
import { read } from '../../support/manuscript.ts';
import { gives, grid, rolled, warns } from './expect.ts';

describe('MkDocs, Docsify, GitBook and Hugo', () => {
  test.each([
    [
      '!!! note "Echoes"\n    A\n\n    B\n\nC',
      '<Aside kind="note" title="Echoes"><p>A</p><p>B</p></Aside><p>C</p>',
    ],
    [
      '???+ tip inline end\n\n\t!!! danger ""\n\t\tA',
      '<Aside kind="tip" title="Tip"><Aside kind="danger"><p>A</p></Aside></Aside>',
    ],
    [
      '- A\n\n  === "Day"\n      B',
      '<ul><li><p>A</p><Aside kind="tab" title="Day"><p>B</p></Aside></li></ul>',
    ],
    ['!> Mind *it*', '<Aside kind="warning"><p>Mind <em>it</em></p></Aside>'],
    ['## B :id=c\n## D {docsify-ignore}', '<h2 id="c">B</h2><h2 id="d">D </h2>'],
    ['{% hint style="tip" %}\nA\n{% endhint %}', '<Aside kind="tip"><p>A</p></Aside>'],
    ['{{< hint warning >}}\nA\n{{< /hint >}}', '<Aside kind="warning"><p>A</p></Aside>'],
  ])('%j', gives);

  test('a table in an admonition rolls', async () => {
    const { rows } = await rolled(
      '!!! note\n    | d2 | Who |\n    |-|-|\n    | 1 | Bats |\n    | 2 | Nobody |',
    );
    expect(rows).toEqual(['Bats', 'Nobody']);
  });

  test.each([
    'rules/b.md?id=chill',
    '#/rules/b?id=chill',
    '@/rules/b.md#chill',
    '{{ site.baseurl }}/rules/b/#chill',
    '{{site.baseurl}}{% link rules/b.md %}#chill',
    '{{ "/rules/b/" | relative_url }}#chill',
    '{{< ref "rules/b.md#chill" >}}',
    '{{% relref "b#chill" %}}',
  ])('a link to %s', async (address) => {
    const { html, at } = await read(`[*A*](${address}) [c]\n\n[c]: ${address}`, {
      'rules/b.md': '# B\n## Chill',
    });
    expect([html.match(/href="[^"]*"/g), at]).toEqual([
      ['href="b.html#chill"', 'href="b.html#chill"'],
      [],
    ]);
  });

  test('TOML front matter is read like YAML', async () => {
    const { chapter, html, at } = await read(
      '+++\ntitle = "Eels"\ndate = 2020-01-02\n[extra]\na = 1\n+++\nA [b](gone.md)',
    );
    expect([chapter.title, html, at]).toEqual([
      'Eels',
      '<p>A <span>b</span></p>',
      ['a.md:7 link-dead'],
    ]);
    expect((await read('+++\ndraft = false\ntitle = Eels\n+++\nA')).at).toEqual([
      'a.md:3 front-matter',
    ]);
  });

  test.each([
    ['A\n\n--8<-- "b.md"', 3, 'Paste', '<p>A</p><p>--8&lt;-- “b.md”</p>'],
    ['A :material-sword:', 1, 'icons', '<p>A </p>'],
  ])('%j is reported', warns);
});

describe("Obsidian's plugins", () => {
  test.each([
    [
      '```ad-tip\ntitle: Go *left*\ncollapse: open\n**A**\n```',
      '<Aside kind="tip" title="Go left"><p><strong>A</strong></p></Aside>',
    ],
    [
      '````ad-note\n```ad-quote\ntitle:\nA\n```\n````',
      '<Aside kind="note" title="Note"><Aside kind="quote"><p>A</p></Aside></Aside>',
    ],
    [
      '```statblock\nlayout: Basic\nname: Hound\nsize: Small\ntype: beast\nac: !!int "12"\nluck_points: 3\nsaves:\n  - dex: 2\nactions:\n  - name: Bite\n    desc: It *hurts*.\n```',
      '<StatBlock name="Hound" id="hound"><p><em>Small, beast</em></p><p><strong>AC</strong> 12<br><strong>Luck points</strong> 3<br><strong>Saves</strong> Dex 2</p><p><strong>Actions</strong></p><p><strong><em>Bite.</em></strong> It <em>hurts</em>.</p></StatBlock>',
    ],
    [
      '```statblock\nname: Ox\nstats: [18, 9, 16, 2, 9, 4]\n```',
      `<StatBlock name="Ox" id="ox">${grid([
        ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'],
        [18, 9, 16, 2, 9, 4],
      ])}</StatBlock>`,
    ],
    [
      '| [[a|B]] |\n|-|\n| **[[a|c]]** \\| d |',
      grid([['<a href="a.html">B</a>'], ['<strong><a href="a.html">c</a></strong> | d']]),
    ],
    ['```ad-statblock\ntitle: Elk\nA\n```', '<StatBlock name="Elk" id="elk"><p>A</p></StatBlock>'],
  ])('%j', gives);

  test.each([
    [
      '```statblock\nmonster: Ogre\n```',
      1,
      'bestiary',
      '<StatBlock name="Ogre" id="ogre"></StatBlock>',
    ],
    [
      '```statblock\nname: A\nhp: [1\n```',
      3,
      'YAML',
      '<pre><code class="language-statblock">name: A hp: [1 </code></pre>',
    ],
    [
      '```dataview\nLIST\n```',
      1,
      'its result',
      '<pre><code class="language-dataview">LIST </code></pre>',
    ],
    ['`= this.cost`', 1, 'its result', '<p><code>= this.cost</code></p>'],
  ])('%j is reported', warns);

  test('a message from inside a fence has its own line', async () => {
    expect((await read('A\n\n```ad-note\ntitle: B\n\n[c](gone.md)\n```')).at).toEqual([
      'a.md:6 link-dead',
    ]);
  });
});

test('a picture that Google Docs embeds has a file; other `data:` addresses are removed', async () => {
  const address = `data:image/png;base64,${png.toString('base64')}`;
  const { messages } = await read(`![][one]\n\n[A](data:text/html,a)\n\n[one]: <${address}>`);
  expect(messages.map(({ rule }) => rule)).toEqual(['missing-alt', 'html-removed']);
  expect(messages[0].message).toMatch(/^`data:image\/png…` has no alt/);
  expect(Buffer.from(embeddedFile(address))).toEqual(png);
});

describe('what sites add to a line', () => {
  test.each([
    ['++ctrl+page-up++', '<p><kbd>Ctrl</kbd>+<kbd>Page up</kbd></p>'],
    ['a || b || c, by Hob (@hob)', '<p>a || b || c, by Hob (@hob)</p>'],
    ['Press ++"Roll"++.', '<p>Press <kbd>Roll</kbd>.</p>'],
    ['C++ or C++, ++2++ and Rank++a++', '<p>C++ or C++, ++2++ and Rank++a++</p>'],
    ['> [!TIP|style:flat|label:Tides]\n> A', '<Aside kind="tip" title="Tides"><p>A</p></Aside>'],
    ['<div>\n  ## Eels\n  *Wet*\n</div>', '<div><h2 id="eels">Eels</h2><p><em>Wet</em></p></div>'],
    [
      '<table><tr><td># met</td></tr></table>',
      '<table><tbody><tr><td># met</td></tr></tbody></table>',
    ],
  ])('%j', gives);

  test.each([
    ['{!eels.md!}', 'not copied in'],
    ['{@creature eel}', 'Foundry or 5etools'],
    ['@UUID[Actor.a1]{Hob}', 'Foundry or 5etools'],
    ['[=3/5]', 'progress bar'],
    ['!!! ad-note Tides', ':::aside'],
    ['(@eel) An eel.', "example's label"],
  ])('%s is shown with a warning', (text, advice) => warns(text, 1, advice, `<p>${text}</p>`));
});

test("Docsify's id for a heading with an ampersand leads there", () =>
  gives(
    '## Eels & oars\n[A](?id=eels-amp-oars)',
    '<h2 id="eels--oars">Eels &amp; oars</h2><p><a href="a.html#eels--oars">A</a></p>',
  ));
