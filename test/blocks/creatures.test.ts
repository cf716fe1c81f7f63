import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { withLostWords } from '../../src/render/lost-words.ts';
import { addStatBlocks } from '../../src/site/stat-blocks.ts';
import { rendered } from './support.ts';

const BEASTS = {
  'b.md': `# Beasts

:::stat-block[Mire eel]
**Hit Points** 4, **Bite** d6

**Grab.** It lets go only for salt, and then only slowly. :secret[It is the mayor.]
:::

:::stat-block[Auk]

| Hit Points | Flight |
|-|-|
| 12 | none |

:::

:::secret
:::stat-block[Kraken]
**Hit Points** 90
:::
:::

## Moods

A :term[mood] passes.[^1]

| d2 | Mood |
|-|-|
| 1 | Sly |
| 2 | Shy |

## After

Nothing.

[^1]: Slowly.
`,
};
const PLAYERS = { players: true };

describe('include', () => {
  test('repeats a block or a section, with no second id, term, heading or roller', async () => {
    const text = '# A\n\n::include[#mire-eel]\n\n::include[b.md#moods]';
    const { texts, all, at, book } = await rendered(text, 'web', BEASTS);
    expect(texts('.stat-block-name, .included-title, td')).toEqual([
      'Mire eel',
      'Moods',
      '1',
      'Sly',
      '2',
      'Shy',
    ]);
    expect(all('.included :is([id], [data-term], [data-row], h2, rollfold-roller, a)')).toEqual([]);
    expect([at, book.tables.length, withLostWords(book).messages]).toEqual([[], 1, []]);
  });

  test('repeats what a section repeats', async () => {
    const { texts } = await rendered(
      '# A\n\n::include[#x]\n\n## X\n\n::include[#auk]',
      'web',
      BEASTS,
    );
    expect(texts('.stat-block-name')).toEqual(['Auk', 'Auk']);
  });

  test('never gives players a secret', async () => {
    const files = { ...BEASTS, 'c.md': '---\nsecret: true\n---\n# Truth\n\n## Plot\n\nPoison.' };
    const text =
      '# A\n\n::include[#kraken]\n\n::include[#mire-eel]\n\n::include[#plot]\n\n::catalogue\n\n[It](b.md#kraken), [eel](b.md#mire-eel)';
    const referee = await rendered(text, 'web', files);
    expect(referee.at).toEqual(['a.md:3 include-secret', 'a.md:7 include-secret']);
    expect(referee.texts('[data-kind=secret]').join()).toMatch(/Kraken.*Poison/);
    const { tree, context, at } = await rendered(text, 'web', files, PLAYERS);
    addStatBlocks(tree, context);
    expect(toHtml(tree)).toMatch(/<template.*Mire eel/);
    expect(toHtml(tree)).not.toMatch(/kraken|mayor|poison|plot|90/i);
    expect(at).toEqual([]);
  });

  test("leaves alone what an author's component holds", async () => {
    const files = {
      'b.mdx':
        'import Hide from \'./hide.astro\';\n\n<Hide>\n<StatBlock name="Kraken">**HP** 9</StatBlock>\n</Hide>',
      'hide.astro': '',
    };
    const { tree, at } = await rendered('::include[#kraken]\n\n::catalogue', 'web', files);
    expect(toHtml(tree)).not.toContain('Kraken');
    expect(at).toContain('a.md:1 include-target');
  });

  test('catches a loop, a slip and a passage that doubles', async () => {
    const loop = await rendered('# A\n\n## X\n\n::include[#y]\n\n## Y\n\n::include[#x]');
    expect(loop.messages).toMatchObject([{ rule: 'include-loop', severity: 'error', line: 5 }]);
    const slip = await rendered('::include[#mire-eal]', 'web', BEASTS);
    expect(slip.messages).toMatchObject([{ line: 1, mends: [{ edits: [{ text: '#mire-eel' }] }] }]);
    const steps = Array.from(
      { length: 40 },
      (_, at) => `## S${at}\n\n${`::include[#s${at + 1}]\n\n`.repeat(2)}`,
    );
    const { at } = await rendered(`# A\n\n${steps.join('')}## S40\n\nEnd.`);
    expect(at).toEqual([expect.stringContaining('include-loop')]);
  });
});

describe('a catalogue', () => {
  test('lists each stat block once, by name, with its short values', async () => {
    const { texts, one } = await rendered(
      '::include[#auk]\n\n::catalogue{of=stat-block}',
      'print',
      BEASTS,
    );
    expect(texts('.catalogue th, .catalogue td').join('|')).toBe(
      'Name|Hit Points|Bite|Flight|Auk|12|—|none|Kraken|90|—|—|Mire eel|4|d6|—',
    );
    expect(one('.catalogue a').properties.href).toBe('b.html#auk');
  });

  test('reads a stat line with no bold in it', async () => {
    const { texts } = await rendered(
      '::catalogue\n\n:::stat-block[Guard]\nHP 6, Attack club d6.\n\nWakes at 6, and sulks.\n:::',
      'print',
    );
    expect(texts('.catalogue th, .catalogue td').join('|')).toBe('Name|HP|Attack|Guard|6|club d6');
  });

  test('takes one chapter and some columns, and mends a slip in either', async () => {
    const text =
      ':::stat-block[Rope]\n**Cost** 2\n:::\n\n::catalogue{chapter=Beasts columns="bite, Flihgt"}\n\n::catalogue{chapter=Beests}';
    const { texts, messages } = await rendered(text, 'print', BEASTS);
    expect(texts('.catalogue tr')).toEqual(['NamebiteFlihgt', 'Auk——', 'Kraken——', 'Mire eeld6—']);
    expect(messages.map(({ line, mends }) => [line, mends[0].edits[0].text])).toEqual([
      [5, 'Flight'],
      [7, 'beasts'],
    ]);
  });
});

test.each([
  ['**Hit Points** 4, **Bite:** d6, **Save**: 12', 'Hit~Points~4, Bite:~d6, Save:~12'],
  [
    'HP 4, Bite d6; 12 STR. It eats 4 Bishops a day.',
    'HP~4, Bite~d6; 12~STR. It eats 4 Bishops a day.',
  ],
])('a stat line keeps each label with its value: %s', async (line, tied) => {
  const { one } = await rendered(`:::stat-block\n${line}\n:::`);
  expect(toHtml(one('.stat-block p')).replace(/<.*?>/g, '').replaceAll('\u00a0', '~')).toBe(tied);
});
