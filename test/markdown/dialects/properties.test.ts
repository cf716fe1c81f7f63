import * as fc from 'fast-check';
import { toString } from 'hast-util-to-string';
import { VFile } from 'vfile';
import { expect, test } from 'vitest';
import { parseChapter } from '../../../src/markdown/parse/index.ts';

// prettier-ignore
const lines = [
  '', '', 'W', 'W  W', '# W', '- W', '1. W', '#. W', 'a. W', 'b. W', '<div>', '</div>', '<b>W</b>', '___', '---', '```', '```ad-note',
  ':::', ':::aside', ':', '::', ': W', ':   W', '::W', 'W :: W', '{{wide', '{{monster', '}}', '{{a W}}', '{a}', '\\page',
  '\\column', '| W | W |', '|-|-|', '|--+--|', '| W ||', '|  ^| W ^|', '| [[W|W]] |', '| W', '+--+--+', '+==+==+', '|  |  |',
  '---  ---', '--------', 'Table: W', '!!! note', '=== "a"', '!> W', '$$', '\\begin{center}', '\\end{center}', 'W^[W',
  '/// note', '///', '| ::: |', 'W:: W', '[W:: W]', '==W==', '{{frontCover}}', '<div markdown>',
  'W]', '$\\frac{W}{W}$', '\\textbf{W}', '\\index{a}', '{% hint %}', '{% endhint %}', '[W]({{ site.url }}/a)', '$[a](W)',
  '\\(W \\times x\\)', '\\[', '\\]', 'see [W]', '(1) W', '(2) W', '|', '`encounter: 2: W`', '<div>## W',
];
const margins = ['', '', '', '', '', ' ', '  ', '    ', '\t', '> ', '>', '- '];
const scraps = [
  ...'{}[]()$^~%\\|:`*<>"=!-+ \n\ta',
  '{{',
  '}}',
  '%%',
  '$[',
  '\\frac',
  '```statblock\n',
  'a: ',
];

const parse = async (value, path = 'a.md') => {
  const file = new VFile({ path, value });
  return { tree: await parseChapter(file), file };
};

const manuscript = fc
  .array(fc.tuple(fc.constantFrom(...margins), fc.constantFrom(...lines)), {
    maxLength: 12,
    size: 'max',
  })
  .map((parts) => {
    let count = 0;
    return parts
      .map((part) => part.join(''))
      .join('\n')
      .replace(/W/g, () => `w${count++}x`);
  });

test('no mixture of dialects loses a word, or gives a message off the page', async () => {
  await fc.assert(
    fc.asyncProperty(manuscript, async (text) => {
      const { tree, file } = await parse(text);
      const kept = JSON.stringify(tree, (key, value) => (key === 'position' ? undefined : value));
      expect((text.match(/w\d+x/g) ?? []).filter((word) => !kept.includes(word))).toEqual([]);
      for (const { line, fatal } of file.messages) {
        expect([line >= 1 && line <= text.split('\n').length, Boolean(fatal)]).toEqual([
          true,
          false,
        ]);
      }
    }),
    { seed: 17, numRuns: 400 },
  );
}, 120_000);

test('no scraps of syntax throw, in either format', async () => {
  const text = fc.array(fc.constantFrom(...scraps, ...lines), { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.constantFrom('a.md', 'a.mdx'),
      fc.boolean(),
      async (parts, path, isBrew) => {
        const { tree } = await parse((isBrew ? '\\page\n' : '') + parts.join(''), path);
        expect(tree.type).toBe('root');
      },
    ),
    { seed: 17, numRuns: 400 },
  );
}, 120_000);

test('code is never touched', async () => {
  await fc.assert(
    fc.asyncProperty(manuscript, async (text) => {
      const code = `a\n${text}\na`;
      for (const written of [`~~~~\n${code}\n~~~~`, code.replace(/^/gm, '    ')]) {
        const { tree, file } = await parse(`Text\n\n${written}`);
        expect([toString(tree), file.messages]).toEqual([`Text\n${code}\n`, []]);
      }
    }),
    { seed: 17, numRuns: 200 },
  );
}, 60_000);

// A pattern that backtracks without bound would never finish one of these.
test.each([
  '{{a ',
  '{{a,"',
  '{',
  '$a ',
  '$[a',
  '^[',
  '\\a{',
  ' ',
  '-',
  'a::',
  '%',
  '[',
  '+-',
  '==a ',
  '[[a',
  '{++',
  '(a:: ',
  '\\(a ',
  '\\[',
  '++a',
  '{@a ',
  '`=a(',
  'see [a] ',
])(
  'a long run of %j is read to its end',
  async (scrap) => {
    const run = scrap.repeat(1500);
    const { tree } = await parse(`{{note\n${run}!\n}}\n\n| ${run}!\n:::a${run}!\n\nEnd`);
    expect(toString(tree)).toMatch(/End$/);
  },
  60_000,
);
