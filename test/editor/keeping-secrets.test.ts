import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { toString } from 'hast-util-to-string';
import { describe, expect, it, vi } from 'vitest';
import { withBlock } from '../../src/editor/pictures/markup.ts';
import { insertBlock } from '../../src/editor/writing/blocks/insert.ts';
import { isInMark, matchesIn, patternOf, replaced } from '../../src/editor/writing/find/search.ts';
import { markdownFrom } from '../../src/editor/writing/paste/rich-text.ts';
import { insertTable } from '../../src/editor/writing/tables/commands.ts';
import { gridOf } from '../../src/editor/writing/tables/grid.ts';
import { newTableActions } from '../../src/editor/writing/tables/new-table.ts';
import { toggleEmphasis, toggleLineStyle } from '../../src/editor/writing/text/formatting.ts';
import { stayInCallout } from '../../src/editor/writing/text/in-callout.ts';
import { chapterLanguage } from '../../src/editor/writing/text/language.ts';
import { words } from '../../src/editor/writing/words.ts';
import { load } from '../support/manuscript.ts';

// It needs a browser even to load.
vi.mock('../../src/editor/pictures/add.tsx', () => ({}));

/** Whether the lich is in each copy, and what stops the players' one. */
async function copiesOf(text) {
  const files = { 'book.yaml': 'title: T\n', 'a.md': '# A', 'b.md': text };
  const [referee, players] = [await load(files), await load(files, [], { players: true })];
  const tells = ({ chapters }) => chapters.some(({ tree }) => toString(tree).includes('lich'));
  const errors = players.messages.filter(({ severity }) => severity === 'error');
  return { referee: tells(referee), players: tells(players), errors };
}
const KEPT = { referee: true, players: false, errors: [] };

/** Runs a command on a text whose selection is `«…»`. */
function after(marked, command) {
  const view = {
    state: EditorState.create({
      doc: marked.replace(/[«»]/g, ''),
      selection: { anchor: marked.indexOf('«'), head: marked.indexOf('»') - 1 },
      extensions: [chapterLanguage, stayInCallout],
    }),
    dispatch: (change) => (view.state = (change.state ? change : view.state.update(change)).state),
    focus() {},
  };
  ensureSyntaxTree(view.state, view.state.doc.length, Infinity);
  command(view);
  return view.state.doc.toString();
}

describe('a secret outlasts', () => {
  const block = (name) => (view) =>
    insertBlock(view, { name, sample: [`:::${name}`, '${Words}', ':::'], content: 'blocks' });
  const tableOfLines = (view) =>
    newTableActions(view)
      .find(({ label }) => label === words.tableFromLines)
      ?.run();
  const [bold, bullets] = [toggleEmphasis('bold'), toggleLineStyle('bullets')];
  const whole = '«---\nsecret: true\n---\n# B\n\nA lich.»';
  const callout = '# B\n\n> [!secret]\n> «A lich.\n> An eel.»\n';

  // prettier-ignore
  it.each([
    ['a box that ends within it', '# B\n\n«Open.\n\n:::secret\nOne.»\n\nA lich.\n:::\n', block('aside')],
    ['being marked from within a box', '# B\n\n:::aside\n«One.\n:::\n\nA lich.»\n', block('secret')],
    ['a box round the whole chapter', whole, block('aside')],
    ['a box within a callout', callout, block('aside')],
    ['bold on the whole chapter', whole, bold],
    ['bold on the whole of a TOML chapter', '«+++\nsecret = true\n+++\n# B\n\nA lich.»', bold],
    ['bold on a whole callout', '# B\n\n«> [!secret]\n> A lich.»\n', bold],
    ['bold on its heading', '# B\n\n«## Vault {.secret}»\n\nA lich.\n', bold],
    ['a list of the whole chapter', whole, bullets],
    ['a list within a callout', callout, bullets],
    ['a list over its tags', '# B\n\n«<div class="secret">\n\nA lich.\n\n</div>»\n', bullets],
    ['a table of a callout’s lines', callout, tableOfLines],
  ])('%s', async (_, marked, command) => expect(await copiesOf(after(marked, command))).toEqual(KEPT));

  it.each([
    '<p>The reeve <span>:secret[is a lich]</span>.</p>',
    '<p>:::secret</p><p>A lich.</p><p>:::</p>',
    '<p>Open.</p><section class="secret"><p>A lich.</p></section>',
  ])('being pasted as %s', async (html) =>
    expect(await copiesOf(`# B\n\n${markdownFrom(html, {})}\n`)).toEqual(KEPT),
  );

  it('Replace all, which still changes the same word in prose', () => {
    const text = (word) =>
      `---\nsecret: true\n---\nNote: ${word} :secret[a ${word}]\n:::secret\n> [!secret] A ${word}\n## A ${word} {.secret}\n<Secret><p class="a secret">${word}</p></Secret>`;
    const replace = (before, query, to) => {
      const matches = [...matchesIn('', before, patternOf({ text: query }))];
      return replaced(
        before,
        matches.filter((each) => !isInMark(each)),
        to,
        false,
      );
    };
    expect(replace(text('secret'), 'secret', 'riddle')).toBe(text('riddle'));
    const kept = 'editions: [referee]\n:::edition{id=referee}\n:::referee-only\nThe ';
    expect(replace(`${kept}referee`, 'referee', 'GM')).toBe(`${kept}GM`);
    expect(replace(':secret[a]', ':secret[', ':web-only[')).toBe(':web-only[a]');
  });
});

it.each([
  ['exclude: [gm.md]', 'gm.md'],
  ['exclude: [gm/gm.md]', 'gm/gm.md'],
  ['chapters: [a.md, gm/plot.md, gm/handout.md]', 'gm/index.md'],
])('`%s` publishes nothing that was under %s', async (setting, head) => {
  const files = {
    'book.yaml': setting,
    'a.md': '# A',
    [head]: '---\nsecret: true\n---\n# GM',
    'gm/plot.md': '# Plot',
    'gm/handout.md': '---\nsecret: false\n---\n# Handout',
  };
  const { chapters } = await load(files, [], { players: true });
  expect(chapters.map(({ title }) => title)).toEqual(['A', 'Handout']);
});

describe.each([
  ['a callout', '# B\n\n> [!secret]\n> One«».\n> Two.\n\nOpen.\n'],
  ['the end of a callout', '# B\n\n> [!secret]\n> One.«»'],
  ['a tight tag', '# B\n\n<div class="secret">\nOne«».\n</div>\n'],
  ['a tight block', '# B\n\n:::secret\nOne«».\n:::\n'],
])('within %s, the secret takes in', (_, marked) => {
  const paste = ({ state, dispatch }) =>
    dispatch(
      state.update(state.replaceSelection('Eel.\n\nA lich.\n\n'), { userEvent: 'input.paste' }),
    );

  it.each([
    ['a table', insertTable(gridOf([['Who'], ['A lich']]), { row: 0, column: 0 })],
    ['a block', (view) => insertBlock(view, { sample: [':::aside', '${A lich}', ':::'] })],
    ['pasted paragraphs', paste],
  ])('%s', async (_, command) => {
    const text = after(marked, command);
    expect(await copiesOf(text)).toEqual(KEPT);
    expect(await copiesOf(text.replace('lich', 'eel').replace(/One|Two/g, 'lich'))).toEqual(KEPT);
  });

  it('a picture', async () =>
    expect(await copiesOf(withBlock(marked, 4, 'A lich.')[0])).toEqual(KEPT));
});

it('a list that is made within a callout stays in it', () => {
  expect(after('«> [!note]\n> One\n>\n> Two»', toggleLineStyle('numbers'))).toBe(
    '> [!note]\n> 1. One\n>\n> 2. Two',
  );
});

it('Word’s hidden text is not pasted', () => {
  const html = '<p>Open<span style="display:none;mso-hide:all"> lich</span>.</p>';
  expect(markdownFrom(html, {})).toBe('Open.');
});

it.each(['+++\nsecret = true\n\n[extra]\n+++\n', '---\nsecret: true\n\nicon: eel\n...\n'])(
  'a picture goes below the front matter %j',
  (matter) => expect(withBlock(`${matter}# B\n`, 1, 'X')[0]).toBe(`${matter}\nX\n\n# B\n`),
);
