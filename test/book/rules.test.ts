import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { applyRules } from '../../src/check/apply.ts';
import { RULES } from '../../src/check/index.ts';
import { checkout } from '../support/book.ts';
import { load, places } from '../support/manuscript.ts';
import { page, withRules } from '../support/rule-docs.ts';

const chapter = '# Mire\n\n[One](one.md)\n\n[Two](two.md)\n';
const loadWith = (yaml, text = chapter) => load({ 'book.yaml': yaml, 'a.md': text });
const refusal = (yaml) => loadWith(yaml).catch(({ messages }) => messages);

describe('the list of rules', () => {
  it('is the table in docs/check.md, which `npm run schema` writes', async () => {
    const text = readFileSync(page, 'utf8');
    expect(text).toContain('| `table-gap`');
    expect(text).toBe(await withRules(text));
  });

  it('has every id that the source gives a message', () => {
    const ids = globSync('{src,print,components}/**/*.{ts,astro}', { cwd: checkout })
      .map((file) => readFileSync(path.join(checkout, file), 'utf8'))
      .flatMap((text) => [
        ...text.matchAll(/\b(?:rule: |warn\(\s*|error\(\s*)'([a-z]+(?:-[a-z]+)+)'/g),
      ])
      .map(([, id]) => id);
    expect(ids).toContain('book-missing');
    expect(ids.filter((id) => !RULES.has(id))).toEqual([]);
  });
});

describe('`rules`', () => {
  it('switches a rule off, or makes it an error', async () => {
    expect((await loadWith('rules:\n  link-dead: off')).messages).toEqual([]);
    const { messages } = await loadWith('rules: { link-dead: Error }');
    expect(messages.map(({ severity }) => severity)).toEqual(['error', 'error']);
  });

  it('suggests the id that was meant', async () => {
    expect(await refusal('title: Mire\nrules:\n  link-ded: off')).toMatchObject([
      { line: 3, message: 'There is no rule `link-ded`. Did you mean `link-dead`?' },
    ]);
  });

  it('keeps the errors that nothing can be built with', async () => {
    const [{ message }] = await refusal('rules: { mdx-syntax: off }');
    expect(message).toContain("`mdx-syntax` can't be switched off");
    const { messages } = await loadWith('rules: { table-unknown: off }', '::roller{table=none}');
    expect(messages).toMatchObject([{ rule: 'table-unknown', severity: 'error' }]);
  });
});

describe('`accept`', () => {
  it.each(['text: one.md', 'line: 3'])('drops the one message with %s', async (which) => {
    const { messages } = await loadWith(`accept:\n  - { rule: link-dead, file: a.md, ${which} }`);
    expect(places(messages)).toEqual(['a.md:5 link-dead']);
  });

  it('takes the line that an error from print offers, wherever the text moves', async () => {
    const lost = (words, line) => ({
      rule: 'print-lost',
      severity: 'error',
      file: 'a.md',
      line,
      subject: words,
      message: `“${words}” is missing from page ${line}.`,
    });
    const odd = 'Say "no": {twice}, #1';
    const [{ accept }] = applyRules([lost(odd, 3)], await loadWith(''));
    const book = await loadWith(`accept:\n  ${accept}`);
    expect(places(applyRules([lost(odd, 9), lost('Other', 3)], book))).toEqual([
      'a.md:3 print-lost',
    ]);
  });
});

it('cites book.yaml only in a book that has one', async () => {
  const thick = [
    { rule: 'zine-thick', severity: 'warning', file: 'book.yaml', line: 1, message: '' },
  ];
  expect(applyRules(thick, await load({ 'a.md': 'Text' }))[0].file).toBe('.');
  expect(applyRules(thick, await load({ 'a.md': 'Text', 'book.yml': '' }))[0].file).toBe(
    'book.yml',
  );
});
