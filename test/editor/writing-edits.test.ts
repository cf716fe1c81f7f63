import { EditorState } from '@codemirror/state';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlineOf } from '../../src/editor/pipeline/outline.ts';
import { withChanges } from '../../src/editor/state/files.ts';
import { readOpening, writeOpening } from '../../src/editor/writing/blocks/attributes.ts';
import {
  canMove,
  hasSecretInTitle,
  neighbourOf,
  withChapter,
  withChapterAt,
  withoutChapter,
  withTitle,
} from '../../src/editor/writing/chapters/edits.ts';
import {
  hasSecretsByPlace,
  keepingSecrets,
} from '../../src/editor/writing/chapters/keep-secrets.ts';
import { withMatter } from '../../src/editor/writing/chapters/matter.ts';
import { matchesIn, patternOf, replaced } from '../../src/editor/writing/find/search.ts';
import { cellsIn, tableOf } from '../../src/editor/writing/paste/cells.ts';
import { markdownFrom } from '../../src/editor/writing/paste/rich-text.ts';
import * as table from '../../src/editor/writing/tables/commands.ts';
import { asCell, gridOf, readGrid, writeGrid } from '../../src/editor/writing/tables/grid.ts';
import { diceFor, numbered } from '../../src/editor/writing/tables/numbering.ts';
import { toggleEmphasis, toggleLineStyle } from '../../src/editor/writing/text/formatting.ts';
import { chapterLanguage } from '../../src/editor/writing/text/language.ts';
import { load, read } from '../support/manuscript.ts';

/** Runs commands on a text whose selection is `«…»`, or whose cursor is `¦`, and marks the result alike. */
function after(marked, ...commands) {
  const anchor = marked.search(/[«¦]/);
  const head = marked.includes('»') ? marked.indexOf('»') - 1 : anchor;
  const doc = marked.replace(/[«»¦]/g, '');
  let state = EditorState.create({ doc, selection: { anchor, head }, extensions: chapterLanguage });
  for (const command of commands) {
    if (!command({ state, dispatch: (done) => (state = done.state) })) return false;
  }
  const [text, { from, to }] = [state.doc.toString(), state.selection.main];
  return text.slice(0, from) + (from === to ? '¦' : `«${text.slice(from, to)}»`) + text.slice(to);
}

describe('formatting', () => {
  const [bold, italic] = [toggleEmphasis('bold'), toggleEmphasis('italic')];
  // prettier-ignore
  it.each([
    ['A« big »eel', bold, 'A **«big»** eel'],
    ['A **«big»** eel', bold, 'A «big» eel'],
    ['A **«big»** eel', italic, 'A ***«big»*** eel'],
    ['A b¦ig eel', italic, 'A *b¦ig* eel'],
    ['A ¦', bold, 'A **¦**'],
    ['A **¦**', bold, 'A ¦'],
    ['A **¦**', italic, 'A ***¦***'],
    ['A **big¦**', bold, 'A **big**¦'],
    ['A **big ¦**', bold, 'A **big** ¦'],
    ['«- One\n\n## Two»', bold, '- **«One**\n\n## **Two»**'],
    ['- E¦el', toggleLineStyle('heading'), '## E¦el'],
    ['## E¦el', toggleLineStyle('heading'), 'E¦el'],
    ['«Eel\nPike\n»Rest', toggleLineStyle('numbers'), '1. «Eel\n2. Pike\n»Rest'],
  ])('%j', (marked, command, result) => expect(after(marked, command)).toBe(result));
});

describe('a table', () => {
  const keyed = (key) => table.tableKeys.find((each) => each.key === key);
  const [tab, backTab, enter] = [keyed('Tab').run, keyed('Tab').shift, keyed('Enter').run];
  const tight = (text) => text && text.replace(/ +/g, ' ').replace(/-+/g, '-');
  const d2 = '|d2|Find|\n|-|:-|\n|1|Eel|\n|2|Pi¦ke|';
  const head = (die) => `| ${die} | Find |\n| - | :- |\n`;

  // prettier-ignore
  it.each([
    ['gains a row and a face', d2, [tab], `${head('d3')}| 1 | Eel |\n| 2 | Pike |\n| 3 | ¦ |`],
    ['lets go from an empty last row', `${d2}\n`, [tab, tab], `${head('d2')}| 1 | Eel |\n| 2 | Pike |\n\n¦`],
    ['does so for Enter too', `${d2}\n\nNext`, [enter, enter], `${head('d2')}| 1 | Eel |\n| 2 | Pike |\n\n¦\n\nNext`],
    ['keeps a die that is being filled in', d2.replace('d2', 'd20'), [tab], `${head('d20')}| 1 | Eel |\n| 2 | Pike |\n| 3 | ¦ |`],
    ['goes back', d2, [backTab, backTab], `${head('d2')}| 1 | «Eel» |\n| 2 | Pike |`],
    ['moves a result, not its key', d2, [table.moveRow(-1)], `${head('d2')}| 1 | «Pike» |\n| 2 | Eel |`],
    ['is renumbered', d2, [table.numberFor('d6')], `${head('d6')}| 1–3 | Eel |\n| 4–6 | «Pike» |`],
    ['grows for pasted cells', d2, [table.fillCells([['A'], ['B']])], `${head('d3')}| 1 | Eel |\n| 2 | «A» |\n| 3 | B |`],
    ['gains keys, and keeps prices', '|Cost|A|\n|-|-|\n|5|¦x|\n|9|y|', [table.numberFor('d2')], '| d2 | Cost | A |\n| - | - | - |\n| 1 | 5 | «x» |\n| 2 | 9 | y |'],
    ['stays in its quotation', '> |a¦|b|\n> |-|-|\n> |`x|y`|[[N|w]] \\||', [tab], '> | a | «b» |\n> | - | - |\n> | `x|y` | [[N|w]] \\| |'],
    ['leaves what follows it', ':::cards\n|a¦|b|\n|-|-|\n|x|y|\n^id\n:::', [tab], ':::cards\n| a | «b» |\n| - | - |\n| x | y |\n^id\n:::'],
    ['takes a plain Enter at a line’s end', '|a|b|\n|-|-|¦', [enter], false],
    ['is left alone with merged cells', '|a¦|b|\n|-|-|\n|x||', [tab], false],
    ['is left alone in code', '```\n|a¦|b|\n|-|-|\n```', [tab], false],
  ])('%s', (_, marked, commands, result) => expect(tight(after(marked, ...commands))).toBe(result));

  it('is found whole, however little of it has been parsed', () => {
    const rows = Array.from({ length: 900 }, (_, at) => `| ${at + 1} | Thing |`).join('\n');
    const text = after(`| d900 | Find |\n|-|-|\n${rows.replace('Thing', 'Th¦ing')}`, tab);
    expect([text.split('\n').length, tight(text).split('\n')[3]]).toEqual([902, '| 2 | «Thing» |']);
  });

  it('keeps every cell when it is tidied', () => {
    const cell = fc
      .string({ unit: fc.constantFrom('a', ' ', '|', '\n', '*', '語', '-', ':') })
      .map(asCell);
    const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
    fc.assert(
      fc.property(rows, (all) => void expect(readGrid(writeGrid(gridOf(all))).rows).toEqual(all)),
      { seed: 1 },
    );
  });

  it.each([3, 7, 12])(
    'of %i rows rolls, without a message, on each die that is offered',
    async (length) => {
      const grid = gridOf([
        ['Find'],
        ...Array.from({ length }, (_, at) => [`Thing ${'abcdefghijkl'[at]}`]),
      ]);
      for (const dice of diceFor(length)) {
        const { book, at } = await read(writeGrid(numbered(grid, dice)).join('\n'));
        expect([book.tables[0]?.dice, book.tables[0]?.rows.length, at]).toEqual([dice, length, []]);
      }
    },
  );
});

describe('pasting', () => {
  it('reads a spreadsheet’s cells, and not an indented list', () => {
    expect(tableOf(cellsIn('1\t"Two\nlines"\n2\ta|b\n')).rows).toEqual([
      ['d2', 'Result'],
      ['1', 'Two<br />lines'],
      ['2', 'a\\|b'],
    ]);
    expect(cellsIn('Who\tSays\nAnn\t"Hush"')).toEqual([
      ['Who', 'Says'],
      ['Ann', '"Hush"'],
    ]);
    expect([cellsIn('\tOne\n\tTwo'), cellsIn('•\tOne\n•\tTwo'), cellsIn('A\n\tB')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  // prettier-ignore
  it.each([
    ['Google Docs', '<b style="font-weight:normal"><h2><span>Bog</span></h2><p><span style="font-weight:700">Wet </span><span style="font-style:italic">feet</span></p><ul><li><p>A</p></li><li><p>B</p></li></ul></b>', '## Bog\n\n**Wet** *feet*\n\n- A\n- B'],
    ['Word', '<style>p{}</style><p style="mso-list:l0"><span style="mso-list:Ignore">1.<span> </span></span>Eel<o:p></o:p></p>\n<p style="mso-list:l0"><span style="mso-list:Ignore">2.</span>Pike</p>', '1. Eel\n2. Pike'],
    ['a web page', '<p><a href="https://example.com/a">Out</a>, <a href="javascript:x()">in</a> {2*3}<script>x()</script></p><ol start=3><li>C</li></ol>', '[Out](https://example.com/a), in \\{2\\*3}\n\n3. C'],
  ])('from %s', (_, html, markdown) => expect(markdownFrom(html, {})).toBe(markdown));
});

it('a block’s opening keeps what the form doesn’t know', () => {
  const written = ':::aside[A [b] c]{#top .wide kind="two words" off} rest';
  expect(writeOpening(readOpening(written))).toBe(written);
});

// prettier-ignore
it.each([
  [{ text: 'eel' }, '$1', 'Eel’s steel eel', '$1’s st$1 $1'],
  [{ text: "eel's", matchCase: true }, 'x', 'Eel’s eel’s', 'Eel’s x'],
  [{ text: 'é', wholeWords: true }, 'x', 'é été', 'x été'],
  [{ text: '(\\d)gp|z*', isPattern: true }, '$1 sp', '5gp\n7gp', '5 sp\n7 sp'],
])('replaces %j', (query, replacement, text, result) => {
  const matches = [...matchesIn('', text, patternOf(query))];
  expect(replaced(text, matches, replacement, query.isPattern)).toBe(result);
});

describe('chapters', () => {
  const opened = async (files) => ({
    files: new Map(Object.entries(files)),
    book: outlineOf(await load(files)),
  });
  async function changed(open, changes) {
    const files = Object.fromEntries(withChanges(open.files, changes));
    const { chapters, messages, title } = await load(files);
    expect(messages).toEqual([]);
    return { files, title, order: chapters.map(({ title }) => title).join() };
  }
  const nested = {
    'a.md': '# A',
    'b.md': '# B',
    'b/c.md': '# C',
    'd.md': '# D',
    'e.md': '---\ndraft: true\n---\nE',
  };

  it('are renamed, and every kind of link follows', async () => {
    const links = (file, name, slug, id) =>
      `# Z\n\n[a](../${file}#finds) [b](<../${file}>) [c][r] [[${name}#Finds|d]] [e](../${file}#${id}) [f](z.md)\n\n::roller[${slug}/finds]\n\n\`[g](../01-old-mill.md)\`\n\n[r]: ../${file}\n`;
    const open = await opened({
      'book.yaml': '# Mine\ntitle: T\n',
      '01-old-mill.md': '# Old mill\n\n## Finds\n\n|d2|A|\n|-|-|\n|1|x|\n|2|y|\n',
      'part/z.md': links('01-old-mill.md', 'Old mill', 'old-mill', 'old-mill'),
    });
    const { files, order } = await changed(
      open,
      withTitle(open, '01-old-mill.md', 'Zoo keep', true).changes,
    );
    expect(files['part/z.md']).toBe(links('01-zoo-keep.md', 'Zoo keep', 'zoo-keep', 'zoo-keep'));
    expect([order, files['book.yaml']]).toEqual([
      'Zoo keep,Z',
      '# Mine\ntitle: T\nchapters:\n  - 01-zoo-keep.md\n  - part/z.md\n',
    ]);
  });

  // prettier-ignore
  it.each(['# Old {#top}\nText', 'Text', '---\ntitle: Old # kept\n---\n# Old\n', '---\norder: 1\n---\nText', '+++\ntitle = "Old"\n+++\nText', 'Old\n===\n', '## Old\nText'])(
    'take a new title from %j', async (text) => {
      const open = await opened({ 'old.md': text });
      const { files, order } = await changed(open, withTitle(open, 'old.md', 'No. #1: *new*', false).changes);
      expect([order, Object.keys(files)]).toEqual(['No. #1: *new*', ['old.md']]);
    },
  );

  const secret = (title) => `---\nsecret: true\n---\n# ${title}\n`;
  // prettier-ignore
  it.each([
    ['the chapter above is deleted', { 'gm.md': secret('GM'), 'gm/plot.md': '# Plot' }, (open) => withoutChapter(open, 'gm.md')],
    ['its folder’s head is renamed', { 'gm/gm.md': secret('GM'), 'gm/plot.md': '# Plot' }, (open) => withTitle(open, 'gm/gm.md', 'Lore', true).changes],
    ['its `parent` is renamed', { 'gm.md': secret("Hag's lair"), 'plot.md': "---\nparent: Hag's lair\n---\n# Plot" }, (open) => withTitle(open, 'gm.md', 'Lore', false).changes],
    ['a list of chapters replaces its navigation', { 'SUMMARY.md': '- [A](a.md)\n- [GM](gm.md)\n  - [Plot](plot.md)', 'gm.md': secret('GM'), 'plot.md': '# Plot' }, (open) => withChapterAt(open, 'a.md', 'after', 'gm.md')],
    ['a new chapter takes the head’s place', { 'gm/gm.md': secret('GM'), 'gm/plot.md': '# Plot' }, (open) => withChapter(open, 'GM', 'a.md').changes, ['A', 'GM']],
    ['another takes its `parent`’s title', { 'gm.md': secret('GM'), 'plot.md': '---\nparent: GM\n---\n# Plot' }, (open) => withTitle(open, 'a.md', 'GM', false).changes, ['GM']],
    ['the chapter above, of the referee’s edition, is deleted', { 'editions/referee/edition.yaml': 'title: R\n', 'editions/open/edition.yaml': 'title: O\n', 'gm.md': '---\neditions: [referee]\n---\n# GM', 'gm/plot.md': '# Plot' }, (open) => withoutChapter(open, 'gm.md')],
    ['a list leaves out the Hugo section that holds them back', { 'gm/_index.md': '---\ncascade: { draft: true }\n---\n', 'gm/plot.md': '# Plot' }, (open) => withChapterAt(open, 'a.md', 'after', 'gm/plot.md')],
    ['their front matter is TOML', { 'gm.md': secret('GM'), 'gm/plot.md': '+++\n[extra]\nsecret = false\n+++\n# Plot' }, (open) => withoutChapter(open, 'gm.md')],
    ['their own flag is empty', { 'gm.md': secret('GM'), 'gm/plot.md': '---\nsecret:\n---\n# Plot' }, (open) => withoutChapter(open, 'gm.md')],
    ['they lose the name that Jekyll hides', { '_config.yml': 'defaults:\n- scope: { path: plot.md }\n  values: { published: false }\n', 'plot.md': '# Plot' }, (open) => withTitle(open, 'plot.md', 'Lore', true).changes],
  ])('that are secret by their place stay so when %s', async (_, files, change, shown = ['A']) => {
    const open = await opened({ 'book.yaml': 'title: T\n', 'a.md': '# A', ...files });
    const players = async (changes) =>
      (await load(Object.fromEntries(withChanges(open.files, changes)), [], { players: true })).chapters;
    const titles = async (changes) => (await players(changes)).map(({ title }) => title);
    expect([await titles({}), hasSecretsByPlace(open.book)]).toEqual([['A'], true]);
    const publicAfter = async (changes) => (await players(changes)).map(({ file }) => file);
    expect(await titles(await keepingSecrets(open, change(open), publicAfter))).toEqual(shown);
    // As when the settings give no book for the moment.
    if (open.book.editions.length === 1)
      expect(await titles(await keepingSecrets(open, change(open), async () => undefined))).toEqual(shown);
  });

  it('are not renamed by a form where that would publish part of the title', () => {
    const texts = ['# Reeve :secret[the lich]\n', '# Reeve\n\n## The :secret[lich]\n', 'Text'];
    expect(texts.map(hasSecretInTitle)).toEqual([true, false, false]);
  });

  it('keep the name of a file that nests its siblings', async () => {
    const { book } = await opened({ '2-gm/GM.md': '# GM', '2-gm/plot.md': '# Plot' });
    expect([canMove(book, '2-gm/GM.md'), canMove(book, '2-gm/plot.md')]).toEqual([false, true]);
  });

  it.each([
    ['---\nsecret: true\n...\nText', '---\nsecret: true\n...\n# New\n\nText'],
    ['---\nsecret: true\n---', '---\nsecret: true\n---\n# New\n\n'],
    ['---\n# Old\nsecret: true\n---\n# Old', '---\n# Old\nsecret: true\n---\n# New'],
  ])('take a title below the front matter of %j', async (text, result) => {
    const open = await opened({ 'old.md': text, 'z.md': '# Z' });
    expect(withTitle(open, 'old.md', 'New', false).changes).toEqual({ 'old.md': result });
  });

  it('that are shown to players keep a comment in their front matter', async () => {
    const shown = withMatter('---\n# A lich\nsecret: true\n---\n# A\n', 'secret', undefined);
    const { chapter, html } = await read(shown);
    expect([chapter.title, chapter.secret, html]).toEqual(['A', false, '']);
  });

  it('are named when their front matter can’t be read', () =>
    expect(() => withMatter('---\na: [\n---\n', 'secret', true, 'b.md')).toThrow('of b.md'));

  it('never write over a file that is not UTF-8', async () => {
    const latin = Uint8Array.of(0x23, 0x20, 0xe9);
    const plain = await opened({ 'a.md': '# A\n', 'b.md': '# B\n' });
    const withLatin = (name) => ({ ...plain, files: new Map(plain.files).set(name, latin) });
    expect(withTitle(withLatin('b.md'), 'a.md', 'New', false).changes).toEqual({
      'a.md': '# New\n',
    });
    expect(() => withTitle(withLatin('b.md'), 'b.md', 'New', true)).toThrow('b.md is not UTF-8');
    expect(() => withChapter(withLatin('book.yaml'), 'C', 'a.md')).toThrow('book.yaml is not');
  });

  it.each(['# A\n', '---\norder: 1 # first\n---\n# A\n', '+++\nweight = 1\n+++\n# A\n'])(
    'are made secret and back, from %j',
    async (text) => {
      const secret = withMatter(text, 'secret', true);
      expect((await read(secret)).chapter.frontmatter.secret).toBe(true);
      expect(withMatter(secret, 'secret', undefined)).toBe(text);
    },
  );

  it('move with those under them, and drafts stay drafts', async () => {
    const open = await opened(nested);
    expect([neighbourOf(open, 'd.md', -1), neighbourOf(open, 'b/c.md', 1)]).toEqual([
      'b.md',
      undefined,
    ]);
    expect((await changed(open, withChapterAt(open, 'b.md', 'after', 'd.md'))).order).toBe(
      'A,D,B,C',
    );
    expect((await changed(open, withChapterAt(open, 'a.md', 'after', 'b.md'))).order).toBe(
      'B,C,A,D',
    );
    expect((await changed(open, withChapter(open, 'A', 'b.md').changes)).order).toBe('A,B,C,A,D');
  });

  it('are added to a book in one file as headings', async () => {
    const open = await opened({ 'a.md': '# A\n\nx\n\n# B\n\ny\n\n# C\n\nz\n' });
    expect((await changed(open, withChapter(open, 'D', 'a.md').changes)).order).toBe('A,B,C,D');
  });

  it('are added without retitling the book, and deleted from its list', async () => {
    const one = await opened({ 'a.md': '# Mire' });
    const two = await changed(one, withChapter(one, 'Bog', 'a.md').changes);
    expect([two.title, two.order]).toEqual(['Mire', 'Mire,Bog']);
    const open = await opened(two.files);
    expect((await changed(open, withoutChapter(open, 'a.md'))).order).toBe('Bog');
  });
});
