import { describe, expect, it } from 'vitest';
import { applyRules } from '../../src/check/apply.ts';
import { BLOCKS } from '../../src/blocks/index.ts';
import { bookWarning } from '../../src/model/messages.ts';
import { load } from '../support/manuscript.ts';

const messagesOf = (files) =>
  load(files).then(
    ({ messages }) => messages,
    ({ messages }) => messages,
  );

const offsetOf = (text, { line, column }) =>
  text
    .split('\n')
    .slice(0, line - 1)
    .reduce((sum, each) => sum + each.length + 1, column - 1);

const within = (text, { start, end }) => text.slice(offsetOf(text, start), offsetOf(text, end));

const mended = (text, { edits }) =>
  edits.reduceRight(
    (whole, { range, text: put }) =>
      whole.slice(0, offsetOf(text, range.start)) + put + whole.slice(offsetOf(text, range.end)),
    text,
  );

const table = (die, ...keys) =>
  `| ${die} | Find |\n|-|-|\n${keys.map((key, at) => `| ${key} | Thing ${'abcdef'[at]} |`).join('\n')}`;

describe('a mend', () => {
  const others = { 'a.md': 'Text', 'old mill.md': '# Mill\n\n## Wheel', 'beasts.md': '# Beasts' };

  // prettier-ignore
  it.each([
    ['link-dead', 'a.md', '🎲 See [beast.md](beast.md).', 'beast.md', '[beast.md](beasts.md)'],
    ['link-dead', 'a.md', '---\ntitle: A\n---\n> - [Mill](old%20mil.md#wheel)', 'old%20mil.md', '(old%20mill.md#wheel)'],
    ['link-anchor', 'a.md', '[It](<old mill.md#weel>)', '#weel', 'mill.md#wheel>'],
    ['directive-unknown', 'a.md', ':::asdie[Hi]\nText\n:::', 'asdie', ':::aside[Hi]'],
    ['directive-unknown', 'a.md', ':::read aloud\nText\n:::', 'read aloud', ':::read-aloud\n'],
    ['directive-unknown', 'a.md', 'A\n\n::page-brake\n\nB', 'page-brake', '::page-break'],
    ['component-prop', 'a.md', ':::aside[A knd word]{knd=tip}\nText\n:::', 'knd', '[A knd word]{kind=tip}'],
    ['component-prop', 'a.md', 'A\n\n::page-break{to=rigt}\n\nB', 'rigt', '{to=right}'],
    ['component-unknown', 'a.mdx', 'A\n\n<PageBraek />', 'PageBraek', '<PageBreak />'],
    ['table-key', 'a.md', table('d6', '1-2', '4-3', '5-6'), '4-3', /\| 3.4 \|/],
    ['table-overlap', 'a.md', table('d6', '1-2', '2-4', '5-6'), '2-4', /\| 3.4 \|/],
    ['table-gap', 'a.md', table('d20', 1, 2, 3, 4, 5, 6), 'd20', /^\| 1?d6 \|/],
    ['table-unseen', 'a.md', '| a | b | c |\n|-|-|\n| x | y | z |', '| a | b | c |', '| --- | --- | --- |'],
    ['table-unknown', 'a.md', `## Finds\n\n${table('d2', 1, 2)}\n\n::roller[fnds]`, 'fnds', '::roller[a/finds]'],
    ['table-plain', 'a.md', table('', 1, 2, 3, 4, 5, 6), '|  | Find |', /^:::roller\{dice="d6"\}\n[^]*\n:::$/],
    ['front-matter', 'a.md', '---\ntitle: A\nprint:\n  colums: 2\n---\nA', 'colums', '  columns: 2'],
    ['yaml-comment', 'a.md', '---\ntitle: Room #3\ntags: #bad\n---\nA', 'Room #3', 'title: "Room #3"\n'],
    ['yaml-comment', 'book.yaml', 'title: Issue #3 # the winter one', 'Issue #3', '"Issue #3" # the winter'],
    ['yaml-comment', 'book.yaml', 'title: A\naccent: #aa0000', '#aa0000', 'accent: "#aa0000"'],
    ['settings-invalid', 'book.yaml', 'title: A\nlicense: MIT', 'license', 'licence: MIT'],
    ['settings-invalid', 'book.yaml', 'zine: { flip: long-egde }', 'long-egde', 'flip: long-edge }'],
    ['settings-invalid', 'book.yaml', 'rules:\n  link-ded: off', 'link-ded', 'link-dead: off'],
    ['chapter-unlisted', 'book.yaml', 'title: A\nchapters: [a.md, old mill.md] # mine', 'chapters: [a.md, old mill.md] # mine', 'mill.md, beasts.md] # mine'],
    ['chapter-missing', 'book.yaml', 'chapters: [a.md, beast.md, old mill.md]', 'beast.md', ' beasts.md,'],
  ])('clears %s in %s: %j', async (rule, file, text, underlined, result) => {
    const [message, ...more] = await messagesOf({ ...others, [file]: text });
    expect([message, more]).toMatchObject([{ rule, file }, []]);
    expect(within(text, message.range)).toBe(underlined);
    expect(mended(text, message.mends[0])).toMatch(result);
    for (const mend of message.mends)
      expect(await messagesOf({ ...others, [file]: mended(text, mend) })).toEqual([]);
  });
});

describe('a stored `accept`', () => {
  // prettier-ignore
  it.each([
    ['link-dead', '[B](gone.md)', 'gone.md'],
    ['link-anchor', '[B](#gone)', '#gone'],
    ['table-gap', `## Finds\n\n${table('d6', '1-2', '4-6')}`, 'Finds'],
    ['table-overlap', table('d6', '1-3', '3-6'), '3-6'],
    ['table-overlap', table('d6', '1-3', '3-6'), '1-3'],
    ['directive-unknown', ':::asdie\nText\n:::', ':::asdie'],
    ['missing-image', '![A bell](bell.png)', 'bell.png'],
    ['template-tag', 'Hello {{ name }}.', '{{ name }}'],
  ])('of %s outlasts any wording', async (rule, text, words) => {
    const [message] = await messagesOf({ 'a.md': text });
    const reworded = [{ ...message, message: 'Something else.' }];
    const accepting = (text) => load({ 'a.md': 'A', 'book.yaml': JSON.stringify({ accept: [{ rule, file: 'a.md', text }] }) });
    expect(applyRules(reworded, await accepting(words))).toEqual([]);
    expect(applyRules(reworded, await accepting('other words'))).toMatchObject([{ rule }]);
  });
});

describe('a message about a setting', () => {
  const lines = async (yaml) =>
    applyRules([bookWarning('print-qr', '')], await load({ 'a.md': 'A', 'book.yaml': yaml })).map(
      ({ line }) => line,
    );

  it('names its line, or that of its group', async () => {
    expect(await lines('title: A\nprint:\n  trim: a5\n  qr: true')).toEqual([4]);
    expect(await lines('title: A\nprint:\n  trim: a5')).toEqual([2]);
  });

  it('is still accepted by line 1', async () => {
    expect(
      await lines('accept: [{ rule: print-qr, file: book.yaml, line: 1 }]\nprint: { qr: true }'),
    ).toEqual([]);
  });
});

const withCreature = (text) => `${text}\n\n:::stat-block[Mire eel]\n**HP** 3\n:::`;

/** What a sample refers to. */
const AROUND = {
  Catalogue: withCreature,
  Include: withCreature,
  Same: (text) =>
    `:::generator[Meeting]\n[Who](#folk){as=who} greets ${text}.\n:::\n\n## Folk\n\n| d2 | Who |\n|-|-|\n| 1 | Ann |\n| 2 | Bo |`,
};

it.each([...BLOCKS.values()])(
  'the sample of $name is that block, rightly written',
  async ({ name, guide }) => {
    const text = guide.sample.join('\n').replace(/\$\{(.*?)\}/g, '$1');
    const { messages, chapters } = await load({
      'a.md': `# A\n\n${AROUND[name]?.(text) ?? text}\n`,
    });
    // A sample can't know the book's own pictures, headings, tables and editions.
    const unknown = /^(missing-image|link-anchor|edition-unknown)$/;
    expect(messages.filter(({ rule }) => !unknown.test(rule))).toEqual([]);
    expect(JSON.stringify(chapters[0].tree)).toContain(`"tagName":"${name}"`);
  },
);
