import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { toString } from 'hast-util-to-string';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { BLOCKS, directiveName } from '../../src/blocks/index.ts';
import { withLostWords } from '../../src/render/lost-words.ts';
import { load, places, read, readMdx } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

afterEach(() => vi.restoreAllMocks());

describe('every word', () => {
  it('follows a block that takes none', async () => {
    const { book, at } = await read(
      ':::art[A map]{name=map}\nA caption.\n:::\n\n:::page-break\n\nThe rest.',
    );
    for (const medium of ['web', 'print']) {
      expect(toString(rendered(book, medium))).toMatch(/A caption\.\s*The rest\./);
    }
    expect(at).toEqual(expect.arrayContaining(['a.md:1 block-content', 'a.md:5 block-content']));
    expect(places(withLostWords(book).messages)).toEqual(at);
  });

  it('that a block drops in one medium is an error on its line, which can be accepted', async () => {
    vi.spyOn(BLOCKS.get('Columns'), 'render').mockImplementation((_, content, { medium }) =>
      medium === 'print' ? content.slice(0, 1) : content,
    );
    const text = ':::columns\nKept\n\nThe bell tolls\n:::\n\n:web-only[Hidden on purpose]';
    const { messages } = withLostWords(await load({ 'a.md': text }));
    expect(messages).toMatchObject([
      {
        rule: 'swallowed-text',
        severity: 'error',
        line: 4,
        message: expect.stringContaining('“The bell tolls” would be missing on paper'),
      },
    ]);
    const accepted = await load({ 'a.md': text, 'book.yaml': `accept:\n  ${messages[0].accept}` });
    expect(withLostWords(accepted).messages).toEqual([]);
  });

  it('of any mix of blocks, closed or not, is kept or has a message', async () => {
    // These hide on purpose, each from one medium or edition.
    const names = [...BLOCKS.keys()].filter((name) => !/^(Edition|WebOnly|PrintOnly)$/.test(name));
    const name = fc.constantFrom(...names.map(directiveName), 'note', 'unknown', 'contents');
    const form = fc.constantFrom(
      ...[':::N', ':::N[W]', ':::N W', ':::N\nW\n:::', '::N', '::N[W]', 'W :N[W] W', '::N W'],
      ...[':::', ':::', 'W', '## W', '- W\n- W', '> W', 'W[^n]\n\n[^n]: W', '`W`'],
      '| d2 | Omen |\n|-|-|\n| 1 | W |\n| 2 | W |',
    );
    const lines = fc.array(fc.tuple(form, name, fc.constantFrom('\n', '\n\n')), {
      minLength: 1,
      maxLength: 6,
    });
    let quiet = 0;
    await fc.assert(
      fc.asyncProperty(lines, async (parts) => {
        const words = [];
        const text = parts
          .map(([shape, block, gap]) => shape.replace('N', block) + gap)
          .join('')
          .replaceAll('W', () => `zq${words.push(`zq${words.length + 1}x`)}x`);
        const book = withLostWords(await load({ 'a.md': `# A\n\n${text}` }));
        if (book.messages.some(({ severity }) => severity === 'error')) return;
        if (book.messages.length === 0) quiet++;
        // A warning excuses only the words on its own line.
        const excused = book.messages.map(({ line }) => text.split('\n')[line - 3]).join();
        for (const medium of ['web', 'print']) {
          const html = toHtml(rendered(book, medium));
          expect(
            words.filter((word) => !html.includes(word) && !excused.includes(word)),
            text,
          ).toEqual([]);
        }
      }),
      { seed: 12, numRuns: Number(process.env.RUNS ?? 250) },
    );
    expect(quiet).toBeGreaterThan(20);
  });

  it.each(['constructor', '__proto__', 'toString'])('outlasts a prop called %s', async (prop) => {
    const { book } = await read(`:::aside{${prop}=x}\nPlain.\n:::`);
    expect(toString(rendered(book))).toContain('Plain.');
  });
});

describe('code in MDX', () => {
  it.each([
    ['The treasury {gold} holds little.', 'mdx-name'],
    ['<Aside title={gold}>Text</Aside>', 'mdx-name'],
    ['{[1].map((each) => each + gold)}', 'mdx-name'],
    ['export const twice = gold * 2;', 'mdx-name'],
    ["import Map from './mop.astro';", 'mdx-import'],
  ])('%j is refused on its line', async (text, rule) => {
    expect((await readMdx(`# Vault\n\n${text}`, { 'map.astro': '' })).at).toEqual([
      `a.mdx:3 ${rule}`,
    ]);
  });

  it('may use what it declares, and what JavaScript and Astro give it', async () => {
    const text = [
      "import Map from './map.astro';\nimport { a } from './rules';\nimport b from './rules.js';\nimport c from '../outside.ts';",
      'export const [first, { second = 2 }] = [1, {}];\nexport function later(x = 1) { return document.title + x; }',
      '{String(10n)} {first + second + a + b + c} {Math.PI} {frontmatter.title} {props.x} {/* a note */}',
      "{typeof window === 'undefined' ? 0 : window.x} {[1].map((n) => <Dice key={n}>d6</Dice>)} <Map {...props} />",
    ].join('\n\n');
    expect((await readMdx(text, { 'map.astro': '', 'rules.ts': '' })).messages).toEqual([]);
  });

  it('gives a roll its plain values, and says what a roll must leave out', async () => {
    const { book, at } = await readMdx(
      'export const fee = 12;\n\n| d2 | Toll |\n|-|-|\n| 1 | Pay {fee} pennies |\n| 2 | Pay {fee * 2} |',
    );
    expect(
      book.tables[0].rows[0].cells
        .flat()
        .map(({ text }) => text)
        .join(''),
    ).toBe('Pay 12 pennies');
    expect(at).toEqual(['a.mdx:6 table-expression']);
  });
});

describe('a slip in typing a block', () => {
  it.each([
    ['::aside[Tide]\nWet.\n::', 'two colons'],
    ['::read-aloud\n\nWet.', 'two colons'],
    ['::aside Tide', '`:::aside` … `:::`'],
    ['It is :aside[wet].', '`:::aside` … `:::`'],
    ['Roll ::dice[d6] now.', '`:dice[…]`'],
    [':::asdie\nWet.\n:::', 'Did you mean `aside`?'],
    [':::read aloud\nWet.\n:::', 'Did you mean `read-aloud`?'],
    ['```\nWet.\n\n## Next', 'never closed'],
  ])('%j is named on its line', async (text, advice) => {
    expect((await read(`# A\n\n${text}\n`)).messages).toMatchObject([
      { line: 3, message: expect.stringContaining(advice) },
    ]);
  });

  it.each([
    '\\:aside[wet] `:aside[wet]` Type:art[1] :rain[wet]',
    '::keep[Wet.]\n\n::web-only[Wet.]\n\n::page{background=wheat}',
    '```\n::aside\n```\n\n> ~~~\n> Wet.\n> ~~~',
  ])('is not seen in %j', async (text) => {
    expect((await read(text)).messages).toEqual([]);
  });

  it('tells prose that MDX takes for code', async () => {
    expect((await readMdx('export duties apply')).messages[0].message).toContain('a capital');
  });
});
