import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { toString } from 'hast-util-to-string';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { importDocx } from '../../src/import/index.ts';
import { ImportError } from '../../src/import/package.ts';
import { folder, rollfold } from '../support/book.ts';
import { cell, docx, item, p, picture, png, run, styled, table } from './docx.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { loadPath } from '../support/manuscript.ts';

const bold = '<w:b/>';
const footnote = '<w:r><w:footnoteReference w:id="2"/></w:r>';
const bookmark = (name) => `<w:bookmarkStart w:name="${name}"/>`;
const link = (name, words) => `<w:hyperlink w:anchor="${name}">${run(words)}</w:hyperlink>`;

async function imported(...blocks) {
  const { files, notes } = await importDocx(docx(blocks), 'Draft', nodeHost.pictures);
  const own = Object.fromEntries(files);
  return { files: own, notes, load: () => loadBook(memorySource(own), nodeHost) };
}

async function chapter(...blocks) {
  const { files, ...rest } = await imported(styled('Kop1', 'A'), ...blocks);
  return { text: files['01-a.md'].replace('# A\n\n', '').trim(), files, ...rest };
}

test('a document becomes chapters and settings, and its links still lead somewhere', async () => {
  const { files, notes, load } = await imported(
    styled('Title', 'The Mire'),
    styled('Subtitle', 'A wet: crawl'),
    styled('TOC1', link('_Toc1', 'Arrival 1')),
    styled('Kop1', bookmark('_Toc1') + run('Arrival', bold)),
    p(run('See ') + link('_h.1', 'eels') + run(' and ') + link('Bite', 'this') + footnote),
    p(''),
    styled('Kop1', 'Bêtes & Co'),
    styled('Room', bookmark('_h.1') + run('Eels')),
    p(
      bookmark('Bite') +
        `<w:hyperlink r:id="web">${run('Web', '<w:u w:val="single"/>')}</w:hyperlink>`,
    ),
  );
  expect(files).toEqual({
    'book.yaml': 'version: 1\ntitle: The Mire\nsubtitle: "A wet: crawl"\nlanguage: en-GB\n',
    '01-arrival.md':
      '# Arrival\n\nSee [eels](02-bêtes-co.md#eels) and [this](02-bêtes-co.md#bite)[^1]\n\n[^1]: At low tide.\n',
    '02-bêtes-co.md': '# Bêtes & Co\n\n## Eels\n\n<a id="bite"></a>[Web](https://example.com/)\n',
  });
  expect(notes).toEqual([expect.stringContaining('contents')]);
  expect((await load()).messages).toEqual([]);
});

test('a lone top heading is the title, and large type stands in for heading styles', async () => {
  const big = (words, size) => p(run(words, `<w:sz w:val="${size}"/>`));
  const body = p('Words enough to be the text of the document.');
  const { files, notes } = await imported(
    big('Mire', 48),
    big('One', 32),
    body,
    big('Two', 32),
    p(run('Eels', bold)),
    body,
  );
  expect(Object.keys(files)).toEqual(['book.yaml', '01-one.md', '02-two.md']);
  expect([files['book.yaml'], files['02-two.md']]).toEqual([
    expect.stringContaining('title: Mire'),
    expect.stringContaining('\n## Eels\n'),
  ]);
  expect(notes).toEqual([expect.stringContaining('No heading styles')]);
});

describe('text', () => {
  const box = `<w:txbxContent>${p(run('Damp', bold))}${p('Wet.')}</w:txbxContent>`;
  test.each([
    [
      'emphasis',
      [p(run('Hit: ', bold) + run('hard', '<w:i/>') + run('er', '<w:i/>'))],
      '**Hit:** *harder*',
    ],
    [
      'lists',
      [item('A', 2), item('B', 1, 1), p('Between'), item('C', 2), p('• D'), p('• E')],
      '1. A\n   - B\n\nBetween\n\n2. C\n\n- D\n- E',
    ],
    ['a quote', [styled('Quote', 'Run.')], '> Run.'],
    [
      'a field',
      [p(run('Table ') + `<w:fldSimple w:instr="SEQ">${run('4')}</w:fldSimple>`)],
      'Table 4',
    ],
    [
      'a text box',
      [
        p(
          run('A') +
            `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict><v:shape><v:textbox>${box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
        ),
      ],
      'A\n\n:::aside[Damp]\nWet.\n:::',
    ],
    [
      'a picture',
      [p(picture('A map')), styled('Caption', 'The mire')],
      '![A map](pictures/picture-1.png "The mire")',
    ],
  ])('%s', async (_, blocks, expected) => {
    expect(await chapter(...blocks)).toMatchObject({ text: expected, notes: [] });
  });

  test.each([
    [
      'Tracked',
      `<w:ins>${run('New')}</w:ins><w:del><w:r><w:delText>Old</w:delText></w:r></w:del>`,
      'New',
    ],
    [
      'Comments',
      `${run('Hard')}<w:r><w:commentReference w:id="1"/></w:r>`,
      'Hard\n\n<!-- Too hard – cut? -->',
    ],
    ['“Trap”', run('Door') + run('Trap', '<w:vanish/>'), 'Door'],
    [
      'equation',
      '<m:oMath><m:f><m:num><m:t>HD+1</m:t></m:num><m:den><m:t>2</m:t></m:den></m:f></m:oMath>',
      '(HD+1)/2',
    ],
    ['alt text', picture(''), '![](pictures/picture-1.png)'],
    ['no bookmark', link('gone', 'There'), 'There'],
  ])('says %s', async (said, inner, text) => {
    expect(await chapter(p(inner))).toMatchObject({ text, notes: [expect.stringContaining(said)] });
  });

  test("an author's words stay words, whatever they look like", async () => {
    const scraps = [
      ...'*_#|<>[]{}$^%\\:!?-+=~`& a1.',
      ':::',
      '{{a}}',
      '\\page',
      '$x$',
      ':dice[d6]',
      '^a^',
      '!!! note',
      '%%',
      ' :: ',
      '==x==',
      '[[x]]',
      '![[x.png]]',
      ':smile:',
      'a:: b',
      '(a:: b)',
      '///',
    ];
    const words = fc
      .array(fc.constantFrom(...scraps), { minLength: 1, maxLength: 6 })
      .map((parts) => `${parts.join('')} z`);
    const lines = await fc.sample(words, { seed: 17, numRuns: 400 });
    const { chapters } = await (await chapter(...lines.map((line) => p(line)))).load();
    const shown = chapters[0].tree.children.filter(({ tagName }) => tagName === 'p').map(toString);
    expect(shown).toEqual(lines.map((line) => line.replace(/ +/g, ' ').trim()));
  });
});

describe('tables', () => {
  const rolled = async ({ load }) => {
    const { tables, messages } = await load();
    expect(messages).toEqual([]);
    return tables.map(({ title, dice, rows }) => `${title} ${dice} ${rows.length}`);
  };

  test('with a caption, automatic numbers and paragraphs in a cell', async () => {
    const result = await chapter(
      styled('Caption', 'Gifts'),
      table(
        [run('d2', bold), run('Gift', bold)],
        [item('', 3), p('A | B') + p('C')],
        [item('', 3), 'D'],
      ),
    );
    expect(result.text).toContain('| d2 | Gift');
    expect(result.text).toMatch(/\| 1 +\| A \\\| B<br>C \|/);
    expect(await rolled(result)).toEqual(['Gifts d2 2']);
  });

  test('with merged cells and a footnote', async () => {
    const result = await chapter(
      table(
        ['d3', 'Hot', 'Cold'],
        ['1', cell(run('Calm') + footnote, '<w:gridSpan w:val="2"/>')],
        ['2', cell('Sun', '<w:vMerge w:val="restart"/>'), 'Snow'],
        ['3', cell('', '<w:vMerge/>'), 'Fog'],
      ),
    );
    expect(result.text).toMatch(
      /<td colspan="2">\n\nCalm\[\^1\]\n\n<\/td>.*<td rowspan="2">Sun<\/td>/s,
    );
    expect(await rolled(result)).toEqual(['A d3 3']);
  });
});

describe('bad input', () => {
  test('a small file that unpacks past the limit is refused', async () => {
    const bytes = docx([p('A')], { 'word/header1.xml': new Uint8Array(31 * 2 ** 20) });
    await expect(importDocx(bytes, 'A', nodeHost.pictures)).rejects.toThrow(
      'over the limit of 30 MB',
    );
  });

  test('a damaged file is imported or refused, and never throws otherwise', async () => {
    const whole = docx([styled('Kop1', 'A'), table(['a', 'b']), p(picture('A') + footnote)]);
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
        const outcome = await importDocx(whole.with(at, byte), 'A', nodeHost.pictures).catch(
          (error) => error,
        );
        expect(outcome instanceof ImportError || outcome.files?.has('book.yaml')).toBe(true);
      }),
      { seed: 17, numRuns: 60 },
    );
    await expect(importDocx(Buffer.from('Plain words'), 'A', nodeHost.pictures)).rejects.toThrow(
      'not a .docx',
    );
    await expect(importDocx(docx([p('')]), 'A', nodeHost.pictures)).rejects.toThrow('no text');
  });
});

test('the command writes a book once, and overwrites nothing', async () => {
  const cwd = folder({ 'My Zine.docx': docx([p(picture('A map'))]) });
  expect((await rollfold(['import', 'My Zine.docx', 'zine'], { cwd })).stdout).toContain(
    'check zine',
  );
  expect(readdirSync(path.join(cwd, 'zine'))).toEqual(['01-my-zine.md', 'book.yaml', 'pictures']);
  expect(readFileSync(path.join(cwd, 'zine/pictures/picture-1.png'))).toEqual(png);

  const again = await rollfold(['import', 'My Zine.docx', 'zine'], { cwd });
  expect([again.code, again.stderr]).toEqual([1, expect.stringContaining('Nothing was written')]);
  await expect(loadPath(path.join(cwd, 'My Zine.docx'))).rejects.toThrow('rollfold import');
});

test('a bookmark between paragraphs leads to the heading after it, in its own chapter', async () => {
  const { files } = await imported(
    styled('Kop1', 'Road'),
    p(link('bog', 'On')),
    bookmark('bog'),
    styled('Kop1', 'The Bog'),
  );
  expect([files['01-road.md'], files['02-the-bog.md']]).toEqual([
    '# Road\n\n[On](02-the-bog.md#the-bog)\n',
    '# The Bog\n',
  ]);
});

describe('what Word does not show', () => {
  const vanish = (inner) => inner.replace('<w:r>', '<w:r><w:rPr><w:vanish/></w:rPr>');
  const box = `<w:r><w:pict><v:shape><v:textbox><w:txbxContent>${p('LEAK')}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`;
  const row = (mark) => table(['LEAK', 'LEAK']).replace('<w:tr>', `<w:tr><w:trPr>${mark}</w:trPr>`);

  test.each([
    [styled('GM', 'LEAK'), 'hidden text “LEAK”'],
    [p(run('LEAK', '<w:rStyle w:val="Unseen"/>')), 'hidden text “LEAK”'],
    [p(vanish(picture('LEAK'))), 'hidden picture'],
    [p(picture('LEAK').replace('<wp:docPr', '<wp:docPr hidden="1"')), 'hidden picture'],
    [p(vanish(footnote)), 'hidden footnote'],
    [p(vanish(box)), 'hidden text “LEAK”'],
    [p(`<w:del>${box}</w:del>`), 'deletions are out'],
    [p(`<w:moveFrom>${run('LEAK')}</w:moveFrom>`), 'deletions are out'],
    [row('<w:hidden/>'), 'hidden text'],
  ])('is left out, and listed: %#', async (block, said) => {
    const { text, files, notes } = await chapter(p('Open'), block);
    expect([text, Object.keys(files)]).toEqual(['Open', ['book.yaml', '01-a.md']]);
    expect(notes.join()).toContain(said);
  });

  test('unless the words undo their style', async () => {
    expect((await chapter(styled('GM', run('Open', '<w:vanish w:val="0"/>')))).text).toBe('Open');
  });

  test('is cut off a cropped picture', async () => {
    const { files } = await chapter(p(picture('Map', '<a:srcRect l="25000" r="50000" b="-10"/>')));
    const pictures = Object.keys(files).filter((name) => name.startsWith('pictures/'));
    expect(pictures).toHaveLength(1);
    expect(await nodeHost.pictures.measure(files[pictures[0]])).toMatchObject({
      width: 10,
      height: 40,
    });
  });
});

test("a secret's mark typed in Word, or the style Secret, is a secret", async () => {
  const { files } = await imported(
    styled('Kop1', 'Mill :secret[LEAK]'),
    p(run('Open :secret[LEAK ') + run('LEAK', bold) + run('].')),
    ...[':::secret', 'LEAK', ':::'].map((line) => p(line)),
    styled('Secret', 'LEAK'),
  );
  const book = await loadBook(memorySource(files), nodeHost, { players: true });
  expect(book.messages).toEqual([]);
  expect(
    book.chapters.map(({ file, tree }) => [file, toString(tree).split(/\s+/).join(' ').trim()]),
  ).toEqual([['01-mill.md', 'Mill Open.']]);
});

const ink = (colour) => `<w:color w:val="${colour}"/>`;
const shade = (colour) => `<w:shd w:val="clear" w:fill="${colour}"/>`;
const forPlayers = async (...blocks) => {
  const { files, notes } = await imported(styled('Kop1', 'Mill'), ...blocks);
  const { chapters, messages } = await loadBook(memorySource(files), nodeHost, { players: true });
  expect(messages).toEqual([]);
  const words = toString(chapters[0].tree).split(/\s+/).join(' ').trim();
  return { files, notes: notes.join(), words };
};

test.each([
  ['white', ink('FFFFFF')],
  ['nearly white', ink('FAFAFA')],
  ['the colour of its shading', ink('AA0000') + shade('AA0000')],
  ['blacked out', '<w:highlight w:val="black"/>'],
  ['of one point', '<w:sz w:val="2"/>'],
  ['in the style Secret', '<w:rStyle w:val="Secret"/>'],
])('text that is %s is kept for the referee, and listed', async (_, format) => {
  const { files, notes, words } = await forPlayers(
    p(run('A kind man') + run(' who ', format) + run('kills', bold + format) + run('.')),
    p(run('Eels.', format)),
  );
  expect(words).toBe('Mill A kind man.');
  expect(files['01-mill.md']).toMatch(/who \*\*kills[^]*Eels/);
  expect(notes).toContain('“who kills” was invisible');
});

test('white text on a dark ground is public', async () => {
  const white = (words) => run(words, ink('FFFFFF'));
  const { words } = await forPlayers(
    p(white('Banner'), shade('000000')),
    table([cell(white('Name'), shade('203040')), 'Home'], ['Ann', cell(white('LEAK'))]),
  );
  expect(words).toMatch(/^Mill Banner Name ?Home Ann$/);
});

test.each([
  [4, 'a) One b) Two'],
  [5, 'I. One II. Two'],
  [6, 'Room 1: One Room 2: Two'],
])('list %i keeps its labels', async (list, words) => {
  const { load } = await chapter(item('One', list), item('Two', list));
  const [{ tree }] = (await load()).chapters;
  expect(toString(tree).replace(/\s+/g, ' ').trim()).toBe(`A ${words}`);
});
