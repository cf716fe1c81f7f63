import { describe, expect, test } from 'vitest';
import { png } from '../../import/docx.ts';
import { read } from '../../support/manuscript.ts';
import { gives, grid, rolled, warns } from './expect.ts';

describe('plugins', () => {
  test('an encounter is its creatures, whose numbers roll', async () => {
    const text =
      '| d2 | Met |\n|-|-|\n| 1 | `encounter: 2d4: Eel, 3: Heron` |\n| 2 | A `encounter: 1: Hag` |';
    expect((await rolled(text)).rows).toEqual(['2d4 Eel, 3 Heron', 'A Hag']);
    const { book } = await read(text);
    expect(book.tables[0].rows[0].cells[0][0]).toMatchObject({ dice: '2d4', rolled: true });
  });

  test.each(['$=await dv.view("a")', '=[[Mire]].depth', '=round(this.hp / 2)', 'boxes: 2/6'])(
    '`%s` is said not to be worked out',
    (code) => warns(`\`${code}\``, 1, 'Write its result', `<p><code>${code}</code></p>`),
  );

  test('a formula is only code', () => gives('`=SUM(A1:A4)`', '<p><code>=SUM(A1:A4)</code></p>'));

  test.each(['<%*\nconst depth = 3;\n%>', '```col\nA\n```'])('%j gets a warning', async (text) => {
    expect((await read(text)).at).toEqual(['a.md:1 foreign-syntax']);
  });

  test('a range of numbers is a die', () => gives('`dice: 1d[3-8]`', '<p>1d6+2</p>'));

  test('a call on a column of “Results” reads as the name of its table', async () => {
    const { html } = await read(
      '`dice: [[a#^sky]]`\n\n## Weather\n\n| d2 | Result |\n|-|-|\n| 1 | Fog |\n| 2 | Rain |\n^sky',
    );
    expect(html).toContain('>Weather</a></Dice>');
  });
});

describe('a stat block', () => {
  const trait = (desc) =>
    `\`\`\`statblock\nname: Eel\ntraits:\n  - name: Bite\n    desc: ${JSON.stringify(desc)}\n\`\`\``;
  const block = (html) =>
    `<StatBlock name="Eel" id="eel"><p><strong><em>Bite.</em></strong> ${html}</StatBlock>`;

  test.each([
    ['dice: d20+2 (+2), for dice: 1d6|avg|noform.', 'd20+2 (+2), for 1d6.</p>'],
    ['Hit dice: 2d8 (9)', 'Hit dice: 2d8 (9)</p>'],
    [
      'One of:\n\n- Hold\n- Drag\n\nThen dive.',
      'One of:</p><ul><li>Hold</li><li>Drag</li></ul><p>Then dive.</p>',
    ],
  ])('reads the description %j', (desc, html) => gives(trait(desc), block(html)));

  test('names a line of its own for a mistake deep in a description', async () => {
    const { at } = await read(trait(`${'A\n\n'.repeat(9)}[[Nowhere]]`));
    expect(at).toEqual(['a.md:1 link-dead']);
  });
});

test.each(['![[map.png#right|Mire|40]]', '![Mire|40](map.png)', '![Mire | 40x30](map.png)'])(
  '%s is a picture with a width',
  async (text) => {
    const { html, at } = await read(text, { 'map.png': png });
    expect([html, at]).toEqual([expect.stringMatching(/^<Art .*alt="Mire" width="40"/), []]);
  },
);

test.each([' |', ' |  |'])('a blank header %j may be short of cells', (header) =>
  gives(
    `> [!info] Hob\n>\n> ${header}\n> ---|---|\n> Age | 40 |\n> Trade | Eeler |`,
    `<Aside kind="info" title="Hob">${grid([[], ['Age', '40'], ['Trade', 'Eeler']]).replace(/<thead>.*<\/thead>/, '')}</Aside>`,
  ),
);
